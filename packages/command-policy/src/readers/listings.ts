// Programs that print names of files, which a pipeline may then use as paths.

import { basename } from "node:path";
import { isFolder } from "@asw/core/files";
import type { ProgramCall } from "../calls/program-call.js";
import { locate } from "../paths/decide.js";
import type { Found } from "../paths/path-list.js";
import { registerFound } from "../shell/lists.js";
import { hasKnownShape, listIndexes } from "../shell/text.js";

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

/** `ls` prints a file as it was named, and a folder's entries by their bare names. */
export function readLs(call: ProgramCall): void {
  const folders = call.operands.length > 0 ? call.operands : ["."];
  const printsNames = call.args.flags.every(({ name }) => /^(?:-[1AadrStUv]|--color)$/.test(name));
  if (!call.scope.forked || !printsNames || !folders.every(hasKnownShape)) return;
  const opens = (word: string): boolean => !call.has("-d") && isFolder(locate(call, word) ?? "");
  const select: Found["select"] = ({ entry, path }) =>
    entry
      ? { yields: call.has("-a", "-A") || !entry.name.startsWith("."), prunes: true }
      : { yields: !opens(path), prunes: !opens(path) };
  const rename = (path: string): string => (folders.includes(path) ? path : basename(path));
  const found = { cwd: call.cwd, folders, names: [], selective: !folders.every(opens), exact: false, select, rename };
  call.output = registerFound(call.analysis, found);
}
