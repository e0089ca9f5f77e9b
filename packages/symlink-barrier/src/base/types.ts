import type { Stats } from "node:fs";
import type { CheckPath, Decision } from "@asw/core";

export interface RootOptions {
  /** "inside" (the default) follows links that stay in a root; "deny" follows none. */
  symlinks?: "inside" | "deny";
  /** "deny" refuses to read or write a file that has a second name. Default: "allow". */
  hardLinks?: "allow" | "deny";
  /** Asked about the given name and the verified real path, both absolute. Anything but "allow" refuses. */
  checkPath?: CheckPath;
  /** More folders that paths, links and moves may reach. */
  extraRoots?: readonly string[];
  /** The largest file that is read or written. Default: 64 MiB. */
  maxFileBytes?: number;
  /** Copies ACLs and extended attributes to a file that takes another's place. Node cannot, so by default they are lost. */
  copyAttributes?: CopyAttributes;
}

/** Gets the descriptors of the old file and the new one. */
export type CopyAttributes = (from: number, to: number) => void;

export type Content = string | Uint8Array;

/**
 * Gives the new content, or undefined to leave the file alone. Runs again if another program wrote meanwhile, ten times
 * at most. It must not write the same file itself, since that write would wait for ever.
 */
export type Change = (current: Buffer) => Content | undefined | Promise<Content | undefined>;

/** Paths are absolute, or relative to `path`. */
export interface Root {
  /** The root's real path. */
  readonly path: string;
  readFile(path: string, options?: { maxBytes?: number }): Promise<Buffer>;
  /** Atomic; keeps the mode and creates parents. With `overwrite: false`, an existing file is EEXIST. */
  writeFile(path: string, content: Content, options?: { overwrite?: boolean }): Promise<void>;
  /** Reads, changes and writes an existing file, so that concurrent updates lose nothing. */
  updateFile(path: string, change: Change): Promise<void>;
  /** Creates parents too, and accepts a folder that exists. */
  mkdir(path: string): Promise<void>;
  /** Never overwrites. Creates parents. A link is moved itself. Across devices it copies and then removes. */
  rename(from: string, to: string): Promise<void>;
  /** A link is removed itself. A folder that holds anything needs `recursive`. If one entry is refused, none goes. */
  remove(path: string, options?: { recursive?: boolean }): Promise<void>;
  /** Follows links. */
  stat(path: string): Promise<Stats>;
  /** Every entry of one folder, sorted by name. */
  list(path?: string): Promise<Entry[]>;
  /** Everything under a folder, each folder before its entries and otherwise in the order of the disk, in constant memory. */
  walk(path?: string, options?: WalkOptions): AsyncGenerator<WalkEntry, void>;
  /** Ends unfinished walks and refuses further calls. */
  close(): Promise<void>;
}

export type EntryType = "file" | "directory" | "symlink" | "other";

export interface Entry {
  name: string;
  type: EntryType;
  size: number;
}

export interface WalkEntry {
  name: string;
  /** Relative to the root, with "/" between names; absolute in an extra root. */
  path: string;
  type: EntryType;
  /** What a link leads to. */
  targetType?: EntryType;
}

export interface WalkOptions {
  /** True leaves out the entry and all under it, with no warning. Links come here before they have a `targetType`. */
  skip?: (entry: WalkEntry) => boolean | Promise<boolean>;
  onWarning?: (warning: WalkWarning) => void;
  /** Also enter linked folders in the root, each through one link at most. Default: false. */
  followLinks?: boolean;
}

/** An entry that a walk left out. */
export interface WalkWarning {
  path: string;
  type: EntryType;
  /** "outside": a link out of the root. "refused": by `checkPath` or `symlinks`. "unreadable" includes dangling links. */
  kind: "outside" | "refused" | "loop" | "unreadable";
  message: string;
  /** For "outside" and "refused". */
  decision?: Decision;
}
