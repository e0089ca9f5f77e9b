import { UNKNOWN } from "../model/text.js";
import { assign } from "../shell/assign.js";
import type { Findings } from "./findings.js";
import type { ProgramCall } from "./program-call.js";
import { isHarmlessHelper } from "./variables.js";

/** A helper command, such as a pager: unusual in itself, and judged like any other command. */
export function launch(call: ProgramCall, command: string, cause: string | undefined): void {
  if (isHarmlessHelper(command)) return;
  call.report("command.launcher", cause, { runsCode: "seen" });
  call.analyseShell(command, ["sh", UNKNOWN], UNKNOWN);
}

/** Runs the command that a wrapper was given, after any `NAME=value` words. */
export function analyseWrapped(call: ProgramCall, words: readonly string[], initial = call.state): Findings {
  let state = initial;
  const start = words.findIndex((word) => !/^[^=/\s]+=/.test(word));
  for (const word of start < 0 ? words : words.slice(0, start)) {
    const equals = word.indexOf("=");
    state = assign(state, call.scope, word.slice(0, equals), [word.slice(equals + 1)], { exported: true });
  }
  return start < 0 ? {} : { output: call.analyseProgram(words.slice(start), state) };
}

/** Judges words as those of an unknown program, where the call has already said that it runs something unknown. */
export function analyseUnknownWords(call: ProgramCall, argv: readonly string[]): void {
  const effects = call.analysis.effectsOf(() => call.analyseProgram(argv, call.state, call.scope.stdin, true));
  for (const effect of effects) if (effect.rule !== "command.unknown") call.analysis.keep(effect);
}
