import { indexOutsideReferences } from "./syntax.js";

export interface Assignment {
  /** Not yet expanded, like the value. */
  name: string;
  operator: string;
  value: string;
  overrides: boolean;
  isExported: boolean;
}

const MODIFIERS = /^(?:(?:export|override|private)\s+(?![\s:+?!=]))*/;
const OPERATOR = /^(?::{0,3}|[+?!])=/;

/** Reads `NAME = value` and its kin. Undefined if the line is something else, such as a rule. */
export function parseAssignment(line: string): Assignment | undefined {
  const { rest, ...modifiers } = withoutModifiers(line);
  const first = indexOutsideReferences(rest, ":=");
  const at = rest[first] === "=" && "+?!".includes(rest[first - 1] ?? " ") ? first - 1 : first;
  const operator = at > 0 ? OPERATOR.exec(rest.slice(at, at + 4))?.[0] : undefined;
  const name = rest.slice(0, at).trim();
  if (operator === undefined || indexOutsideReferences(name, " \t") >= 0) return undefined;
  return { name, operator, value: rest.slice(at + operator.length).trimStart(), ...modifiers };
}

export function withoutModifiers(line: string): { rest: string; overrides: boolean; isExported: boolean } {
  const text = line.trimStart();
  const modifiers = MODIFIERS.exec(text)?.[0] ?? "";
  return {
    rest: text.slice(modifiers.length),
    overrides: modifiers.includes("override"),
    isExported: modifiers.includes("export"),
  };
}
