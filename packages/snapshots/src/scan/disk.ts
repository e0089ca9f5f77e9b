import { lstatSync, readdirSync, type Stats } from "node:fs";
import { join } from "node:path";
import { nameFromBytes, toSystemPath } from "@asw/symlink-barrier/restoring";
import { hasCode } from "../errors.js";
import { ancestorsOf } from "../paths.js";

const NO_THROW = { throwIfNoEntry: false };

/** Undefined if nothing is there. Any other error is thrown, so that it cannot pass for a deletion. */
export function statsAt(real: string): Stats | undefined {
  try {
    return lstatSync(toSystemPath(real), NO_THROW);
  } catch (error) {
    if (isGone(error)) return undefined;
    throw error;
  }
}

export function namesIn(real: string): string[] {
  const names = readdirSync(toSystemPath(real));
  if (!names.some((name) => name.includes("\uFFFD"))) return names;
  return readdirSync(toSystemPath(real), "buffer").map(nameFromBytes);
}

/** The highest of a path's ancestors that is not a real folder, if there is one. Nothing can lie at the path then. */
export function missingAncestor(root: string, path: string): string | undefined {
  return ancestorsOf(path).findLast((ancestor) => {
    try {
      return !statsAt(join(root, ancestor))?.isDirectory();
    } catch (error) {
      if (isUnreadable(error)) return false;
      throw error;
    }
  });
}

export function isGone(error: unknown): boolean {
  return hasCode(error, "ENOENT", "ENOTDIR");
}

export function isUnreadable(error: unknown): boolean {
  return hasCode(error, "EACCES", "EPERM", "ENAMETOOLONG", "ELOOP", "EBUSY");
}
