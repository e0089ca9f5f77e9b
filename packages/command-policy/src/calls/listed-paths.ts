import type { Found } from "../model/path-list.js";
import { hasKnownShape, listIndexes } from "../model/text.js";
import { registerFound } from "../shell/lists.js";
import type { ProgramCall } from "./program-call.js";

/** The marker for what a program with the trait `printsPaths` or `printsLines` prints, if it can be told. */
export function listedPaths(call: ProgramCall, operands: readonly string[]): string | undefined {
  const { analysis, scope, cwd } = call;
  const readsList = operands.length === 0 && scope.stdin.length === 1;
  const input = readsList ? analysis.lists[listIndexes(scope.stdin)[0] ?? -1] : undefined;
  if (input) {
    const keepsLines = call.is("printsLines") && !call.has("-o");
    return keepsLines ? registerFound(analysis, { ...input, exact: false, selective: true }) : undefined;
  }
  if (!call.is("printsPaths") || !scope.forked) return undefined;
  // `xargs grep -l` prints some of the paths that it was given.
  const [only = ""] = operands;
  const given = operands.length === 1 && only.length === 1 ? analysis.lists[listIndexes(only)[0] ?? -1] : undefined;
  if (given && !call.has("-r", "-R", "-d")) return registerFound(analysis, { ...given, exact: false, selective: true });
  if (!operands.every(hasKnownShape)) return undefined;

  const listsAll = call.title === "git ls-files";
  // The operands of `git diff` may be revisions, which say nothing of where its paths lie.
  const folders = operands.length > 0 && (listsAll || call.name !== "git") ? operands : ["."];
  const select: Found["select"] = ({ entry, path }) => ({
    yields: entry ? entry.isFile() : path !== ".",
    prunes: call.name !== "grep" && entry?.name === ".git",
  });
  return registerFound(analysis, { cwd, folders, names: [], selective: !listsAll, exact: false, select });
}
