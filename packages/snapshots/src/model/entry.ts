import type { Stats } from "node:fs";
import { stampOf as settledStamp } from "@asw/core/files";
import type { Gap } from "./types.js";

/** From this size on, content is a file of its own in the store: it is streamed, cloned and evicted by itself. */
export const LARGE_BYTES = 1024 ** 2;

/** Tells, without reading it, that a file is as it was. It adds mtime, since some disks keep no true ctime. */
export type Stamp = Pick<Stats, "ino" | "size" | "mtimeMs" | "ctimeMs">;

export interface FileEntry {
  type: "file";
  mode: number;
  size: number;
  hash: string;
  stamp?: Stamp;
  evicted?: true;
}

export interface FolderEntry {
  type: "directory";
  mode: number;
  /** The hash of its listing. */
  listing: string;
  stamp?: Stamp;
}

export interface LinkEntry {
  type: "symlink";
  target: string;
}

export interface UnsavedEntry {
  type: "unsaved";
  why: Gap["why"];
  stamp?: Stamp;
}

/** The value of a ref, of `HEAD`, of the stash or of one path in an index. */
export interface GitEntry {
  type: "git";
  value: string;
}

export type Entry = FileEntry | FolderEntry | LinkEntry | UnsavedEntry | GitEntry;

/** What is at a path. Null if nothing is. */
export type State = Entry | null;

export function stampOf({ ino, size, mtimeMs, ctimeMs }: Stamp): Stamp {
  return { ino, size, mtimeMs, ctimeMs };
}

/** Undefined for a file changed so lately that another change could leave its times the same. Call before reading. */
export function reliableStamp(stats: Stats, now: number): Stamp | undefined {
  return settledStamp(stats, now) && stampOf(stats);
}

export function hasStamp(stats: Stamp, stamp: Stamp | undefined): boolean {
  return stamp?.ctimeMs === stats.ctimeMs && isSameInode(stats, stamp);
}

/** The same thing with the same content, though perhaps under another name or mode. */
export function isSameInode(first: Stamp | undefined, second: Stamp | undefined): boolean {
  return first?.ino === second?.ino && first?.size === second?.size && first?.mtimeMs === second?.mtimeMs;
}

/** Whether a restore would have nothing to do at this one path. What lies under a folder does not count. */
export function isSame(first: State, second: State): boolean {
  if (first === null || second === null) return first === second;
  switch (first.type) {
    case "file":
      return second.type === "file" && first.mode === second.mode && first.hash === second.hash;
    case "directory":
      return second.type === "directory" && first.mode === second.mode;
    case "symlink":
      return second.type === "symlink" && first.target === second.target;
    case "unsaved":
      return second.type === "unsaved" && isSameInode(first.stamp, second.stamp);
    case "git":
      return second.type === "git" && first.value === second.value;
  }
}

export function isTooLarge(state: State | undefined): boolean {
  return state?.type === "unsaved" && state.why === "tree-too-large";
}
