import { lstatSync, readdirSync, type Stats } from "node:fs";
import { hasCode } from "@asw/core/files";
import { nameFromBytes, setModeExactly, toSystemPath } from "@asw/symlink-barrier/restoring";
import { ancestorsOf } from "../model/paths.js";

const NO_THROW = { throwIfNoEntry: false };

/** Undefined if nothing is there. Any other error is thrown, so that it cannot pass for a deletion. */
export function statsAt(path: string): Stats | undefined {
  try {
    return lstatSync(toSystemPath(path), NO_THROW);
  } catch (error) {
    if (isGone(error)) return undefined;
    throw error;
  }
}

export function namesIn(path: string): string[] {
  const names = readdirSync(toSystemPath(path));
  if (!names.some((name) => name.includes("\uFFFD"))) return names;
  return readdirSync(toSystemPath(path), "buffer").map(nameFromBytes);
}

/** Lets the owner read what `chmod` has closed even to them, and gives the function that closes it again. */
export function unlock(path: string, stats: Stats): (() => void) | undefined {
  const [needed, mode] = [stats.isDirectory() ? 0o500 : 0o400, stats.mode & 0o7777];
  if ((mode & needed) === needed || stats.uid === 0 || stats.uid !== process.getuid?.()) return undefined;
  setModeExactly(path, mode | needed);
  return () => setModeExactly(path, mode);
}

/** Runs `work` with the folders above a path unlocked, if they have to be. */
export async function withWayTo<T>(path: string, work: () => T | Promise<T>): Promise<T> {
  const locks: (() => void)[] = [];
  try {
    for (const folder of isBarred(path) ? ancestorsOf(path).reverse() : []) {
      const stats = isBarred(folder) ? undefined : statsAt(folder);
      if (!stats?.isDirectory()) break;
      locks.unshift(unlock(folder, stats) ?? (() => {}));
    }
    return await work();
  } finally {
    for (const lock of locks) lock();
  }
}

export function isGone(error: unknown): boolean {
  return hasCode(error, "ENOENT", "ENOTDIR");
}

export function isUnreadable(error: unknown): boolean {
  return hasCode(error, "EACCES", "EPERM", "ENAMETOOLONG", "ELOOP", "EBUSY");
}

function isBarred(path: string): boolean {
  try {
    statsAt(path);
    return false;
  } catch (error) {
    return hasCode(error, "EACCES");
  }
}
