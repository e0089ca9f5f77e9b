import type { Dirent } from "node:fs";
import { entriesOf } from "./disk.js";

export interface TreeEntry {
  /** From the top of the walk, with "/" between names. */
  relative: string;
  /** 1 for what lies directly in the top folder. */
  depth: number;
  entry: Dirent;
}

/** "skip" leaves a folder unentered, and "stop" ends the walk. */
export type Visitor = (item: TreeEntry) => "skip" | "stop" | undefined;

export interface WalkOptions {
  /** The walk ends when it meets one entry more. */
  maxEntries?: number;
  /** Reads a folder. By default, one that cannot be read counts as empty. */
  list?: (folder: string) => readonly Dirent[];
}

/** Visits what lies under `top`, shallow entries first, and follows no link. Returns whether it got to the end. */
export function walkTree(top: string, visit: Visitor, options: WalkOptions = {}): boolean {
  const { maxEntries = Number.POSITIVE_INFINITY, list = entriesOf } = options;
  const folders = [{ prefix: "", depth: 1 }];
  let seen = 0;
  for (const { prefix, depth } of folders) {
    for (const entry of list(`${top}/${prefix}`)) {
      if (++seen > maxEntries) return false;
      const relative = prefix + entry.name;
      const next = visit({ relative, depth, entry });
      if (next === "stop") return false;
      if (next !== "skip" && entry.isDirectory()) folders.push({ prefix: `${relative}/`, depth: depth + 1 });
    }
  }
  return true;
}
