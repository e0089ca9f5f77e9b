// Follows every way through the syntax tree, carrying the states that the shell may be in.

import { COST } from "../model/budget.js";
import { checkArithmetic, checkTest } from "./arithmetic.js";
import { builtinNamed } from "./builtins.js";
import { analyseTraps, inSubshell } from "./code.js";
import { defineFunction } from "./functions.js";
import { analyseFor, analyseLoop } from "./loops.js";
import { afterTest } from "./missing-files.js";
import type { AndOr, Case, If, Pipeline, Statement, SyntaxNode } from "./parser.js";
import { withRedirects } from "./redirects.js";
import { anyOf, mayFail, type Outcome, perhaps, type Scope, scopeWith } from "./scope.js";
import { loadingSettings } from "./settings-files.js";
import { analyseSimpleCommand } from "./simple-command.js";
import { type State, union } from "./state.js";
import { WordExpander } from "./words.js";

export function analyseStatements(statements: readonly Statement[], start: readonly State[], scope: Scope): Outcome {
  let last: Outcome = { ok: start, failed: [], output: "" };
  let reached = start;
  let output = "";
  for (const statement of statements) {
    const states = union(last.ok, last.failed);
    // What follows an `exit` is judged all the same, in case we are wrong about the exit.
    if (states.length > 0) reached = states;
    const outcome = analyseStatement(statement, reached, scope);
    if (states.length > 0) last = outcome;
    else abandon(outcome, scope);
    output += outcome.output;
  }
  return { ok: last.ok, failed: last.failed, output };
}

export function analyseNode(node: SyntaxNode, states: readonly State[], scope: Scope): Outcome {
  const [only] = states;
  if (only && states.length === 1) return analyseOnce(node, only, scope);
  // The states that follow are compared with each other.
  scope.analysis.budget.spend(states.length ** 2 * (COST.node + (only?.variables.size ?? 0)));
  return anyOf(states.map((state) => analyseOnce(node, state, scope)));
}

/** The states after code that cannot be reached go no further, but the traps that it set are judged. */
function abandon({ ok, failed }: Outcome, scope: Scope): void {
  for (const state of union(ok, failed)) analyseTraps(state, scope);
}

function analyseStatement({ command, background }: Statement, states: readonly State[], scope: Scope): Outcome {
  if (background) {
    const outputs = states.map((state) => analyseForked(command, state, scope));
    return { ok: states, failed: [], output: perhaps(outputs.join("")) };
  }
  const outcome = analyseNode(command, states, scope);
  if (scope.inCondition || command.type !== "Command") return outcome;
  const ended = outcome.failed.filter((state) => state.options.includes("errexit"));
  if (ended.length === 0) return outcome;
  for (const state of ended) analyseTraps(state, scope);
  return { ...outcome, failed: outcome.failed.filter((state) => !ended.includes(state)) };
}

function analyseOnce(node: SyntaxNode, state: State, scope: Scope): Outcome {
  // A state is copied at every change, which takes longer the more it holds.
  scope.analysis.budget.spend(COST.node + (state.variables.size + state.functions.size) / 2);
  if (node.type === "Command") return analyseSimpleCommand(node, state, scope);
  return scope.analysis.nested(() => analyseCompound(node, state, scope));
}

function analyseCompound(node: SyntaxNode, state: State, scope: Scope): Outcome {
  switch (node.type) {
    case "Pipeline":
      return analysePipeline(node, state, scope);
    case "AndOr":
      return analyseAndOr(node, state, scope);
    case "CompoundList":
      return analyseStatements(node.commands, [state], scope);
    case "BraceGroup":
      return analyseStatements(node.body.commands, [state], scope);
    case "Subshell":
      return mayFail(
        state,
        inSubshell(state, scope, (inner, innerScope) => analyseStatements(node.body.commands, [inner], innerScope)),
      );
    case "Coproc":
      return mayFail(state, perhaps(analyseForked(node.body, state, scope)));
    case "Redirected":
      return analyseRedirected(node, state, scope);
    case "If":
      return analyseIf(node, state, scope);
    case "Case":
      return analyseCase(node, state, scope);
    case "For":
    case "Select":
      return analyseFor(node, state, scope);
    case "While":
      return analyseLoop([node.clause], node.body, state, scope);
    case "ArithmeticFor": {
      const expander = new WordExpander(state, scope);
      for (const part of [node.initialize, node.test, node.update]) checkArithmetic(part, expander);
      return analyseLoop([], node.body, expander.state, scope);
    }
    case "ArithmeticCommand":
    case "TestCommand": {
      const expander = new WordExpander(state, scope, "test");
      if (node.type === "TestCommand") return afterTest(checkTest(node.expression, expander), expander.state, scope);
      checkArithmetic(node.expression, expander);
      return mayFail(expander.state);
    }
    case "Function":
      return defineFunction(node, state, scope);
    default:
      scope.analysis.report("command.unclear", node.type);
      return mayFail(state);
  }
}

function analyseRedirected(node: Extract<SyntaxNode, { type: "Redirected" }>, state: State, scope: Scope): Outcome {
  const run = (): Outcome =>
    withRedirects(node.redirects, new WordExpander(state, scope), (inner) => analyseOnce(node.command, state, inner));
  if (node.command.type !== "While") return run();
  // `while read line; do export "$line"; done < .env`
  return loadingSettings(scope, run, (effects) => effects.some(({ target }) => target === "export"));
}

function analyseForked(node: SyntaxNode, state: State, scope: Scope): string {
  return inSubshell(state, scopeWith(scope, { forked: true }), (inner, innerScope) =>
    analyseOnce(node, inner, innerScope),
  );
}

function analysePipeline({ commands, prefixes }: Pipeline, state: State, scope: Scope): Outcome {
  const [first] = commands;
  if (first && commands.length === 1) {
    const negated = prefixes.filter(({ type }) => type === "Negation").length % 2 === 1;
    const { ok, failed, output } = analyseOnce(first, state, negated ? { ...scope, inCondition: true } : scope);
    return negated ? { ok: failed, failed: ok, output } : { ok, failed, output };
  }
  let piped = scope.stdin;
  for (const command of commands) {
    const inner = scopeWith(scope, { stdin: piped });
    // Zsh runs the last command in the shell itself, so its `cd` and its variables last.
    if (command === commands.at(-1) && mayChangeShell(command, state) && scope.analysis.followsZsh())
      return analyseOnce(command, state, { ...inner, forked: true });
    piped = analyseForked(command, state, inner);
  }
  return mayFail(state, piped);
}

function mayChangeShell(node: SyntaxNode, state: State): boolean {
  if (node.type !== "Command") return node.type !== "Subshell";
  const name = node.name?.value ?? "";
  return name === "" || name.includes("$") || builtinNamed(name) !== undefined || state.functions.has(name);
}

function analyseAndOr({ commands, operators }: AndOr, state: State, scope: Scope): Outcome {
  const tested = scopeWith(scope, { inCondition: true });
  let sofar: Outcome = { ok: [state], failed: [], output: "" };
  commands.forEach((command, index) => {
    const afterFailure = operators[index - 1] === "||";
    const [taken, skipped] = afterFailure ? [sofar.failed, sofar.ok] : [sofar.ok, sofar.failed];
    // A branch that cannot be taken is judged too, but leaves no trace in the state.
    const next = analyseNode(command, taken.length > 0 ? taken : skipped.length > 0 ? skipped : [state], tested);
    if (taken.length === 0) {
      abandon(next, scope);
      return;
    }
    sofar = {
      ok: afterFailure ? union(skipped, next.ok) : next.ok,
      failed: afterFailure ? next.failed : union(skipped, next.failed),
      output: sofar.output + (skipped.length > 0 ? perhaps(next.output) : next.output),
    };
  });
  return sofar;
}

function analyseIf(node: If, state: State, scope: Scope): Outcome {
  const orStart = (states: readonly State[]): readonly State[] => (states.length > 0 ? states : [state]);
  const branches: Outcome[] = [];
  let untested: readonly State[] = [state];
  let printed = "";
  for (const branch of [node, ...node.elif]) {
    const test = analyseStatements(branch.clause.commands, orStart(untested), { ...scope, inCondition: true });
    branches.push(analyseStatements(branch.then.commands, orStart(test.ok), scope));
    untested = test.failed;
    printed += perhaps(test.output);
  }
  branches.push(analyseStatements(node.else?.commands ?? [], node.else ? orStart(untested) : untested, scope));
  const outcome = anyOf(branches);
  return { ...outcome, output: printed + outcome.output };
}

function analyseCase({ word, items }: Case, state: State, scope: Scope): Outcome {
  const expander = new WordExpander(state, scope, "test");
  for (const each of [word, ...items.flatMap(({ pattern }) => pattern)]) expander.text(each);
  const start = [expander.state];
  const branches: Outcome[] = [{ ok: start, failed: [], output: "" }];
  let fallingThrough: readonly State[] = [];
  for (const { body, terminator } of items) {
    const outcome = analyseStatements(body.commands, union(start, fallingThrough), scope);
    branches.push(outcome);
    if (terminator === ";&" || terminator === ";;&")
      fallingThrough = union(fallingThrough, union(outcome.ok, outcome.failed));
  }
  return anyOf(branches);
}
