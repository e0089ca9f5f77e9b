import type { Request } from "../judge/requests.js";

export interface StepFile {
  /** Relative to the root, with "/" between names. One in another worktree may start with "../". */
  path: string;
  change: "created" | "modified" | "deleted";
}

/** One request that changed files. */
export interface Step {
  id: string;
  /** When it began, in ISO 8601. */
  time: string;
  actor?: string;
  session?: string;
  /** The turn's id. */
  turn?: string;
  /** The turn's number, as `asw changes` shows it. */
  turnNumber?: number;
  /** The start of the turn's prompt, redacted. */
  prompt?: string;
  /** A subagent. */
  agent?: string;
  /** The workspace's method, or the host's tool. */
  op?: string;
  /** Redacted, as in the log. */
  request: Request | { kind: "undo" };
  /** A folder is listed only if its mode changed, or nothing under it is listed. */
  files: StepFile[];
  /** What it did to a repository, in words such as "deleted branch topic". */
  git?: string[];
  /** What changed, or may have, and cannot be restored. "." means that the tree was too large to look at. */
  unsaved: string[];
  /** Changes that may be a person's, since the step ran in the background or never finished. Only `paths` restores them. */
  unconfirmed?: StepFile[];
  /** The end of the action has not been reported. */
  unfinished?: true;
  background?: true;
  undone?: true;
  /** Of an undo: the steps that it took back in full. */
  undoes?: string[];
}

/** Give at most one. With none, it is this workspace's last step that is neither an undo nor undone. */
export interface DiffOptions {
  step?: string;
  /** A step's id, an age such as "1h", or a time: the steps from then on. */
  since?: string | Date;
  /** A turn's number, its id or the start of its id. `true` is this workspace's last turn. */
  turn?: number | string | true;
  /** A session's id or the start of it. `true` is this workspace's session. */
  session?: string | true;
}

/** Here they narrow each other, and with none the steps of every session are listed. */
export type ChangesOptions = DiffOptions;

export interface UndoOptions extends DiffOptions {
  /** Restore only what lies at or under these. Absolute, or relative to the root. */
  paths?: readonly string[];
  dryRun?: boolean;
  /** Also overwrite what has changed since. The undo saves that first, so it can be brought back. */
  force?: boolean;
  /** Restore what has no conflict, and leave the rest as it is. */
  skipConflicts?: boolean;
}

export interface UndoResult {
  restored: string[];
  /** What has changed since and cannot be merged. Without `force` or `skipConflicts`, nothing is restored if there is any. */
  conflicts: string[];
  /** Why nothing was restored, if there was a step to undo and no conflict. */
  reason?: string;
}
