import { UNKNOWN } from "../model/text.js";
import { inSubshell } from "./code.js";
import type { FunctionNode } from "./parser.js";
import { anyOf, mayFail, type Outcome, type Scope, succeeds } from "./scope.js";
import { restoreVariables, type State, union, withEntry } from "./state.js";

/** Bash calls this one by itself. */
const IMPLICIT_HANDLER = "command_not_found_handle";

export function defineFunction(node: FunctionNode, state: State, scope: Scope): Outcome {
  const { analysis } = scope;
  const name = node.name.value;
  const defined = { ...state, functions: withEntry(state.functions, name, node) };
  const judgeBody = (): void => {
    inSubshell(defined, scope, (inner, innerScope) => callFunction(node, [UNKNOWN, UNKNOWN], inner, innerScope));
  };
  if (analysis.script !== undefined)
    analysis.definitions.set(name, (analysis.definitions.get(name) ?? new Set()).add(node));
  if (name === IMPLICIT_HANDLER) judgeBody();
  // A script's functions end with it, so there only those that it calls count.
  else if (analysis.script === undefined) analysis.uncalled.set(node, () => analysis.inScript(name, judgeBody));
  return succeeds(defined);
}

/** Where branches that define a function differently have met, any of their definitions may be the one. */
export function callEachDefinition(
  name: string,
  args: readonly string[],
  state: State,
  scope: Scope,
): Outcome | undefined {
  const { script, definitions, policy } = scope.analysis;
  const nodes = script === undefined ? undefined : (definitions.get(name) as Set<FunctionNode> | undefined);
  if (!nodes || nodes.size < 2 || policy.catalog.find(name).length > 0) return undefined;
  // One branch may have defined none, and then it is some program.
  scope.analysis.report("command.unknown", name);
  return anyOf([...nodes].map((node) => callFunction(node, args, state, scope)));
}

export function callFunction(node: FunctionNode, args: readonly string[], state: State, scope: Scope): Outcome {
  const { analysis } = scope;
  analysis.uncalled.delete(node);
  if (scope.calling.includes(node)) {
    if (scope.forked) analysis.report("command.harm", node.name.value, { says: "starts copies of itself without end" });
    else analysis.report("command.unclear", node.name.value, { says: "calls itself, so its end cannot be worked out" });
    return mayFail(state, UNKNOWN);
  }
  const inner: Scope = {
    ...scope,
    calling: [...scope.calling, node],
    forked: scope.forked && scope.calling.length > 0,
    locals: new Set(),
    jumps: [],
  };
  const { ok, failed, output } = scope.interpreter.node(
    node.body,
    [{ ...state, args: [state.args[0] ?? UNKNOWN, ...args] }],
    inner,
  );
  const leave = (states: readonly State[]): readonly State[] =>
    union(states, inner.jumps).map((last) => ({ ...restoreVariables(last, state, inner.locals), args: state.args }));
  return { ok: leave(ok), failed: leave(failed), output };
}
