// Inside the package every path is absolute, since one history spans several worktrees. Callers see relative ones.

import { dirname, relative } from "node:path";
import { isWithin } from "@asw/core";

export function relativeTo(root: string, path: string): string {
  return path.startsWith(`${root}/`) ? path.slice(root.length + 1) : relative(root, path) || ".";
}

export function childOf(folder: string, name: string): string {
  return folder === "/" ? `/${name}` : `${folder}/${name}`;
}

export function parentOf(path: string): string | undefined {
  const parent = dirname(path);
  return parent === path ? undefined : parent;
}

/** Nearest first. */
export function ancestorsOf(path: string): string[] {
  const found: string[] = [];
  for (let each = parentOf(path); each !== undefined; each = parentOf(each)) found.push(each);
  return found;
}

/** Where a path lies after the folder `from` has become `to`. Undefined if it was not in there. */
export function rebased(path: string, from: string, to: string): string | undefined {
  return isWithin(from, path) ? to + path.slice(from.length) : undefined;
}
