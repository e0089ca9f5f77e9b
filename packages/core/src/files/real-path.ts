import { existsSync, readlinkSync, realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, parse, sep } from "node:path";
import { attempt, entryAt } from "./disk.js";

/** Linux gives up after as many. */
const MAX_LINKS = 40;
/** An empty part, "." or "..", or on Windows a forward slash. */
const UNUSUAL_PART = sep === "/" ? /\/\.{0,2}(?:\/|$)/ : /\/|\\\.{0,2}(?:\\|$)/;
const SEPARATORS = sep === "/" ? "/" : /[\\/]/;

/** Joins without folding "..", which means something else after a link. */
export function absolute(base: string, path: string): string {
  if (isAbsolute(path)) return path;
  return base.endsWith(sep) ? base + path : base + sep + path;
}

/**
 * Where the kernel would arrive for an absolute path, dangling links included; missing parts count as plain folders.
 * Throws ELOOP for a circle of links. Naming a `realFolder` that it may lie in spares a look at what leads there.
 */
export function realPath(path: string, realFolder?: string): string {
  // The native version, since the other folds ".." before it resolves links.
  if (existsSync(path)) return realpathSync.native(path);
  if (realFolder && sep === "/" && path.startsWith(`${realFolder}/`)) return partByPart(path, realFolder);
  return underExistingFolder(path) ?? partByPart(path);
}

export function realOrSame(path: string, realFolder?: string): string {
  return attempt(() => realPath(path, realFolder)) ?? path;
}

/** The usual missing path: plain names under a folder that exists. A few calls, however deep the folder lies. */
function underExistingFolder(path: string): string | undefined {
  if (UNUSUAL_PART.test(path)) return undefined;
  let missing = path;
  for (let tries = 0; tries < 4; tries++) {
    const folder = dirname(missing);
    if (existsSync(folder)) {
      const isDanglingLink = entryAt(missing) !== undefined;
      return isDanglingLink
        ? undefined
        : absolute(realpathSync.native(folder), path.slice(missing.lastIndexOf(sep) + 1));
    }
    missing = folder;
  }
  return undefined;
}

function partByPart(path: string, start = parse(path).root): string {
  let current = start;
  const pending = partsInReverse(path, start);
  let links = 0;
  let missingDepth = 0;
  for (let part = pending.pop(); part !== undefined; part = pending.pop()) {
    if (part === "" || part === ".") continue;
    if (part === "..") {
      current = dirname(current);
      missingDepth = Math.max(0, missingDepth - 1);
      continue;
    }
    const next = absolute(current, part);
    const entry = missingDepth > 0 ? undefined : entryAt(next);
    if (!entry?.isSymbolicLink()) {
      if (!entry?.isDirectory()) missingDepth++;
      current = next;
      continue;
    }
    if (++links > MAX_LINKS) throw Object.assign(new Error("too many levels of symbolic links"), { code: "ELOOP" });
    const target = readlinkSync(next);
    if (isAbsolute(target)) current = parse(target).root;
    pending.push(...partsInReverse(target));
  }
  return current;
}

/** Like `realPath`, but for removing or renaming, which act on a link itself unless a slash follows its name. */
export function realEntry(path: string, realFolder?: string): string {
  const name = basename(path);
  if (path.endsWith(sep) || name === "." || name === "..") return realPath(path);
  const folder = dirname(path);
  return absolute(folder === realFolder ? folder : realPath(folder, realFolder), name);
}

function partsInReverse(path: string, start = parse(path).root): string[] {
  return path.slice(start.length).split(SEPARATORS).reverse();
}
