import { LIMITS } from "../model/limits.js";
import { derivedFrom, hasHole, hasKnownShape, isKnown, SOME_NUMBER, UNKNOWN, UNSET } from "../model/text.js";
import { checkArithmeticWord } from "./arithmetic.js";
import { assign } from "./assign.js";
import type { Expander } from "./expander.js";
import type { Piece } from "./fields.js";
import { changeText } from "./lists.js";
import type { ParameterExpansionPart, ParameterOperation } from "./parser.js";
import { globMatcher, hasWildcard, unescapePattern } from "./patterns.js";
import { lookUp } from "./state.js";
import { mind, valuesOrUnset } from "./unset.js";

/** `$name`. One that nobody set counts as unknown, not as empty: a host's shell may hold variables that we do not see. */
export function expandSimpleParameter(name: string, quoted: boolean, expander: Expander): Piece[] {
  const { analysis } = expander;
  const values = valuesOrUnset(name, expander) ?? [UNKNOWN];
  if (name === "@" || name === "*") return toPieces(values, quoted, name === "*");
  // To zsh an array's name stands for all of it, and a value is never split.
  if (differsInZsh(values, quoted) && analysis.followsZsh()) return toPieces(values, true, quoted);
  return toPieces([values[0] ?? ""], quoted, false);
}

/** `${name…}`. */
export function expandParameter(part: ParameterExpansionPart, quoted: boolean, expander: Expander): Piece[] {
  const { parameter, index, prefix, operation } = part;
  // `${=x}` is an error to bash, and the value of x to zsh.
  if (parameter === "" && operation?.type === "Default")
    return toPieces([derivedFrom(expander.text(operation.operand))], quoted, false);
  const selector = index?.text ?? parameter;
  const takesAll = selector === "@" || selector === "*";
  if (index && !takesAll) checkArithmeticWord(index, expander);

  if (operation?.type === "Default" && (operation.operator.endsWith("?") || expander.purpose === "test"))
    mind(parameter, expander);
  // `${name%/}` is as empty as `$name`.
  const keepsEmpty = !prefix && !index && (!operation || operation.type === "Remove");
  let values = keepsEmpty ? valuesOrUnset(parameter, expander) : lookUp(expander.state, parameter);
  const isPlain = !index && !prefix && !operation && !takesAll;
  if (values && isPlain && differsInZsh(values, quoted) && expander.analysis.followsZsh())
    return toPieces(values, true, quoted);
  // Zsh counts from 1.
  if (values && index && !takesAll && expander.analysis.followsZsh()) values = ["", ...values];
  if (values && !takesAll) {
    const exact = index === undefined || (/^\d+$/.test(index.text) && !values.some(hasHole));
    values = exact
      ? values.slice(Number(index?.text ?? 0)).slice(0, 1)
      : [values.reduce((a, b) => derivedFrom(a, b), UNKNOWN)];
  }
  if (prefix === "#") return [{ text: SOME_NUMBER, kind: "literal" }];
  if (prefix === "!")
    values = takesAll || operation?.type === "Names" ? [UNKNOWN] : indirect(values?.[0], part, expander);

  if (operation?.type === "Default") {
    const chosen = chooseDefault(values, part, operation, quoted, expander);
    if (chosen) return chosen;
  } else if (operation) values = (values ?? [UNKNOWN]).map(operate(operation, part, expander));
  if (operation?.type === "Slice" && takesAll) values = [UNKNOWN, UNKNOWN];
  return toPieces(takesAll ? (values ?? [UNKNOWN]) : [values ? (values[0] ?? "") : UNKNOWN], quoted, selector === "*");
}

function differsInZsh(values: readonly string[], quoted: boolean): boolean {
  return values.length > 1 || (!quoted && values.some((value) => isKnown(value) && /\s/.test(value)));
}

function toPieces(values: readonly string[], quoted: boolean, joined: boolean): Piece[] {
  if (quoted && joined) return [{ text: values.join(" "), kind: "literal" }];
  return values.flatMap((text, at): Piece[] => {
    const piece: Piece = { text, kind: quoted ? "literal" : "split" };
    return at === 0 ? [piece] : [{ text: "", kind: "break" }, piece];
  });
}

function indirect(
  name: string | undefined,
  part: ParameterExpansionPart,
  { state, analysis }: Expander,
): readonly string[] | undefined {
  if (name === undefined || /^\w+$/.test(name)) return name === undefined ? undefined : lookUp(state, name);
  // The name may hold a subscript, which bash evaluates.
  analysis.report("command.unclear", part.text, { says: "may run code that is hidden in a variable" });
  return [UNKNOWN];
}

/** The pieces of `${name:-word}` and its kin, or undefined if the variable's own value stands. */
function chooseDefault(
  values: readonly string[] | undefined,
  { parameter }: ParameterExpansionPart,
  { operator, operand }: Extract<ParameterOperation, { type: "Default" }>,
  quoted: boolean,
  expander: Expander,
): Piece[] | undefined {
  const unquotedKind = /["'\\]/.test(operand.text) ? undefined : "split";
  const fallback = expander
    .pieces(operand)
    .map(({ text, kind }): Piece => ({ text, kind: quoted ? "literal" : (unquotedKind ?? kind) }));
  const fallbackText = fallback.map(({ text }) => text).join("");
  const value = values?.join("");
  if (value !== undefined && hasHole(value)) return toPieces([derivedFrom(value, fallbackText)], quoted, false);
  const missing = !values?.length || (operator.startsWith(":") && value === "");
  if (operator.endsWith("?")) return missing ? toPieces([UNKNOWN], quoted, false) : undefined;
  if (operator.endsWith("+")) return missing ? toPieces([""], quoted, false) : fallback;
  if (missing && operator.endsWith("="))
    expander.state = assign(expander.state, expander.scope, parameter, [fallbackText]);
  return missing ? fallback : undefined;
}

function operate(
  operation: ParameterOperation,
  part: ParameterExpansionPart,
  expander: Expander,
): (value: string) => string {
  const change = changeOf(operation, part, expander);
  return (value) => {
    if (value === UNSET && operation.type === "Remove") return value;
    if (!change || hasHole(value) || value.length > LIMITS.path) return derivedFrom(value);
    // Removing an affix tries every length.
    expander.analysis.step(operation.type === "Remove" ? value.length ** 2 / 8 : value.length);
    if (isKnown(value) || !hasKnownShape(value)) return changeText(expander.analysis, value, change);
    // A part of a number or a name may be empty, and then the word names something else.
    return operation.type === "Slice" &&
      value.length === 1 &&
      operation.offset.text === "0" &&
      operation.length?.text !== "0"
      ? value
      : UNKNOWN;
  };
}

/** Undefined for an operation that we do not follow. */
function changeOf(
  operation: ParameterOperation,
  part: ParameterExpansionPart,
  expander: Expander,
): ((value: string) => string) | undefined {
  switch (operation.type) {
    case "Remove": {
      const pattern = expander.pattern(operation.operand);
      const followed = isKnown(pattern) && pattern.length < 256;
      return followed ? (value) => removeAffix(value, operation.operator, globMatcher(pattern)) : undefined;
    }
    case "Replace": {
      const [pattern, replacement] = [expander.pattern(operation.pattern), expander.text(operation.replacement)];
      if (
        !isKnown(pattern) ||
        pattern === "" ||
        hasWildcard(pattern) ||
        replacement.includes("&") ||
        replacement.length > 256
      )
        return undefined;
      const old = unescapePattern(pattern);
      if (operation.operator === "//") return (value) => value.replaceAll(old, () => replacement);
      return operation.operator === "/" ? (value) => value.replace(old, () => replacement) : undefined;
    }
    case "Slice": {
      const bounds = [operation.offset, ...(operation.length ? [operation.length] : [])];
      for (const bound of bounds) checkArithmeticWord(bound, expander);
      const [start = 0, length = Infinity] = bounds.map(({ text }) => Number(text));
      return bounds.every(({ text }) => /^(?:0|[1-9]\d*)$/.test(text))
        ? (value) => value.slice(start, start + length)
        : undefined;
    }
    case "CaseModification":
      if (operation.operand?.text) expander.text(operation.operand);
      else if (operation.operator === "^^") return (value) => value.toUpperCase();
      else if (operation.operator === ",,") return (value) => value.toLowerCase();
      return undefined;
    case "Names":
      return undefined;
    default:
      if (operation.type !== "Transform" || operation.operand.text === "P") {
        expander.analysis.report("command.unclear", part.text, { says: "may run code that is hidden in a variable" });
      }
      return undefined;
  }
}

function removeAffix(value: string, operator: string, matcher: RegExp): string {
  const fromStart = operator.startsWith("#");
  for (let tried = 0; tried <= value.length; tried++) {
    const length = operator.length === 2 ? value.length - tried : tried;
    const cut = fromStart ? length : value.length - length;
    if (matcher.test(fromStart ? value.slice(0, cut) : value.slice(cut)))
      return fromStart ? value.slice(cut) : value.slice(0, cut);
  }
  return value;
}
