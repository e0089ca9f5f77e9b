// Terminal multiplexers. Arranging windows is harmless; what they are told to run or type is judged.
import type { Findings } from "../calls/findings.js";
import type { ProgramCall } from "../calls/program-call.js";
import { hasHole } from "../model/text.js";

const KEYS: Readonly<Record<string, string>> = {
  Enter: "\n",
  KPEnter: "\n",
  "C-m": "\n",
  "C-j": "\n",
  "C-c": "\n",
  Space: " ",
};

/** One line holds several commands of tmux, with ";" between them. Each is judged by the table `tmux:command`. */
export function readTmux(call: ProgramCall): void {
  const commands: string[][] = [[]];
  for (const word of [...call.operands, ...call.args.rest]) {
    const ends = word.endsWith(";") && !word.endsWith("\\;");
    if (word !== ";") commands.at(-1)?.push(ends ? word.slice(0, -1) : word);
    if (ends) commands.push([]);
    // A format runs the shell code in "#(…)".
    if (word.includes("#(")) call.report("command.unclear", "#(");
  }
  if (call.operands.length === 0) call.report("command.unknown");
  for (const words of commands.filter(({ length }) => length > 0))
    call.analyseProgram(["tmux:command", ...words], call.state, "", true);
}

/** A new window runs one word as shell code, and several as a program. */
export function readWindowCommand(call: ProgramCall): void {
  const words = [...call.operands, ...call.args.rest];
  if (words.length === 1) call.analyseShell(words[0] ?? "");
  else call.analyseProgram(words);
}

export function readSentKeys(call: ProgramCall): void {
  const words = [...call.operands, ...call.args.rest];
  const keys = call.has("-l") ? words : words.map((key) => (Object.hasOwn(KEYS, key) ? KEYS[key] : key));
  judgeTyped(call, keys.join(""));
}

/** `screen COMMAND…`, or `screen -X stuff TEXT`. */
export function readScreen(call: ProgramCall): Findings {
  const words = [...call.operands, ...call.args.rest];
  const [first, text = ""] = words;
  if (/^-(?:ls|list)$/.test(call.words[0] ?? "")) return { isLocal: true };
  if (!call.has("-X")) call.analyseProgram(call.has("-r") ? [] : words);
  else if (first === "stuff") judgeTyped(call, text.replace(/\\[nr]|\^M/g, "\n"));
  else if (first !== "quit") call.report("command.unclear", "-X");
  return {};
}

/** The window may hold a shell or any other program, so only what would be grave in a shell counts. */
function judgeTyped(call: ProgramCall, text: string): void {
  if (hasHole(text)) call.report("command.unclear", undefined, { says: "types text that is not known yet" });
  call.analysis.inScript("the typed text", () => call.analyseShell(text.replaceAll("\r", "\n"), ["sh"], ""));
}
