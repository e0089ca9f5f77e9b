// The little that we need to know of a repository, read from its files, since judging never runs a program.

import { resolve } from "node:path";
import { entriesOf, entryAt, isFolder } from "@asw/core/files";
import { findRepository, type Repository } from "@asw/core/git";
import type { ProgramCall } from "../calls/program-call.js";
import { hasKnownShape, isKnown, SOME_NAME } from "../model/text.js";
import { readStart } from "../paths/disk.js";

const MAX_PACKED_REFS = 16 * 1024 * 1024;
const STOPPED_MARKERS = ["MERGE_HEAD", "CHERRY_PICK_HEAD", "REVERT_HEAD", "rebase-merge", "rebase-apply"];

export function repositoryAround(cwd: string): Repository | undefined {
  return hasKnownShape(cwd) ? findRepository(resolve(cwd)) : undefined;
}

export function isRef(call: ProgramCall, word: string): boolean {
  const name = word.slice(0, 256).replace(/(?:[~^]\d*|@\{[^}]*\}|\^\{\w*\})+$/, "");
  if (/^(?:|-|@|(?:[A-Z]+_)*HEAD)$/.test(name) || call.analysis.refs.has(name)) return word !== "";
  if (name === SOME_NAME) return true;
  if (/^[\da-f]{7,64}$/.test(name) && !entryAt(resolve(call.cwd, name))) return true;
  const folder = repositoryAround(call.cwd)?.commonFolder;
  if (folder === undefined || name.includes("..") || !isKnown(name)) return false;

  // A reftable is not read. There, what is not a file is taken for a ref, since checking it out can discard nothing.
  if (isFolder(`${folder}/reftable`) && /^[\w./@+-]+$/.test(name)) return !entryAt(resolve(call.cwd, name));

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
  const folder = repositoryAround(cwd)?.gitFolder;
  return folder !== undefined && STOPPED_MARKERS.some((name) => entryAt(`${folder}/${name}`) !== undefined);
}
