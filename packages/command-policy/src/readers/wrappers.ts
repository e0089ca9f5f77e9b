import type { Findings } from "../calls/findings.js";
import { analyseWrapped } from "../calls/launch.js";
import type { ProgramCall } from "../calls/program-call.js";
import { derivedFrom, ENVIRONMENT, hasKnownShape, isKnown, listIndexes, SOME_NAME, UNKNOWN } from "../model/text.js";
import { literalWords } from "../shell/plain.js";
import { withVariable } from "../shell/state.js";

/** Past this, the words of a known input are not run one by one. */
const MAX_ITEMS = 200;

export function readEnv(call: ProgramCall): Findings {
  const given = [...call.operands, ...call.args.rest];
  const inherited = call.has("-i") || given[0] === "-" ? { ...call.state, env: {}, variables: new Map() } : call.state;
  const state = call.values("-u").reduce((sofar, name) => withVariable(sofar, name, [UNKNOWN]), inherited);
  const [split] = call.values("-S");
  // `env -S` has escapes and variables of its own; only plain words are followed.
  const leading =
    split === undefined ? [] : ((/[\\$]/.test(split) ? undefined : literalWords(`env ${split}`)) ?? [UNKNOWN]);
  const words = [...leading, ...(given[0] === "-" ? given.slice(1) : given)];
  const found = analyseWrapped(call, words, state);
  return !call.has("-i") && words.every((word) => word.includes("=")) ? { output: ENVIRONMENT } : found;
}

export function readXargs(call: ProgramCall): Findings {
  const command = call.operands.length > 0 ? [...call.operands, ...call.args.rest] : ["echo"];
  const input = call.has("-a") ? UNKNOWN : call.scope.stdin;
  const placeholder = call.has("-I", "-i", "-J") ? (call.values("-I", "-i", "-J")[0] ?? "{}") : undefined;
  const items = itemsOf(input, call.has("-I", "-i", "-0"), call.has("-d"));
  for (const item of items) if (isKnown(item)) call.analysis.computed.add(item);
  const runs =
    placeholder === undefined
      ? [[...command, ...items]]
      : items.map((item) => command.map((word) => word.replaceAll(placeholder, () => item)));
  const outputs = (runs.length > 0 ? runs : [command]).map((argv) => call.analyseProgram(argv, call.state, ""));
  const [first = ""] = outputs;
  const isOneList = outputs.length === 1 && first.length === 1 && listIndexes(first).length === 1;
  return { output: isOneList ? first : derivedFrom(input, ...outputs) };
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
export function readJoinedCommand(call: ProgramCall): Findings {
  return { output: call.analyseShell([...call.operands, ...call.args.rest].join(" ")) };
}

/** Alone, `arch` prints the name of the processor. On macOS it also runs a command for another one. */
export function readArch(call: ProgramCall): Findings {
  return call.operands.length === 0 ? { output: `${SOME_NAME}\n` } : {};
}

/** `entr -s CODE` or `entr COMMAND…`. */
export function readEntr(call: ProgramCall): Findings {
  if (call.has("-s")) return readJoinedCommand(call);
  call.analyseProgram([...call.operands, ...call.args.rest]);
  return {};
}

/** The command is what follows "--". */
export function readAfterDashes(call: ProgramCall): Findings {
  const { doubleDash } = call.args;
  return doubleDash === undefined ? {} : analyseWrapped(call, call.operands.slice(doubleDash));
}

/** `nvm exec 20 COMMAND…`, where the version may be left out. */
export function readVersionAndCommand(call: ProgramCall): Findings {
  const words = [...call.operands, ...call.args.rest];
  return analyseWrapped(call, /^(?:v?\d|lts|latest$|default$|stable$)/.test(words[0] ?? "") ? words.slice(1) : words);
}

/** `flock FILE -c CODE` or `flock FILE COMMAND…`. */
export function readFlock(call: ProgramCall): void {
  const [lock = ""] = call.operands;
  if (!/^\d+$/.test(lock)) call.use(lock, "write");
}

/** `cmake -E TOOL …`: most of its tools are the usual programs under other names. */
export function readCmakeTool(call: ProgramCall): Findings {
  const [tool] = call.values("-E");
  if (tool === undefined) return {};
  const usual = tool
    .replace(/^copy\w*/, "cp")
    .replace(/^remove\w*/, "rm")
    .replace("make_directory", "mkdir")
    .replace("rename", "mv");
  return { output: call.analyseProgram([usual, ...call.args.rest]) };
}

function itemsOf(input: string, byLine: boolean, ownDelimiter: boolean): string[] {
  if (input.length === 1 && listIndexes(input).length === 1) return [input];
  const items = input
    .split(byLine ? "\n" : /\s+/)
    .map((item) => item.trim())
    .filter(Boolean);
  const followed = hasKnownShape(input) && !ownDelimiter && !/["'\\]/.test(input) && items.length <= MAX_ITEMS;
  return followed ? items : byLine ? [derivedFrom(input)] : [derivedFrom(input), derivedFrom(input)];
}
