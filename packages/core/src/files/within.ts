import { sep } from "node:path";

/** Whether `path` is `root` or lies under it. Both must be absolute and normalised: no link is resolved. */
export function isWithin(root: string, path: string): boolean {
  return path.startsWith(root) && (path.length === root.length || path[root.length] === sep || root.endsWith(sep));
}
