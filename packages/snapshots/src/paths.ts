// Paths in the store are relative to the root, with "/" between names. Only a git folder may lie outside, as "../.git".

import { relative, resolve, sep } from "node:path";

export const ROOT = ".";

export function relativeTo(root: string, path: string): string {
  return relative(root, resolve(root, path)).split(sep).join("/") || ROOT;
}

export function childOf(folder: string, name: string): string {
  return folder === ROOT ? name : `${folder}/${name}`;
}

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** Undefined for the root and for what lies above it. */
export function parentOf(path: string): string | undefined {
  if (path === ROOT || nameOf(path) === "..") return undefined;
  return path.includes("/") ? path.slice(0, path.lastIndexOf("/")) : ROOT;
}

/** Nearest first, without the root. */
export function ancestorsOf(path: string): string[] {
  const found: string[] = [];
  for (let each = parentOf(path); each !== undefined && each !== ROOT; each = parentOf(each)) found.push(each);
  return found;
}

export function isOutside(path: string): boolean {
  return path === ".." || path.startsWith("../");
}

export function isAtOrUnder(folder: string, path: string): boolean {
  return folder === ROOT ? !isOutside(path) : path === folder || path.startsWith(`${folder}/`);
}
