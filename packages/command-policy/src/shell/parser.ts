// The one module that knows which parser we use.

import { type ParsedScript, parse, type Word } from "unbash";
import { LimitError } from "../model/limits.js";

export type {
  AndOr,
  ArithmeticExpression,
  Assignment,
  Case,
  Command as SimpleCommand,
  Function as FunctionNode,
  HereDoc,
  If,
  ParameterExpansionPart,
  ParameterOperation,
  ParsedScript as Script,
  Pipeline,
  Redirection,
  Statement,
  SyntaxNode,
  TestExpression,
  Word,
  WordPart,
} from "unbash";
export { forEachChild } from "unbash";

/** Well above our own limit on depth, since the count below cannot tell code from text. */
const MAX_OPEN = 200;

export function parseScript(source: string): ParsedScript {
  if (source.length > MAX_OPEN && openSubstitutions(source) > MAX_OPEN) throw new LimitError("is nested too deeply");
  return parse(source);
}

/** The arguments of a source that is one simple command and nothing else, its name first. */
export function parseWords(source: string): Word[] | undefined {
  const { commands, errors } = parse(source);
  const [statement] = commands;
  if (errors?.length || commands.length !== 1 || statement?.background) return undefined;
  const command = statement?.command;
  if (command?.type !== "Command" || !command.name || command.prefix.length > 0) return undefined;
  const words = [command.name, ...command.suffix];
  return words.every((word) => word.type === "Word") ? words : undefined;
}

/** The most substitutions that seem to be open at once. The parser takes seconds to give up on thousands of them. */
export function openSubstitutions(source: string): number {
  if (!/[$<>]\(|\$[{[]/.test(source)) return 0;
  let [open, most] = [0, 0];
  for (const [token] of source.matchAll(/[$<>]\(|\$[{[]|[)}\]]/g)) {
    open = token.length === 2 ? open + 1 : Math.max(0, open - 1);
    most = Math.max(most, open);
  }
  return most;
}
