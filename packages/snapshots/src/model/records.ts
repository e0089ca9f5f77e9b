// What the store keeps as JSON. A change to any of this, to `Entry` or to a listing needs a new version and a migration.

import type { FolderEntry, State } from "./entry.js";
import type { ChangedFile, Commit, Eviction } from "./types.js";

export const VERSION = 2;

/** state.json */
export interface StoreState {
  version: number;
  /** The project's main folder. */
  project: Place;
  /** Where each of the project's folders was last seen, by its identity. */
  places: Record<string, string>;
  keepDays: number;
  /** Goes up by one with each look at files, and so puts the looks of all processes in order. */
  clock: number;
  lastStep: number;
  lastTurn: number;
  /** The latest steps that ended after a later one had begun, so that this one need not search for them. */
  lateSteps: Pick<StepRecord, "id" | "closed">[];
  /** The latest look at each root and git folder, which spares the next one from reading unchanged files. */
  trees: Record<string, Tree>;
  /** The latest answers from git, each with a digest of the files that it was read from. */
  git: Record<string, { files: string; hash: string }>;
  /** The names of the pack files, so that a missing one is noticed. */
  packs: string[];
  /** The gaps that an action has gone ahead with. */
  knownGaps: string[];
  evictions: (Eviction & { isReported?: true })[];
  /** The identities of the stores of version 1 whose records are here in full. */
  imported: string[];
  bytes: number;
  prunedAt: number;
  bytesAfterPruning: number;
}

export interface Tree {
  entry: FolderEntry;
  /** The globs that were left out. */
  exclude: string;
  isWhole: boolean;
  time: number;
}

/** A folder, with what tells it from others after it has been renamed. */
export interface Place {
  path: string;
  identity?: string;
}

/** The paths that were looked at, and what was there. One lies under another only where that other left it out. */
export type Parts = [path: string, state: State][];

/** turns/KEY.json. It gets `number` and `firstStep` with its first save. */
export interface TurnRecord {
  id?: string;
  prompt?: string;
  time: number;
  number?: number;
  firstStep?: number;
}

/** What a save and its step have in common. */
export interface Origin {
  id: number;
  /** The clock at the look before the action. */
  opened: number;
  time: number;
  root: Place;
  project: Place;
  info: unknown;
  session?: string;
  turn?: TurnRecord;
  background?: boolean;
  /** Set if the action is an undo. */
  undoes?: number[];
  /** The identity of the store of version 1 that it came from. */
  importedFrom?: string;
}

/** saves/KEY.json, and lapsed-saves/KEY.json once it seems that the action's end will not be reported. */
export interface Save extends Origin {
  key: string;
  tentative?: boolean;
  /** The paths that were asked for. */
  named: string[];
  exclude: readonly string[];
  before: Parts;
  checkouts: Checkout[];
  newGaps: string[];
}

/** A repository or one of its linked worktrees, as git told it. */
export interface Checkout {
  gitFolder: string;
  commonFolder: string;
  /** Its files lie outside the root, so its `HEAD` and index are somebody else's. */
  isForeign: boolean;
  /** The hashes of objects that each map names to values. Missing if git could not read it. */
  values?: string[];
}

export interface Difference {
  path: string;
  before: State;
  after: State;
}

export interface Change extends Difference {
  /** The clock when `before` was seen, and when `after` was. */
  from: number;
  to: number;
  /** "may-be-edited": the step's, but perhaps changed again unseen. "unconfirmed": perhaps not the step's at all. */
  doubt?: "may-be-edited" | "unconfirmed";
  /** The git folder that it lies in. A value in git's terms has the path `GIT_FOLDER//NAME`. */
  gitFolder?: string;
  lines?: ChangedFile["lines"];
  commits?: { added: Commit[]; dropped: Commit[] };
}

/** history/HUNDREDS/ID.json */
export interface StepRecord extends Origin {
  /** The clock at the look after the action. */
  closed: number;
  endTime: number;
  unfinished: boolean;
  /** A path has several if other steps changed it in between. */
  changes: Change[];
  unsaved: string[];
  /** Content that was not saved has gone, so what the step created may be all that is left of it. */
  hasLoss: boolean;
  /** The object folders of the repositories that changed, as they were, since git may prune what it no longer needs. */
  gitObjects: Parts;
}
