import type { Reader } from "../calls/family.js";
import type { Findings } from "../calls/findings.js";
import type { ProgramCall } from "../calls/program-call.js";
import { readInterpreter } from "./interpreters.js";

const WITH_PRIVILEGES = /administrator\s*privileges/i;
/** What AppleScript has other apps do, out of reach of confinement and of undo. */
const DESTROYS =
  /\b(?:empty\s+(?:the\s+)?trash|delete\s+(?:every|all|the|POSIX|file|folder|item|\()|erase\b|shut\s+down|(?:restart|log\s+out)\s*$|to\s+trash\b|keystroke\b)/im;
const SHELL_CODE = /\bdo\s+(?:shell\s+)?script\s+"((?:\\.|[^"\\])*)"/gi;

/** A reader for a tool that rewrites its operands if a flag matches `edits`, unless it is told to write `elsewhere`. */
export function editsInPlace(edits: RegExp, ...elsewhere: string[]): Reader {
  return (call) => {
    const doesEdit = call.args.flags.some(({ name, values }) => edits.test([name, ...values].join(" ")));
    if (doesEdit && !call.has(...elsewhere)) for (const word of call.operands) call.use(word, "write");
    call.report("command.local");
  };
}

/** Without `-c` it takes its commands from the input. */
export function readPlistBuddy(call: ProgramCall): void {
  const commands = call.values("-c");
  const onlyPrints = commands.length > 0 && commands.every((command) => /^\s*(?:print|help)\b/i.test(command));
  if (!onlyPrints) for (const word of call.operands) call.use(word, "write");
  call.report("command.local");
}

export function readAppleScript(call: ProgramCall): Findings {
  const script = [...call.values("-e"), call.scope.stdin].join("\n");
  if (WITH_PRIVILEGES.test(script)) call.report("command.privilege");
  if (DESTROYS.test(script.replace(/"(?:\\.|[^"\\])*"?/g, '""'))) call.report("command.risky-code");
  for (const [, code = ""] of script.matchAll(SHELL_CODE)) call.analyseShell(code.replace(/\\(["\\])/g, "$1"));
  return readInterpreter(call);
}
