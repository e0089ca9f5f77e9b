import { applyAssignment } from "./assignments.js";
import { builtinNamed } from "./builtins.js";
import { declare, isDeclaration } from "./declarations.js";
import type { Expander, Purpose } from "./expander.js";
import { callEachDefinition, callFunction } from "./functions.js";
import { afterTest } from "./missing-files.js";
import type { SimpleCommand, Word } from "./parser.js";
import { withRedirects } from "./redirects.js";
import { mayFail, type Outcome, type Scope } from "./scope.js";
import { restoreVariables, type State } from "./state.js";
import { WordExpander } from "./words.js";

const SETS_VARIABLES = new Set(["export", "declare", "local", "readonly", "eval", "source", ".", "env"]);

export function analyseSimpleCommand(node: SimpleCommand, state: State, scope: Scope): Outcome {
  const expander = new WordExpander(state, scope, purposeOf(node));
  const words = node.name ? expandName(node.name, expander) : [];
  const [name] = words;
  if (name !== undefined && isDeclaration(name) && !state.functions.has(name)) {
    return withRedirects(node.redirects, expander, () => declare(name, node.args, expander));
  }
  for (const arg of node.args) {
    if (arg.type === "Word") for (const field of expander.fields(arg)) words.push(field);
    else words.push(`${arg.name}=${arg.value.type === "Word" ? expander.text(arg.value) : ""}`);
  }
  return withRedirects(node.redirects, expander, (inner) => {
    const before = expander.state;
    const assignments = node.prefix.filter((item) => item.type === "Assignment");
    for (const assignment of assignments)
      applyAssignment(assignment, expander, words.length > 0 ? { exported: true } : {});
    if (words.length === 0) return mayFail(expander.state);

    const outcome = analyseWords(words, expander.state, inner);
    if (assignments.length === 0) return outcome;
    const names = assignments.map((assignment) => assignment.name);
    const restore = (last: State): State => (last === expander.state ? before : restoreVariables(last, before, names));
    return { ok: outcome.ok.map(restore), failed: outcome.failed.map(restore), output: outcome.output };
  });
}

/** Runs expanded words as a function, a builtin or a program, in the order that bash looks for them. */
export function analyseWords(words: readonly string[], state: State, scope: Scope, skipFunctions = false): Outcome {
  const [name = "", ...args] = words;
  const defined = skipFunctions ? undefined : state.functions.get(name);
  if (defined) return callFunction(defined, args, state, scope);

  const builtin = builtinNamed(name);
  if (!builtin) {
    const asFunction = skipFunctions ? undefined : callEachDefinition(name, args, state, scope);
    const outcome = asFunction ?? scope.handlers.program(words, state, scope);
    if (name === "test") return afterTest(args, state, scope);
    return name === "[" && args.at(-1) === "]" ? afterTest(args.slice(0, -1), state, scope) : outcome;
  }
  const { analysis } = scope;
  scope.handlers.builtin(words, analysis);
  analysis.report(analysis.computed.has(name) ? "command.unclear" : "command.everyday", name);
  return analysis.nested(() => builtin(args, state, scope));
}

function purposeOf({ name, args }: SimpleCommand): Purpose {
  if (name === undefined || SETS_VARIABLES.has(name.text)) return "settings";
  // Without quotes an empty word vanishes, and `[ -d ]` is true.
  const isVoid = args.length <= 3 && /^-[def]$/.test(args[0]?.text ?? "") && args[1]?.text.startsWith("$");
  return (name.text === "[" || name.text === "test") && !isVoid ? "test" : undefined;
}

function expandName(name: Word, expander: Expander): string[] {
  if (name.text !== "[" && name.parts?.some(({ type }) => type === "BraceExpansion" || type === "Glob")) {
    expander.analysis.report("command.unclear", name.text, { says: "is a computed program name" });
  }
  return expander.fields(name, true);
}
