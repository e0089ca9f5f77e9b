import type { Analysis } from "../model/analysis.js";
import { UNKNOWN } from "../model/text.js";
import { analyseNode, analyseStatements } from "./control-flow.js";
import type { Handlers, Interpreter, Scope } from "./scope.js";
import { analyseWords } from "./simple-command.js";

const INTERPRETER: Interpreter = { statements: analyseStatements, node: analyseNode, words: analyseWords };

/** The scope of a whole command line. */
export function topScope(analysis: Analysis, handlers: Handlers, stdin = UNKNOWN): Scope {
  return {
    analysis,
    handlers,
    interpreter: INTERPRETER,
    stdin,
    inCondition: false,
    inFor: false,
    forked: false,
    calling: [],
    locals: new Set(),
    jumps: [],
    allowRules: [],
  };
}
