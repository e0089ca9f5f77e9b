import type { Analysis, Facts } from "../model/analysis.js";
import type { PathUse, Place } from "../model/place.js";
import type { Rule } from "../model/rules.js";
import { derivedFrom } from "../model/text.js";
import type { FunctionNode, Statement, SyntaxNode } from "./parser.js";
import { type State, union } from "./state.js";

/** What a command inherits from the syntax around it. */
export interface Scope {
  analysis: Analysis;
  handlers: Handlers;
  interpreter: Interpreter;
  stdin: string;
  /** In a condition, `set -e` does not end the shell. */
  inCondition: boolean;
  /** In the body of a `for` loop. */
  inFor: boolean;
  /** In a pipeline or the background. */
  forked: boolean;
  /** The functions being run. */
  calling: readonly FunctionNode[];
  /** The names that the innermost function made local. */
  locals: Set<string>;
  /** The states in which `break`, `continue` or `return` was reached. */
  jumps: State[];
  /** Allow rules that named this command as part of a wrapper's words. */
  allowRules: readonly Rule[];
}

/** All that the interpreter knows of programs and of the disk. It describes none of them itself. */
export interface Handlers {
  /** Judges a program with its arguments. `table` names the description to use, if that is not the program's name. */
  program(argv: readonly string[], state: State, scope: Scope, table?: string): Outcome;
  /** Judges `source FILE`. */
  source(file: string, args: readonly string[], state: State, scope: Scope): Outcome;
  /** Sees the words of each builtin that the interpreter handles itself. */
  builtin(words: readonly string[], analysis: Analysis): void;
  /** Sees each assignment, since some variables change what programs do. */
  variable(name: string, value: string, state: State, scope: Scope): void;
  /** Judges a use of a path, and returns the normalised path if it is a single known one. */
  path(place: Place, word: string, use: PathUse, facts?: Facts): string | undefined;
  /** The word for what a test looks at if it does not follow a link. */
  unfollowed(place: Place, word: string): string;
  /** The normalised path, if the word names a secret file of the workspace that surely exists. */
  secretFileAt(place: Place, word: string): string | undefined;
  glob(place: Place, pattern: string, options: readonly string[]): string[];
  /** Whether `cd` to this absolute path cannot fail. */
  isSureFolder(analysis: Analysis, path: string): boolean;
}

/** The ways back into the interpreter, for syntax that holds further commands. */
export interface Interpreter {
  statements(statements: readonly Statement[], states: readonly State[], scope: Scope): Outcome;
  node(node: SyntaxNode, states: readonly State[], scope: Scope): Outcome;
  words(words: readonly string[], state: State, scope: Scope, skipFunctions?: boolean): Outcome;
}

/** The states that may follow a command, by its exit status, and what it prints. */
export interface Outcome {
  ok: readonly State[];
  failed: readonly State[];
  output: string;
}

/** Spelt out, since a spread here takes several times as long, and every command passes this way. */
export function scopeWith(scope: Scope, changes: Partial<Scope>): Scope {
  const { analysis, handlers, interpreter, stdin, inCondition, inFor, forked, calling, locals, jumps, allowRules } =
    scope;
  return Object.assign(
    { analysis, handlers, interpreter, stdin, inCondition, inFor, forked, calling, locals, jumps, allowRules },
    changes,
  );
}

export function succeeds(state: State, output = ""): Outcome {
  return { ok: [state], failed: [], output };
}

export function mayFail(state: State, output = ""): Outcome {
  const states = [state];
  return { ok: states, failed: states, output };
}

/** One of the outcomes happens, and we cannot tell which. */
export function anyOf(outcomes: readonly Outcome[]): Outcome {
  const outputs = outcomes.map(({ output }) => output);
  return {
    ok: outcomes.map(({ ok }) => ok).reduce(union, []),
    failed: outcomes.map(({ failed }) => failed).reduce(union, []),
    output: outputs.every((output) => output === outputs[0])
      ? (outputs[0] ?? "")
      : outputs.reduce((a, b) => derivedFrom(a, b)),
  };
}

/** Output that may or may not be printed. */
export function perhaps(output: string): string {
  return output === "" ? "" : derivedFrom(output);
}
