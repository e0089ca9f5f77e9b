// Bash evaluates a subscript wherever it does arithmetic, so `a[$(…)]` in a quoted word or in a variable runs a command.

import { LIMITS } from "../model/limits.js";
import type { Place } from "../model/place.js";
import { hasKnownShape, SOME_NUMBER } from "../model/text.js";
import { assign, checkArithmeticText, checkName } from "./assign.js";
import type { Expander } from "./expander.js";
import { type ArithmeticExpression, forEachChild, type SyntaxNode, type TestExpression, type Word } from "./parser.js";
import type { Scope } from "./scope.js";
import type { State } from "./state.js";
import { mind } from "./unset.js";

const FILE_TEST = /^-[bcdefghkprsuwxGLNOS]$/;

export function checkArithmetic(expression: ArithmeticExpression | undefined, expander: Expander): void {
  expander.analysis.calculates = true;
  // Not by recursion: a long sum is a tree as deep as it is long.
  const pending: SyntaxNode[] = expression ? [expression] : [];
  for (let node = pending.pop(); node !== undefined; node = pending.pop()) {
    expander.analysis.step();
    if (node.type === "ArithmeticWord" && node.value === "$#" && expander.purpose === "test") mind("#", expander);
    if (node.type === "ArithmeticCommandExpansion") evaluate(expander.substitute(node.script), expander);
    else if (node.type === "ArithmeticWord")
      evaluate(node.parts ? expander.quotedText(node.parts) : node.value, expander);
    else {
      const target = assignedBy(node);
      if (target?.type === "ArithmeticWord" && /^[A-Za-z_]\w*$/.test(target.value)) {
        if (node.type !== "ArithmeticBinary" || node.operator !== "=") evaluate(target.value, expander);
        expander.state = assign(expander.state, expander.scope, target.value, [SOME_NUMBER]);
      }
      forEachChild(node, (child) => pending.push(child));
    }
  }
}

export function checkArithmeticWord(word: Word, expander: Expander): void {
  if (expander.purpose === "test" && word.text.includes("$#")) mind("#", expander);
  // `$n` for an unset n is as harmless here as `n`.
  evaluate(/^"?\$\{?\w+\}?"?$/.test(word.text) ? word.text : expander.text(word), expander);
}

/** `[[ … ]]`. For a single test of one operand, it returns the words that `[` would have got. */
export function checkTest(expression: TestExpression, expander: Expander): string[] {
  const single = expression.type === "TestNot" ? expression.operand : expression;
  if (single.type === "TestUnary") {
    const operand = expander.text(single.operand);
    checkUnaryTest(single.operator, operand, expander);
    return [...(single === expression ? [] : ["!"]), single.operator, operand];
  }
  const pending = [expression];
  for (let node = pending.pop(); node !== undefined; node = pending.pop()) {
    if (node.type === "TestLogical") pending.push(...node.operands);
    else if (node.type === "TestNot") pending.push(node.operand);
    else if (node.type === "TestGroup") pending.push(node.expression);
    else if (node.type === "TestUnary") checkUnaryTest(node.operator, expander.text(node.operand), expander);
    else {
      for (const side of [node.left, node.right]) {
        if (/^-(?:eq|ne|[lg][te])$/.test(node.operator)) checkArithmeticWord(side, expander);
        else expander.text(side);
      }
    }
  }
  return [];
}

export function checkUnaryTest(operator: string, operand: string, at: Place & { state: State; scope: Scope }): void {
  if (operator === "-v" || operator === "-R") checkName(operand, at.state, at.scope);
  // Whether some unknown file exists tells next to nothing.
  else if (FILE_TEST.test(operator) && hasKnownShape(operand)) {
    at.scope.handlers.path(
      at,
      operator === "-L" || operator === "-h" ? at.scope.handlers.unfollowed(at, operand) : operand,
      "look",
    );
  }
}

function evaluate(text: string, expander: Expander): void {
  expander.state = checkArithmeticText(text, expander.state, expander.scope);
}

function assignedBy(node: SyntaxNode): SyntaxNode | undefined {
  if (node.type === "ArithmeticUnary") return node.operator.length === 2 ? node.operand : undefined;
  return node.type === "ArithmeticBinary" && /^(?:[-+*/%&|^]|<<|>>)?=$/.test(node.operator) ? node.left : undefined;
}

/** The value of a sum or product of plain numbers. Any other arithmetic gives a number that is not known yet. */
export function arithmeticValue(expression: ArithmeticExpression | undefined): string {
  const value = expression ? constantValue(expression, 0) : 0;
  return Number.isNaN(value) ? SOME_NUMBER : String(value);
}

function constantValue(node: ArithmeticExpression, depth: number): number {
  if (node.type === "ArithmeticWord") return /^(?:0|[1-9]\d{0,9})$/.test(node.value) ? Number(node.value) : Number.NaN;
  if (depth > LIMITS.depth) return Number.NaN;
  if (node.type === "ArithmeticGroup") return constantValue(node.expression, depth + 1);
  if (node.type === "ArithmeticUnary" && node.operator === "-") return -constantValue(node.operand, depth + 1);
  if (node.type !== "ArithmeticBinary") return Number.NaN;
  const [left, right] = [constantValue(node.left, depth + 1), constantValue(node.right, depth + 1)];
  const value = { "+": left + right, "-": left - right, "*": left * right }[node.operator as string] ?? Number.NaN;
  return Number.isSafeInteger(value) ? value : Number.NaN;
}
