import { lstatSync } from "node:fs";
import { basename, dirname, parse, sep } from "node:path";
import { absolute, realPath } from "@asw/core/files";

const SEPARATORS = sep === "/" ? "/" : /[\\/]/;

/** Like `realPath`, but a link at the end stands for itself, even with a slash after it. */
export function entryPath(path: string): string {
  const name = basename(path);
  return name === "" || name === "." || name === ".." ? realPath(path) : absolute(realPath(dirname(path)), name);
}

/** Like `realPath`, or `entryPath`, but gives undefined if the way leads through a link at a forbidden place. */
export function pathWithoutLinks(
  path: string,
  followLast: boolean,
  forbids: (link: string) => boolean,
): string | undefined {
  let current = parse(path).root;
  const names = namesIn(path.slice(current.length));
  for (const [index, name] of names.entries()) {
    current = name === ".." ? dirname(current) : absolute(current, name);
    if ((index === names.length - 1 && !followLast) || !isLink(current)) continue;
    if (forbids(current)) return undefined;
    current = realPath(current);
  }
  return current;
}

export function namesIn(path: string): string[] {
  return path.split(SEPARATORS).filter((name) => name !== "" && name !== ".");
}

/** Whether the path's last characters say that it is a folder. */
export function namesFolder(path: string): boolean {
  return path.endsWith("/") || path.endsWith(sep) || path.endsWith("/.");
}

/** Whether some file system would take the two for one name. */
export function isSameSpelling(first: string, second: string): boolean {
  return first.normalize().toLowerCase() === second.normalize().toLowerCase();
}

function isLink(path: string): boolean {
  try {
    return lstatSync(path).isSymbolicLink();
  } catch {
    // What cannot be looked at cannot be passed through either.
    return false;
  }
}
