// Every path that the store gives back is relative to its `root`, with "/" between names. A path in another worktree
// of the project starts with "../".

export interface StoreOptions {
  /** The real path of the folder whose files are saved. */
  root: string;
  /** The folder with all of asw's state. Default: the user's. */
  stateDir?: string;
  /** Where the store lies. Default: one folder under `stateDir` for the project, shared by its worktrees. */
  folder?: string;
  /** The user's home folder, which is never saved as a whole. Default: this process's. */
  home?: string;
  /** Where git is looked for. Default: this process's environment. */
  env?: Readonly<Record<string, string | undefined>>;
  /** The size of the store, past which old versions go. Default: 2 GiB. */
  maxBytes?: number;
  /** The largest file that is saved. Default: 1 GiB. */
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
  /** Files, folders and git folders. "." is the whole tree with its repository; list what the action names beside it. */
  paths: readonly string[];
  /** Any JSON, given back with the step. */
  info: Info;
  /** A session's next save suggests that `finish` may never come for its earlier ones. */
  session?: string;
  /** The id of the turn. Default: the session's latest `beginTurn`, or else one turn for the whole session. */
  turn?: string;
  /** The action runs beside other work. It claims only the paths that it names, and other changes are unconfirmed. */
  background?: boolean;
  /** The action may never run, for example because a person has yet to agree to it. */
  tentative?: boolean;
}

export interface SaveResult {
  /** The id of the step, if the action turns out to change anything. */
  id: string;
  /** What was left out at or under a path. */
  gapsUnder(path: string): Gap[];
  /** What is too large or unreadable, and was not so in any save whose action went ahead. */
  newGaps: Gap[];
  /** What has gone early to make room, and has not been reported yet. */
  evictions: Eviction[];
  /** Set if the whole tree was looked at. */
  tree?: WalkedTree;
}

/** The names that a look at the tree came across, so that a caller need not walk it again. These paths are absolute. */
export interface WalkedTree {
  /** Each folder that was entered, with the names in it. */
  folders: ReadonlyMap<string, readonly string[]>;
  /** The folders that were not entered, such as `node_modules`. */
  skipped: readonly string[];
}

/** Something that was not saved. */
export interface Gap {
  path: string;
  /** "tree-too-large" is a home folder, or a folder that is over the limits as a whole. */
  why: "too-large" | "tree-too-large" | "rebuildable" | "excluded" | "unreadable" | "special";
  /** Of a file that is too large. */
  size?: number;
}

/** Something that went before `keepDays` were over, because the store was full. */
export interface Eviction {
  step: string;
  /** The large file whose earlier version went. Without it, the whole step went, and all before it. */
  path?: string;
}

export interface Progress {
  files: number;
  totalFiles: number;
  bytes: number;
  totalBytes: number;
}

export interface PrepareOptions {
  onProgress?(progress: Progress): void;
  /** What has been saved by then is kept. */
  signal?: AbortSignal;
}

export interface TurnOptions {
  session: string;
  /** Default: a new id. */
  turn?: string;
  /** It is stored as given, so redact it first. */
  prompt?: string;
}

/** The work that followed one prompt. */
export interface Turn {
  /** Counts up through the project's history. */
  number: number;
  id?: string;
  prompt?: string;
  /** When it began, in ISO 8601. */
  time: string;
}

export interface ChangedFile {
  path: string;
  change: "created" | "modified" | "deleted";
  before?: FileVersion;
  after?: FileVersion;
  /** Not counted for binary or very large files. */
  lines?: { added: number; removed: number };
}

export interface FileVersion {
  type: "file" | "symlink" | "directory" | "unsaved";
  mode?: number;
  /** Of a file: the SHA-256 of its content. */
  hash?: string;
  size?: number;
  /** The content has gone to make room. */
  evicted?: true;
  /** Of a link. */
  target?: string;
}

export interface Commit {
  id: string;
  subject: string;
  /** Of a branch's commit: when it was made, in milliseconds since 1970, to the second. */
  time?: number;
}

/** A change to a repository, whose git folder is `repository`. Where `before` or `after` is missing, nothing was there. */
export type GitChange = { repository: string } & (
  | {
      kind: "ref";
      /** In full, as in "refs/heads/main". */
      name: string;
      before?: string;
      after?: string;
      /** The commits that a branch gained and lost, newest first, and at most 20 of each. */
      added: Commit[];
      dropped: Commit[];
    }
  /** Each side is the full name of a branch, or a commit's id. */
  | { kind: "head"; before?: string; after?: string }
  | { kind: "stash"; added: Commit[]; dropped: Commit[] }
  /** The paths are as git names them. */
  | { kind: "index"; paths: string[] }
  | { kind: "repository"; change: "created" | "deleted" }
  /** Anything else in the git folder, by its first name there: "config", "hooks", "MERGE_HEAD", "objects". */
  | { kind: "data"; names: string[] }
);

export interface RecordedStep<Info> {
  id: string;
  /** When the save was made, in ISO 8601. */
  time: string;
  /** When its changes were recorded. */
  endTime: string;
  /** The real path, as it is today, of the folder or worktree in which the step was made. */
  root: string;
  session?: string;
  /** An undo has none. */
  turn?: Turn;
  info: Info;
  /** Never a path in a git folder. A folder is listed only if its mode changed, or nothing under it is listed. */
  files: ChangedFile[];
  git: GitChange[];
  /** Changes that may be somebody else's, since the step ran in the background, never finished or was open for long. */
  unconfirmed: ChangedFile[];
  /** What changed, or may have, and cannot be restored. */
  unsaved: string[];
  background: boolean;
  unfinished: boolean;
  undone: boolean;
  /** Of an undo: the steps that it took back in full. */
  undoes?: string[];
  /** Only from `finish`: as in `SaveResult`. */
  evictions?: Eviction[];
}

/** Give one of `step`, `steps`, `since`, `turn` and `session`. With none, it is the last step that can be undone. */
export interface Selection {
  /** One step's id. */
  step?: string;
  steps?: readonly string[];
  /** A step's id or a time: that step, and all after it. */
  since?: string | Date;
  /** A turn's number, its id or the start of its id. `true` is the last turn with something left to undo. */
  turn?: number | string | true;
  /** A session's id or the start of it. `true` is the last session with something left to undo. */
  session?: string | true;
  /** Considers only the steps of the session with exactly this id, unless ids or `session` name others. */
  ownSession?: string;
}

/** Here, selections narrow each other, and with none every step is listed. */
export interface ListOptions extends Selection {
  /** Only the steps of the latest so many turns. Older records are not read. */
  lastTurns?: number;
  /** Is told of each record that cannot be read. Without it, such a record is an error. */
  onDamaged?(file: string): void;
}

export interface UndoOptions<Info> extends Selection {
  /** Restore only what lies at or under these, unconfirmed changes included. */
  paths?: readonly string[];
  dryRun?: boolean;
  /** Also overwrite what has changed since. The undo saves it first. */
  force?: boolean;
  /** Restore what has no conflict, and leave the rest. */
  skipConflicts?: boolean;
  /** For the step that the undo itself becomes. */
  info: Info;
  /** Gets every path that is about to change, git folders included. If it throws, nothing does. */
  beforeRestore?(paths: string[]): void | Promise<void>;
}

export interface PlannedFile {
  path: string;
  /** "merge" takes back the steps' lines and keeps later edits to other lines. */
  action: "delete" | "overwrite" | "bring-back" | "merge";
}

export interface Conflict {
  /** A file, or a git folder. */
  path: string;
  /** In a git folder: a ref's full name, "HEAD" or "index". */
  git?: string;
  /**
   * - "changed": it has changed since, and cannot be merged.
   * - "unconfirmed": the step's end was not seen, so this may hold somebody else's work.
   * - "last-copy": it may be all that is left of something that was not saved.
   * - "not-saved": its earlier content was evicted, or is damaged.
   * - "moved-on": the ref or repository is no longer where the step left it.
   * - "busy": git holds a lock there.
   */
  why: "changed" | "unconfirmed" | "last-copy" | "not-saved" | "moved-on" | "busy";
  /** Whether `force` would overcome it. */
  forceable: boolean;
}

export interface UndoResult<Info> {
  /** The steps that were selected, oldest first. */
  steps: RecordedStep<Info>[];
  /** The paths of `plan`, and the git folders of `git`. Empty if a conflict stopped the undo. */
  restored: string[];
  /** What the undo does to files, or would do if no conflict stopped it. */
  plan: PlannedFile[];
  /** The steps' changes to git that it takes back, likewise. */
  git: GitChange[];
  /** The paths of `conflictDetails`. Any of them stops the whole undo, unless `force` or `skipConflicts` is set. */
  conflicts: string[];
  conflictDetails: Conflict[];
  /** Why `restored` is empty. No step is marked as undone then. */
  nothing?: "no-step" | "conflicts" | "not-saved" | "unconfirmed" | "already-as-before";
  /** The undo itself, if it changed anything. */
  step?: RecordedStep<Info>;
}

export interface StoreCheck {
  folder: string;
  bytes: number;
  steps: number;
  /** Files whose record cannot be read. */
  damagedRecords: string[];
  /** Earlier versions that a step needs, and that are missing or altered. */
  damagedFiles: { step: string; path: string }[];
  /** How many objects of the latest snapshot are missing or altered. The next look saves them again. */
  damagedInSnapshot: number;
  /** The latest early evictions. */
  evictions: Eviction[];
  /** Whether the tree has been saved as a whole. */
  hasSnapshot: boolean;
  /** Why no save can work, such as a lock that cannot be loaded. */
  failure?: string;
}

export interface StoreSummary {
  folder: string;
  /** The project's folder, where it was last seen. Missing if the store does not say. */
  project?: string;
  /** None of the project's folders is where it was last seen, nor beside that under another name. */
  gone: boolean;
  bytes: number;
}
