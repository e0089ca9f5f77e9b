import type { EntryType } from "@asw/symlink-barrier";

/** Counted from 1; both ends are included. */
export interface LineRange {
  startLine?: number;
  endLine?: number;
}

export interface Edit {
  oldText: string;
  newText: string;
}

export interface FileInfo {
  type: EntryType;
  size: number;
  /** The permission bits. */
  mode: number;
  modified: Date;
  created: Date;
  accessed: Date;
}

export interface SearchOptions {
  /** Where to start. Default: the root. */
  path?: string;
  /** Globs to leave out. One without a slash matches at any depth. */
  exclude?: readonly string[];
  /** Whether to leave out what .gitignore files name. Default: true, but false for a scan. */
  gitignore?: boolean;
  signal?: AbortSignal;
}

export interface GlobOptions extends SearchOptions {
  /** Whether folders match too. */
  directories?: boolean;
  /** Default: 1,000. */
  limit?: number;
}

export interface GlobResult {
  /** Sorted. Relative to the root, or absolute outside it. */
  paths: string[];
  /** Whether the search stopped early, at its limit of results or of time. */
  truncated: boolean;
}

export interface GrepOptions extends SearchOptions {
  /** Search only the files that match. A glob without a slash matches at any depth. */
  glob?: string;
  ignoreCase?: boolean;
  /** Take the pattern as plain text. */
  literal?: boolean;
  /** Default: 500. */
  limit?: number;
}

export interface GrepMatch {
  path: string;
  line: number;
  text: string;
}

export interface GrepResult {
  matches: GrepMatch[];
  /** Whether the search stopped early, or left out a file for its size. */
  truncated: boolean;
}

export interface ScanOptions extends SearchOptions {
  onProgress?: (filesScanned: number) => void;
}

export interface ScanReport {
  secretFiles: string[];
  secrets: { path: string; line: number; kind: string }[];
  escapingLinks: string[];
  /** What could not be looked at. */
  skipped: { path: string; reason: string }[];
  filesScanned: number;
}

export interface PatchOptions {
  /** Where the patch's relative paths start. Default: the root. */
  cwd?: string;
  signal?: AbortSignal;
}

export interface PatchedFile {
  path: string;
  change: "created" | "modified" | "deleted" | "moved";
  /** Where a moved file was. */
  from?: string;
}

export interface PatchResult {
  /** In the patch's order. */
  files: PatchedFile[];
  /** What the model should know, such as how a deleted file can be restored. */
  notes?: string[];
}
