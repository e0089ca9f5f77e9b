import type { TreeEntry } from "@asw/core/files";

/** A path as `find` would print it. `entry` is missing for a starting folder. */
export interface Candidate extends Partial<TreeEntry> {
  path: string;
  depth: number;
}

/** The paths that `find` or a similar program yields. They are only listed if something is done to them. */
export interface Found {
  cwd: string;
  folders: readonly string[];
  /** Globs of which a path's name must match one. Empty if any name will do. */
  names: readonly string[];
  /** Whether the program picks by something other than names, such as age or content. */
  selective: boolean;
  /** Whether `select` is the program's own test, rather than a generous guess. */
  exact: boolean;
  select(candidate: Candidate): { yields: boolean; prunes: boolean };
  /** What was done to each path since, such as `${file%.c}`. */
  rename?: (path: string) => string;
}
