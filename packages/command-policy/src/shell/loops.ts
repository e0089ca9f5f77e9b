import { isKnown, isNumber, SOME_NUMBER, UNKNOWN } from "../model/text.js";
import { assign } from "./assign.js";
import type { SyntaxNode } from "./parser.js";
import { type Outcome, perhaps, type Scope, scopeWith } from "./scope.js";
import { type State, union, widen } from "./state.js";
import { WordExpander } from "./words.js";

/** A loop over more numbers than this is judged for any number. */
const MAX_NUMBERED_ROUNDS = 20;

/** Runs the body once for each word. */
export function analyseFor(node: Extract<SyntaxNode, { type: "For" | "Select" }>, state: State, scope: Scope): Outcome {
  const expander = new WordExpander(state, scope);
  const listed = node.wordlist ? node.wordlist.flatMap((word) => expander.fields(word)) : state.args.slice(1);
  const words = listed.length > MAX_NUMBERED_ROUNDS && listed.every(isNumber) ? [SOME_NUMBER] : listed;
  const inner = scopeWith(scope, { inFor: true });
  const firstJump = scope.jumps.length;
  let states: readonly State[] = [expander.state];
  let output = "";
  // The body of a loop over nothing is judged too.
  for (const listedWord of words.length > 0 ? words : [UNKNOWN]) {
    // When the budget runs low, one round of the outermost loop with an unknown word stands for all that are left.
    const isLast = !scope.inFor && !scope.analysis.budget.hasSpare;
    const word = isLast ? UNKNOWN : listedWord;
    const entered = union(
      [],
      states.map((each) => assign(each, scope, node.name.value, [word])),
    );
    const repeats = node.type === "Select" || !isKnown(word);
    const rounds = repeats
      ? entered.map((each) => analyseLoop([], node.body, each, inner))
      : [scope.interpreter.node(node.body, entered, inner)];
    const after = rounds.reduce<readonly State[]>((all, { ok, failed }) => union(all, union(ok, failed)), []);
    const jumped = union(after, scope.jumps.slice(firstJump));
    states = words.length === 0 || repeats || jumped.length === 0 ? union(states, jumped) : jumped;
    output += rounds.map((round) => round.output).join("");
    // Kept, folded, for an outer loop or function that the jump may have been meant for.
    scope.jumps.push(...union([], scope.jumps.splice(firstJump)));
    if (isLast) break;
  }
  return { ok: states, failed: states, output: perhaps(output) };
}

/** Runs a loop of unknown length until another round would change nothing that we know. */
export function analyseLoop(conditions: readonly SyntaxNode[], body: SyntaxNode, start: State, scope: Scope): Outcome {
  const firstJump = scope.jumps.length;
  for (let state = start; ; ) {
    let states: readonly State[] = [state];
    let output = "";
    for (const condition of conditions) {
      const test = scope.interpreter.node(condition, states, { ...scope, inCondition: true });
      if (test.ok.length + test.failed.length > 0) states = union(test.ok, test.failed);
      output += test.output;
    }
    const round = scope.interpreter.node(body, states, scope);
    const wider = [...states, ...round.ok, ...round.failed, ...scope.jumps.slice(firstJump)].reduce(widen, state);
    if (wider === state) return { ok: [state], failed: [state], output: perhaps(output + round.output) };
    state = wider;
  }
}
