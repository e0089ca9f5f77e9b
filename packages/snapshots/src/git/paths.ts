import { isWithin } from "@asw/core";
import type { Change } from "../model/records.js";

const STATE =
  /(?:^|\/)(?:refs|reftable|logs|packed-refs|index|HEAD|config)(?:\/|$)|^(?:modules|worktrees)(?:\/[^/]+)?$/;
/** The files behind refs, `HEAD`, the stash and the index. Their layout is git's own business. */
const PLUMBED = /^(?:(?:refs|reftable)(?:\/|$)|(?:HEAD|packed-refs|index|sharedindex\.[\da-f]+)$)/;
/** Caches, and notes that git writes afresh with each command. */
const SCRATCH =
  /^(?:(?:ORIG_HEAD|AUTO_MERGE|[A-Z]+_EDITMSG|gc\.log|info\/refs)$|objects\/(?:info\/(?:packs|commit-graph)|pack\/multi-pack-index)|rr-cache|fsmonitor--)/;

export function isGitPath(path: string): boolean {
  return /(?:^|\/)\.git(?:\/|$)/.test(path);
}

/** Objects, hooks, caches and the like: what lies in a git folder, and is no ref, reflog, index or setting. */
export function isBesideGitState(path: string): boolean {
  const inside = /(?:^|\/)\.git\/(.+)/s.exec(path)?.[1];
  return inside !== undefined && !STATE.test(inside);
}

/** A restored lock would block git. An editor's background fetch rewrites FETCH_HEAD at any time. */
export function isTransientGitFile(path: string): boolean {
  return /\.lock$|\/(?:FETCH_HEAD|gc\.pid)$/.test(path) && isGitPath(path);
}

/** The innermost of these git folders that a path lies at or in, or else the folder named `.git` that it lies in. */
export function gitFolderAround(path: string, known: readonly string[]): string | undefined {
  const around = known.filter((folder) => isWithin(folder, path)).sort((a, b) => b.length - a.length);
  return around[0] ?? /^(.*\/\.git)\//s.exec(path)?.[1];
}

/** No file's path has two slashes in a row, so git's values and files can share one list of changes. */
export function valuePath(gitFolder: string, name: string): string {
  return `${gitFolder}//${name}`;
}

export function isValueChange({ before, after }: Change): boolean {
  return (before ?? after)?.type === "git";
}

/** A file's path in its git folder, or a value's name: "HEAD", "stash", "index/PATH" or a ref's. */
export function nameInGit({ path, gitFolder = "" }: Pick<Change, "path" | "gitFolder">): string {
  return path.slice(gitFolder.length).replace(/^\/+/, "");
}

export function roleOf(name: string): "plumbed" | "scratch" | "reflog" | "object" | "other" {
  if (PLUMBED.test(name)) return "plumbed";
  if (SCRATCH.test(name)) return "scratch";
  if (/^logs(?:\/|$)/.test(name)) return name === "logs/refs/stash" ? "plumbed" : "reflog";
  return /^objects\/(?:[\da-f]{2}|pack)(?:\/|$)/.test(name) ? "object" : "other";
}
