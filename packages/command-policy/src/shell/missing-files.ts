// `[ -f .env ] || cp .env.example .env` makes the file or leaves it alone, and so never overwrites a secret.
import { mayFail, type Outcome, type Scope } from "./scope.js";
import type { State } from "./state.js";

/** The outcome of a test with these words. Where it finds a secret file missing, the state says so. */
export function afterTest(words: readonly string[], state: State, scope: Scope): Outcome {
  const isNegated = words[0] === "!";
  const [operator, word, ...more] = isNegated ? words.slice(1) : words;
  if ((operator !== "-f" && operator !== "-e") || word === undefined || more.length > 0) return mayFail(state);
  const path = scope.handlers.secretFileAt({ analysis: scope.analysis, cwd: state.cwd }, word);
  if (path === undefined) return mayFail(state);
  const [there, missing] = [[state], [{ ...state, missingFile: path }]];
  return isNegated ? { ok: missing, failed: there, output: "" } : { ok: there, failed: missing, output: "" };
}
