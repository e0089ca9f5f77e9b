import type { Named } from "../model/program.js";
import type { Scope } from "../shell/scope.js";
import type { State } from "../shell/state.js";
import { parseArguments, titleOf } from "./arguments.js";
import type { CallSetup } from "./program-call.js";

/** Parses the arguments and applies the user's rules. */
export function startCall(
  named: Named,
  given: string,
  words: readonly string[],
  state: State,
  scope: Scope,
): CallSetup {
  const { name } = named;
  const args = parseArguments(named, words);
  const { userRules, root } = scope.analysis.policy;
  const { allowRules, refusals } = userRules.match({
    name,
    title: titleOf(name, args),
    words,
    cwd: state.cwd,
    given,
    root,
  });
  for (const { target, decision } of refusals) scope.analysis.add("run", target, decision);
  return { name, given, words, args, state, scope, allowRules: [...scope.allowRules, ...allowRules] };
}
