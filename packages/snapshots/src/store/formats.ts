// What the store keeps as JSON. A change to any of this, or to `Entry`, needs a new version and a migration.

import type { Difference, Parts } from "../snapshot.js";

export const VERSION = 1;

/** state.json */
export interface StoreState {
  version: number;
  root: string;
  keepDays: number;
  /** Goes up by one with each look at files, and so puts the looks of all processes in order. */
  clock: number;
  /** The latest look at the whole tree and at git folders, which spares the next one from reading unchanged files. */
  latest: Parts;
  /** The options that `latest` was made with. */
  settings: string;
  /** Until when the root counts as too large, so that not every request has to find that out again. */
  tooLargeUntil?: number;
  bytes: number;
  prunedAt: number;
  bytesAfterPruning: number;
}

/** open/KEY.json, and lapsed/KEY.json once it seems that the action's end will not be reported. */
export interface Save {
  /** The clock when it was made. */
  id: number;
  key: string;
  time: number;
  info: unknown;
  session?: string;
  background?: boolean;
  tentative?: boolean;
  /** The paths that were asked for. */
  named: string[];
  before: Parts;
  /** Set if the action is an undo. */
  undoes?: number[];
}

export interface Change extends Difference {
  /** The clock when `before` was seen, and when `after` was. */
  from: number;
  to: number;
  /** "may-be-edited": the step's, but perhaps changed again unseen. "unconfirmed": perhaps not the step's at all. */
  doubt?: "may-be-edited" | "unconfirmed";
}

/** steps/ID-CLOSED.json */
export interface StepRecord extends Pick<Save, "id" | "time" | "info" | "undoes"> {
  /** The clock at the look after the action. */
  closed: number;
  unfinished?: boolean;
  /** A path has several if other steps changed it in between. */
  changes: Change[];
  unsaved: string[];
  /** The object folders of the repositories that changed, as they were, since git may prune what it no longer needs. */
  gitObjects: Parts;
}
