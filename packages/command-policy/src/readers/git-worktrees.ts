import { dirname, relative, resolve } from "node:path";
import { entryAt, realOrSame } from "@asw/core/files";
import type { ProgramCall } from "../calls/program-call.js";
import { isKnown } from "../model/text.js";
import { decide, locate } from "../paths/decide.js";

/** `git worktree add FOLDER`. A new folder beside the project is the usual place, and overwrites nothing. */
export function readWorktreeAdd(call: ProgramCall): void {
  const [word = ""] = call.operands;
  const path = locate(call, word);
  if (path !== undefined && isNewBesideRoot(call, path)) call.report("command.worktree", word);
  else call.use(word, "write");
}

function isNewBesideRoot({ analysis }: ProgramCall, path: string): boolean {
  const { policy, files } = analysis;
  if (!isKnown(path) || files.origins.size > 0 || decide(analysis, path, "write").rule !== "path.outside") return false;
  const parent = dirname(policy.root);
  const real = realOrSame(path);
  const [first = "", ...deeper] = relative(parent, real).split("/");
  // Programs load code from hidden folders and from `~/bin`, and other projects are not ours to add to.
  if ([first, ...deeper].some((name) => name.startsWith(".")) || /^s?bin$/.test(first) || entryAt(real)) return false;
  return !entryAt(resolve(parent, first)) || /(?:^|[-_.])(?:worktrees?|trees|wt)$/.test(first);
}
