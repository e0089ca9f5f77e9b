export interface StoreOptions {
  /** The real path of the folder whose files are saved. */
  root: string;
  /** Where the store lies. Default: a folder for this root under the user's state folder. */
  folder?: string;
  /** The size of the store, past which old steps go. Default: 2 GiB. */
  maxBytes?: number;
  /** The largest file that is saved. Default: 50 MiB. */
  maxFileBytes?: number;
  /** How long a step is kept. Default: 14. */
  keepDays?: number;
  /** Globs, as in .gitignore, of paths that are never saved. */
  exclude?: readonly string[];
  /** Real paths of logs that are neither saved nor reported, and nor are files named after them (`LOG.lock`). */
  logs?: readonly string[];
  /** How long one call may wait for the store and look at files. Default: a minute. */
  timeLimitMs?: number;
}

export interface SaveOptions<Info> {
  /** Names the save until `finish` or `abandon`, which another process may call. */
  key: string;
  /** Files and folders, relative to the root. "." is the whole tree. */
  paths: readonly string[];
  /** Any JSON, given back with the step. */
  info: Info;
  /** A session's next save suggests that `finish` may never come for its earlier ones. */
  session?: string;
  /** The action runs beside other work, for any length of time. */
  background?: boolean;
  /** The action may never run, for example because a person has yet to agree to it. */
  tentative?: boolean;
}

export interface SaveResult {
  /** The id of the step, if the action turns out to change anything. */
  id: string;
  /** What was left out at or under a path. */
  gapsUnder(path: string): Gap[];
}

/** Something that was not saved. */
export interface Gap {
  path: string;
  /** "tree-too-large" is a folder that is over the limits as a whole, or took too long. */
  why: "too-large" | "tree-too-large" | "rebuildable" | "excluded" | "unreadable" | "special";
}

export interface ChangedFile {
  /** Relative to the root, with "/" between names. */
  path: string;
  change: "created" | "modified" | "deleted";
  before?: FileVersion;
  after?: FileVersion;
}

export interface FileVersion {
  type: "file" | "symlink" | "directory" | "unsaved";
  mode?: number;
  /** Of a file: the SHA-256 of its content. */
  hash?: string;
  /** Of a link. */
  target?: string;
}

export interface RecordedStep<Info> {
  id: string;
  /** When the save was made, in ISO 8601. */
  time: string;
  info: Info;
  /** A folder is listed only if its mode changed, or nothing under it is listed. */
  files: ChangedFile[];
  /** Changes that may be somebody else's, since the step never finished or was open for long. */
  unconfirmed: ChangedFile[];
  /** What changed, or may have, and cannot be restored. */
  unsaved: string[];
  unfinished: boolean;
  undone: boolean;
  /** Of an undo: the steps that it took back in full. */
  undoes?: string[];
}

export interface Selection {
  /** One step's id. */
  step?: string;
  /** That step, and all after it. */
  since?: string;
}

export interface UndoOptions<Info> extends Selection {
  /** Restore only what lies at or under these, unconfirmed changes included. Relative to the root. */
  paths?: readonly string[];
  dryRun?: boolean;
  /** Also overwrite what has changed since. The undo saves it first. */
  force?: boolean;
  /** For the step that the undo itself becomes. */
  info: Info;
  /** Gets every path that is about to change. If it throws, nothing does. */
  beforeRestore?(paths: string[]): void | Promise<void>;
}

export interface UndoResult<Info> {
  /** The steps that were selected, oldest first. */
  steps: RecordedStep<Info>[];
  restored: string[];
  /** Without `force`, any of these stops the whole undo. With it, these are what could still not be restored. */
  conflicts: string[];
  /** The undo itself, if it changed anything. */
  step?: RecordedStep<Info>;
}
