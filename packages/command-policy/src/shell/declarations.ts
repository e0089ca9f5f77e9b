// `export`, `declare` and their kin, whose arguments are assignments.

import { derivedFrom, ENVIRONMENT, UNKNOWN } from "../model/text.js";
import { assign, checkName } from "./assign.js";
import { applyAssignment } from "./assignments.js";
import type { Expander } from "./expander.js";
import type { SimpleCommand } from "./parser.js";
import { type Outcome, type Scope, succeeds } from "./scope.js";
import { type State, type Variable, valuesOf, withVariable } from "./state.js";

export function isDeclaration(name: string): boolean {
  return name === "export" || name === "declare" || name === "local" || name === "readonly" || name === "typeset";
}

export function declare(name: string, args: SimpleCommand["args"], expander: Expander): Outcome {
  const { scope, analysis } = expander;
  const words = args.flatMap((arg) => (arg.type === "Word" ? expander.fields(arg) : []));
  scope.handlers.builtin([name, ...words], analysis);
  analysis.report("command.everyday", name);
  const changes = changesOf(name, words);
  for (const arg of args) {
    if (arg.type !== "Assignment") continue;
    noteLocal(name, words, arg.name, scope);
    applyAssignment(arg, expander, changes);
  }
  return declareWords(name, words, expander.state, scope);
}

/** The same for arguments that are already expanded, as after `builtin` or in quotes. */
export function declareWords(builtin: string, words: readonly string[], start: State, scope: Scope): Outcome {
  const changes = changesOf(builtin, words);
  if (builtin !== "export" && hasFlag(words, "n")) {
    scope.analysis.report("command.unclear", `${builtin} -n`, { says: "makes one variable stand for another" });
  }
  let state = start;
  for (const word of hasFlag(words, "fFp") ? [] : words.filter((each) => !/^[-+]/.test(each))) {
    const [, name = "", append, value] = /^([^=+]*)(\+?)(?:=(.*))?$/s.exec(word) ?? ["", UNKNOWN];
    checkName(name, state, scope);
    const isLocal = noteLocal(builtin, words, name, scope);
    // A quoted list is parsed and expanded once more.
    if (value?.startsWith("(") && /[$`]/.test(value)) scope.analysis.report("command.unclear", `${builtin} ${name}`);
    if (value !== undefined)
      state = assign(state, scope, name, [append || value.startsWith("(") ? derivedFrom(value) : value], changes);
    else if (/^\w+$/.test(name))
      state = withVariable(state, name, isLocal ? [] : (valuesOf(state, name) ?? []), changes);
    else state = assign(state, scope, name, [UNKNOWN], changes);
  }
  const listsAll = words.every((word) => word.startsWith("-")) && !hasFlag(words, "fF");
  return succeeds(state, hasFlag(words, "fFp") && !listsAll ? UNKNOWN : listsAll ? ENVIRONMENT : "");
}

function changesOf(builtin: string, words: readonly string[]): Partial<Variable> {
  const exported = builtin === "export" ? !hasFlag(words, "n") : hasFlag(words, "x") || undefined;
  return { exported, special: hasFlag(words, "iluc") || undefined };
}

function noteLocal(builtin: string, words: readonly string[], name: string, scope: Scope): boolean {
  const isLocal = scope.calling.length > 0 && builtin !== "export" && builtin !== "readonly" && !hasFlag(words, "g");
  if (isLocal) scope.locals.add(name);
  return isLocal;
}

function hasFlag(words: readonly string[], letters: string): boolean {
  return words.some((word) => /^-\w+$/.test(word) && [...letters].some((letter) => word.includes(letter)));
}
