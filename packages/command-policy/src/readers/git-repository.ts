// The little that we need to know of a repository, read from its files, since judging never runs a program.

import { dirname, resolve } from "node:path";
import { entriesOf, entryAt } from "@asw/core/files";
import type { ProgramCall } from "../calls/program-call.js";
import { hasKnownShape, isKnown, SOME_NAME } from "../model/text.js";
import { readStart } from "../paths/disk.js";

const MAX_PACKED_REFS = 16 * 1024 * 1024;
const STOPPED_MARKERS = ["MERGE_HEAD", "CHERRY_PICK_HEAD", "REVERT_HEAD", "rebase-merge", "rebase-apply"];

/** The top of the working tree around `cwd`. */
export function topLevel(cwd: string): string | undefined {
  for (let folder = resolve(cwd); hasKnownShape(cwd); folder = dirname(folder)) {
    if (entryAt(`${folder}/.git`)) return folder;
    if (folder === dirname(folder)) break;
  }
  return undefined;
}

export function isRef(call: ProgramCall, word: string): boolean {
  const name = word.slice(0, 256).replace(/(?:[~^]\d*|@\{[^}]*\}|\^\{\w*\})+$/, "");
  if (/^(?:|-|@|(?:[A-Z]+_)*HEAD)$/.test(name) || call.analysis.refs.has(name)) return word !== "";
  if (name === SOME_NAME) return true;
  if (/^[\da-f]{7,64}$/.test(name) && !entryAt(resolve(call.cwd, name))) return true;
  const folder = commonFolder(call.cwd);
  if (folder === undefined || name.includes("..") || !isKnown(name)) return false;

  const remotes = entriesOf(`${folder}/refs/remotes`).map((remote) => `refs/remotes/${remote.name}/`);
  const refs = ["refs/heads/", "refs/tags/", "refs/remotes/", "refs/remotes/origin/", ...remotes].map(
    (prefix) => prefix + name,
  );
  if (name.startsWith("refs/")) refs.push(name);
  if (refs.some((ref) => entryAt(`${folder}/${ref}`)?.isFile())) return true;
  const listed = `${readStart(`${folder}/HEAD`, 1024) ?? ""}${readStart(`${folder}/packed-refs`, MAX_PACKED_REFS) ?? ""}`;
  return refs.some((ref) => listed.includes(` ${ref}\n`));
}

/** Whether a merge, a rebase or the like has stopped, and waits for conflicts to be resolved. */
export function hasConflicts(cwd: string): boolean {
  const folder = gitFolder(cwd);
  return folder !== undefined && STOPPED_MARKERS.some((name) => entryAt(`${folder}/${name}`) !== undefined);
}

/** The refs of a linked worktree lie with the main repository. */
function commonFolder(cwd: string): string | undefined {
  const folder = gitFolder(cwd);
  return folder && resolve(folder, readStart(`${folder}/commondir`, 4096)?.trim() ?? ".");
}

/** In a linked worktree `.git` is a file that says where the folder is. */
function gitFolder(cwd: string): string | undefined {
  const top = topLevel(cwd);
  if (top === undefined) return undefined;
  const pointer = /^gitdir: (.+)/.exec(readStart(`${top}/.git`, 4096) ?? "")?.[1];
  return resolve(top, pointer?.trim() ?? ".git");
}
