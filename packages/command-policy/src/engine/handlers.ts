import { analyseProgram } from "../calls/find-program.js";
import { sourceScript } from "../calls/scripts.js";
import { checkVariable } from "../calls/variables.js";
import { isSureFolder } from "../paths/folders.js";
import { expandGlob } from "../paths/globs.js";
import { secretFileAt, unfollowed, usePath } from "../paths/use.js";
import type { Handlers } from "../shell/scope.js";

/** Joins the shell interpreter to what we know of programs and paths. */
export const HANDLERS: Handlers = {
  program: analyseProgram,
  source: sourceScript,
  builtin: (words, analysis) => {
    for (const { target, decision } of analysis.policy.userRules.refusalsOfBuiltin(words))
      analysis.add("run", target, decision);
  },
  variable: checkVariable,
  path: usePath,
  unfollowed,
  secretFileAt,
  glob: expandGlob,
  isSureFolder,
};
