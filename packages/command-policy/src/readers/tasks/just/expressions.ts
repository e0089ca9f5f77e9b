import { UNKNOWN } from "../../../model/text.js";
import { JustSyntaxError, type Tokens } from "./tokens.js";

export type Expression =
  | { kind: "text"; text: string }
  | { kind: "backtick"; code: string }
  | { kind: "variable"; name: string }
  /** Operators and `if` are calls too, with the operator as their name. */
  | { kind: "call"; name: string; args: Expression[] };

/** The loosest first. */
const OPERATORS = [["||"], ["&&"], ["==", "!=", "=~", "!~"], ["+", "/"]];
const ESCAPES: Readonly<Record<string, string>> = { n: "\n", r: "\r", t: "\t", "\n": "", u: UNKNOWN };
const MAX_DEPTH = 200;

export function parseExpression(tokens: Tokens, depth = 0, level = 0): Expression {
  if (depth > MAX_DEPTH) throw new JustSyntaxError("nested too deeply");
  const operators = OPERATORS[level];
  if (!operators) return parseValue(tokens, depth + 1);
  const startsAtRoot = operators.includes("/") && tokens.peek() === "/";
  const left: Expression = startsAtRoot ? { kind: "text", text: "" } : parseExpression(tokens, depth, level + 1);
  const name = tokens.take(...operators);
  return name ? { kind: "call", name, args: [left, parseExpression(tokens, depth + 1, level)] } : left;
}

export function parseValue(tokens: Tokens, depth = 0): Expression {
  if (tokens.take("if")) return parseConditional(tokens, depth);
  if (tokens.take("(")) return parseUpTo(")", tokens, depth);
  if (tokens.isAtName) {
    const isCall = tokens.isNextFollowedBy(/^\(/);
    const name = tokens.next();
    return isCall && tokens.take("(")
      ? { kind: "call", name, args: parseList(")", tokens, depth) }
      : { kind: "variable", name };
  }
  const [, prefix, quote = "", inside = ""] = /^([xf]?)('''|"""|```|['"`])(.*)\2$/s.exec(tokens.next()) ?? [];
  if (quote === "") throw new JustSyntaxError("expected a value");
  const raw = quote.length > 1 ? unindented(inside.replace(/^\n/, "").split("\n")).join("\n") : inside;
  if (quote.startsWith("`")) return { kind: "backtick", code: raw };
  const text = quote.startsWith('"') ? raw.replace(/\\(.)/gs, (_, letter: string) => ESCAPES[letter] ?? letter) : raw;
  // These kinds of string have variables or expressions put into them.
  return prefix && /[$~{]/.test(text) ? { kind: "call", name: "", args: [] } : { kind: "text", text };
}

/** Expressions between commas, after the opening bracket. */
export function parseList(close: string, tokens: Tokens, depth = 0): Expression[] {
  const items: Expression[] = [];
  while (!tokens.take(close)) {
    items.push(parseExpression(tokens, depth + 1));
    tokens.take(",");
  }
  return items;
}

export function unindented(lines: readonly string[]): string[] {
  const indent = /^[ \t]*/.exec(lines.find((line) => line.trim() !== "") ?? "")?.[0] ?? "";
  return lines.map((line) => (line.startsWith(indent) ? line.slice(indent.length) : line.trimStart()));
}

function parseConditional(tokens: Tokens, depth: number): Expression {
  const condition = parseUpTo("{", tokens, depth);
  const then = parseUpTo("}", tokens, depth);
  tokens.expect("else");
  const otherwise = tokens.take("{") ? parseUpTo("}", tokens, depth) : parseExpression(tokens, depth + 1);
  return { kind: "call", name: "if", args: [condition, then, otherwise] };
}

function parseUpTo(end: string, tokens: Tokens, depth: number): Expression {
  const expression = parseExpression(tokens, depth + 1);
  tokens.expect(end);
  return expression;
}
