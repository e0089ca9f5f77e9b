import { derivedFrom, hasKnownShape, isKnown, SOME_NUMBER, UNSET } from "../model/text.js";
import type { Scope } from "./scope.js";
import { lookUp, type State, type Variable, withVariable } from "./state.js";

const NAME = /(?<![\w#])[A-Za-z_]\w*|(?<=\$\{?)\d+/g;

/** Every way of setting a variable ends here, so that none gets past the check of what the variable does. */
export function assign(
  state: State,
  scope: Scope,
  name: string,
  values: readonly string[],
  changes?: Partial<Variable>,
): State {
  if (!isKnown(name)) {
    scope.analysis.settingsFiles.push(name);
    scope.analysis.reportPart("command.unclear", "The variable", {
      says: "has a name that is not known before the command runs",
    });
    return state;
  }
  if (scope.analysis.script !== undefined && !values.some((value) => value.includes(UNSET)))
    scope.analysis.mindedNames.add(name);
  scope.handlers.variable(name, values[0] ?? "", state, scope);
  const dotglob = name === "GLOBIGNORE" && !state.options.includes("dotglob");
  const next = dotglob ? { ...state, options: [...state.options, "dotglob"] } : state;
  if (!(changes?.special ?? state.variables.get(name)?.special)) return withVariable(next, name, values, changes);

  // `declare -i` evaluates what is assigned, and `declare -l` changes it.
  const text = values.join(" ");
  if (text !== "") checkArithmeticText(text, state, scope);
  return withVariable(
    next,
    name,
    [/^[\d\s+*/%()-]*$/.test(text.replaceAll(SOME_NUMBER, "")) ? SOME_NUMBER : derivedFrom(text)],
    changes,
  );
}

/** Judges text that bash will evaluate, and returns the state after the assignments in it. */
export function checkArithmeticText(text: string, state: State, scope: Scope): State {
  scope.analysis.calculates = true;
  if (hidesCode(text, state, new Set())) {
    scope.analysis.reportPart("command.unclear", "The arithmetic", {
      says: "may run code that is hidden in a subscript or a variable",
    });
  }
  let next = state;
  for (const [, name = ""] of text.matchAll(/(?<!\w)([A-Za-z_]\w*)\s*(?:[-+*/%&|^]?=(?!=)|\+\+|--)/g)) {
    next = assign(next, scope, name, [SOME_NUMBER]);
  }
  return next;
}

/** Judges a variable's name, which may carry a subscript. */
export function checkName(name: string, state: State, scope: Scope): void {
  if (!/^\w*$/.test(name)) checkArithmeticText(name.replace(/^\w+/, ""), state, scope);
}

function hidesCode(text: string, state: State, seen: Set<string>): boolean {
  if (!hasKnownShape(text) || /\$\((?!\()|`|\$\{[^}]{0,256}@P|\$\{!/.test(text)) return true;
  return (text.match(NAME) ?? []).some((name) => {
    if (seen.has(name)) return false;
    seen.add(name);
    return (lookUp(state, name) ?? []).some((value) => hidesCode(value, state, seen));
  });
}
