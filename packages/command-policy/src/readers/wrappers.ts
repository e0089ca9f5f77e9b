import { analyseWrapped } from "../calls/launch.js";
import type { ProgramCall } from "../calls/program-call.js";
import { literalWords } from "../shell/plain.js";
import { withVariable } from "../shell/state.js";
import { derivedFrom, isKnown, listIndexes, UNKNOWN } from "../shell/text.js";

/** Past this, the words of a known input are not run one by one. */
const MAX_ITEMS = 200;

export function readEnv(call: ProgramCall): void {
  const given = [...call.operands, ...call.args.rest];
  if (call.has("-i") || given[0] === "-") call.state = { ...call.state, env: {}, variables: new Map() };
  for (const name of call.values("-u")) call.state = withVariable(call.state, name, [UNKNOWN]);
  const [split] = call.values("-S");
  // `env -S` has escapes and variables of its own; only plain words are followed.
  const leading =
    split === undefined ? [] : ((/[\\$]/.test(split) ? undefined : literalWords(`env ${split}`)) ?? [UNKNOWN]);
  analyseWrapped(call, [...leading, ...(given[0] === "-" ? given.slice(1) : given)]);
}

export function readXargs(call: ProgramCall): void {
  const command = call.operands.length > 0 ? [...call.operands, ...call.args.rest] : ["echo"];
  const input = call.has("-a") ? UNKNOWN : call.scope.stdin;
  const placeholder = call.has("-I", "-i") ? (call.values("-I", "-i")[0] ?? "{}") : undefined;
  const items = itemsOf(input, placeholder !== undefined || call.has("-0"), call.has("-d"));
  for (const item of items) if (isKnown(item)) call.analysis.computed.add(item);
  const runs =
    placeholder === undefined
      ? [[...command, ...items]]
      : items.map((item) => command.map((word) => word.replaceAll(placeholder, () => item)));
  call.output = derivedFrom(
    input,
    ...(runs.length > 0 ? runs : [command]).map((argv) => call.analyseProgram(argv, call.state, "")),
  );
}

/** GNU parallel joins its words into a shell line, and adds the values after ":::" or from its input. */
export function readParallel(call: ProgramCall): void {
  const words = [...call.operands, ...call.args.rest];
  const split = words.findIndex((word) => word.startsWith(":::"));
  const template = (split < 0 ? words : words.slice(0, split)).join(" ");
  const listed = words.slice(split + 1);
  const isSimpleList =
    words[split] === ":::" && !listed.some((word) => word.startsWith(":::")) && listed.length <= MAX_ITEMS;
  const items = split < 0 ? itemsOf(call.scope.stdin, true, false) : isSimpleList ? listed : [UNKNOWN];
  const code = template.includes("{")
    ? template.replaceAll("{}", '"$1"').replace(/\{[\d/.#%]+\}/g, '"$2"')
    : `${template} "$1"`;
  for (const item of items) call.analyseShell(template === "" ? item : code, ["sh", item, UNKNOWN], "");
}

/** `watch` and its kin join their words into a line for `sh -c`. */
export function readJoinedCommand(call: ProgramCall): void {
  call.output = call.analyseShell([...call.operands, ...call.args.rest].join(" "));
}

/** `flock FILE -c CODE` or `flock FILE COMMAND…`. */
export function readFlock(call: ProgramCall): void {
  const [lock = ""] = call.operands;
  if (!/^\d+$/.test(lock)) call.use(lock, "write");
}

/** `cmake -E TOOL …`: most of its tools are the usual programs under other names. */
export function readCmakeTool(call: ProgramCall): void {
  const [tool] = call.values("-E");
  if (tool === undefined) return;
  const usual = tool
    .replace(/^copy\w*/, "cp")
    .replace(/^remove\w*/, "rm")
    .replace("make_directory", "mkdir")
    .replace("rename", "mv");
  call.output = call.analyseProgram([usual, ...call.args.rest]);
}

function itemsOf(input: string, byLine: boolean, ownDelimiter: boolean): string[] {
  if (input.length === 1 && listIndexes(input).length === 1) return [input];
  const items = input
    .split(byLine ? "\n" : /\s+/)
    .map((item) => item.trim())
    .filter(Boolean);
  const followed = isKnown(input) && !ownDelimiter && !/["'\\]/.test(input) && items.length <= MAX_ITEMS;
  return followed ? items : byLine ? [derivedFrom(input)] : [derivedFrom(input), derivedFrom(input)];
}
