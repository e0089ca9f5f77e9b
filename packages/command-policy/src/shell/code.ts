import { COST } from "../model/budget.js";
import { LIMITS, LimitError } from "../model/limits.js";
import { DOWNLOADED, hasHole, isKnown, UNKNOWN } from "../model/text.js";
import { parseScript, type Script } from "./parser.js";
import { mayFail, type Outcome, type Scope, scopeWith } from "./scope.js";
import { type State, union } from "./state.js";

/** The parser's errors have no codes. Others than this one may quote the command. */
const TOO_DEEP = /^maximum [a-z ]+ nesting depth exceeded$/;

/** Judges shell code that runs in a shell of its own, and returns what it prints. */
export function analyseCode(code: string, state: State, scope: Scope): string {
  return inSubshell(state, scope, (inner, innerScope) => analyseInSameShell(code, inner, innerScope));
}

/** Judges shell code that runs in the current shell, as `eval` and `source` do. */
export function analyseInSameShell(code: string, state: State, scope: Scope): Outcome {
  const { analysis } = scope;
  if (code.length > LIMITS.length) throw new LimitError(`runs shell code of more than ${LIMITS.length} characters`);
  if (code.includes(DOWNLOADED)) {
    reportDownloadRun(scope);
    return mayFail(state, DOWNLOADED);
  }
  if (hasHole(code) || analysis.computed.has(code)) {
    analysis.settingsFiles.push(UNKNOWN);
    analysis.reportPart("command.unclear", "The shell code", { says: "is not known before the command runs" });
  }
  analysis.budget.spend(code.length * COST.parsedCharacter);
  return analyseScript(parseScript(code), state, scope);
}

export function analyseScript(script: Script | undefined, state: State, scope: Scope): Outcome {
  // The parser reads a nested script once for each level around it.
  scope.analysis.budget.spend(COST.node + (script ? script.end - script.pos : 0) * COST.character);
  const error = script?.errors?.[0]?.message;
  if (!script || TOO_DEEP.test(error ?? "")) throw new LimitError("is nested too deeply");
  // Bash runs the lines before a syntax error, so what did parse is still judged.
  if (error !== undefined) scope.analysis.reportPart("command.syntax", "The command");
  return scope.analysis.nested(() => scope.interpreter.statements(script.commands, [state], scope));
}

/** Nothing that `run` does to the state gets out, and its traps fire when it ends. */
export function inSubshell(state: State, scope: Scope, run: (state: State, scope: Scope) => Outcome): string {
  const innerScope = scopeWith(scope, { jumps: [], locals: new Set() });
  const { ok, failed, output } = run(state.traps.length > 0 ? { ...state, traps: [] } : state, innerScope);
  for (const last of union(ok, failed)) analyseTraps(last, innerScope);
  return output;
}

/** Once some of the input has been read, a shell that reads on may start in the middle of a word or a comment. */
export function notePartRead({ analysis, stdin }: Scope): void {
  if (isKnown(stdin)) analysis.computed.add(stdin);
}

export function analyseTraps(state: State, scope: Scope): void {
  for (const trap of state.traps) analyseCode(trap, state, scope);
}

export function reportDownloadRun({ analysis }: Scope): void {
  const hint = "Save it to a file in one command, and let the user look at it before it is run.";
  analysis.reportPart("command.harm", "The command", {
    says: "runs code straight from the network",
    runsDownload: true,
    hint,
  });
}
