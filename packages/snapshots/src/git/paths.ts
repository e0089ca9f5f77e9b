// A repository's state is files, so it is saved and restored like any others, and git is never run.

import { readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { attempt, entryAt, realOrSame } from "@asw/core/files";

/** A `.git` folder, or the folder of a submodule in one. */
const GIT_FOLDER = String.raw`(?:^|/)\.git(?:/modules/.+?)?`;
const OBJECTS = new RegExp(`^(.*?${GIT_FOLDER}/objects)(?:/|$)`, "s");
const INDEX = new RegExp(`${GIT_FOLDER}(?:/worktrees/[^/]+)?/index$`, "s");
const STATE =
  /(?:^|\/)(?:refs|reftable|logs|packed-refs|index|HEAD|config)(?:\/|$)|^(?:modules|worktrees)(?:\/[^/]+)?$/;
const MAX_POINTER_BYTES = 4096;

export function isGitPath(path: string): boolean {
  return /(?:^|\/)\.git(?:\/|$)/.test(path);
}

export function isGitIndex(path: string): boolean {
  return INDEX.test(path);
}

export function isPackedRefs(path: string): boolean {
  return path.endsWith("/packed-refs") && isGitPath(path);
}

/** A restored lock would block git. An editor's background fetch rewrites FETCH_HEAD at any time. */
export function isTransientGitFile(path: string): boolean {
  return /\.lock$|\/(?:FETCH_HEAD|gc\.pid)$/.test(path) && isGitPath(path);
}

/** The `objects` folder that a path lies at or under. */
export function objectFolderOf(path: string): string | undefined {
  return OBJECTS.exec(path)?.[1];
}

/** A loose object or a part of a pack, as against the lists and caches beside them. */
export function isGitObject(path: string): boolean {
  return /\/objects\/(?:[\da-f]{2}\/[\da-f]+|pack\/pack-[^/]+)$/.test(path) && isGitPath(path);
}

/** Objects, hooks, caches and the like: what lies in a git folder, and is no ref, reflog, index or setting. */
export function isBesideGitState(path: string): boolean {
  const inside = /(?:^|\/)\.git\/(.+)/s.exec(path)?.[1];
  return inside !== undefined && !STATE.test(inside);
}

/** The real path of the folder with the refs and objects of the repository around `folder`. */
export function gitFolderOf(folder: string): string | undefined {
  let top = folder;
  for (; !entryAt(join(top, ".git")); top = dirname(top)) if (top === dirname(top)) return undefined;
  // In a linked worktree or a submodule, `.git` is a file that points to the folder.
  const own = resolve(top, /^gitdir: (.+)/.exec(readPointer(join(top, ".git")))?.[1]?.trim() ?? ".git");
  const common = realOrSame(resolve(own, readPointer(join(own, "commondir")).trim()));
  return entryAt(join(common, "HEAD")) ? common : undefined;
}

function readPointer(file: string): string {
  const stats = entryAt(file);
  return (stats?.isFile() && stats.size <= MAX_POINTER_BYTES && attempt(() => readFileSync(file, "utf8"))) || "";
}
