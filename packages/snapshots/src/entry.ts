import type { Stats } from "node:fs";
import type { Gap } from "./types.js";

/** Tells, without reading it, that a file is as it was. No program can set `ctime` back. */
export type Stamp = [inode: number, size: number, mtimeMs: number, ctimeMs: number];

export interface FileEntry {
  type: "file";
  mode: number;
  size: number;
  hash: string;
  /** Of a git index: a digest of what is staged, which stays the same when git only refreshes its file times. */
  staged?: string;
  stamp?: Stamp;
}

export interface FolderEntry {
  type: "directory";
  mode: number;
  /** The hash of its `Listing`. */
  listing: string;
  /** Of all the files saved under it. */
  size: number;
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

export type Entry = FileEntry | FolderEntry | LinkEntry | UnsavedEntry;

/** What is at a path. Null if nothing is. */
export type State = Entry | null;

export type Listing = [name: string, entry: Entry][];

/** Well over a tick of the kernel's clock. */
const TICK_MS = 50;
/** FAT keeps times to two seconds, and HFS+ and ext3 to one. */
const COARSE_TICK_MS = 2_000 + TICK_MS;

export function stampOf({ ino, size, mtimeMs, ctimeMs }: Stats): Stamp {
  return [ino, size, mtimeMs, ctimeMs];
}

/** Undefined for a file changed so lately that another change could leave its times the same. Call before reading. */
export function reliableStamp(stats: Stats, now: number): Stamp | undefined {
  const tick = stats.ctimeMs % 1000 === 0 ? COARSE_TICK_MS : TICK_MS;
  return Math.max(stats.ctimeMs, stats.mtimeMs) < now - tick ? stampOf(stats) : undefined;
}

export function hasStamp(stats: Stats, stamp: Stamp | undefined): boolean {
  return (
    stamp?.[3] === stats.ctimeMs && stamp[2] === stats.mtimeMs && stamp[1] === stats.size && stamp[0] === stats.ino
  );
}

/** Whether a restore would have nothing to do at this one path. What lies under a folder does not count. */
export function isSame(first: State, second: State): boolean {
  if (first === null || second === null) return first === second;
  switch (first.type) {
    case "file":
      return second.type === "file" && first.mode === second.mode && identity(first) === identity(second);
    case "directory":
      return second.type === "directory" && first.mode === second.mode;
    case "symlink":
      return second.type === "symlink" && first.target === second.target;
    case "unsaved":
      return second.type === "unsaved" && String(first.stamp) === String(second.stamp);
  }
}

function identity(file: FileEntry): string {
  return file.staged ?? file.hash;
}
