// What the page's script gets. Every field has been checked, and every text is safe to show.

/** What vouches for an event: a signed checkpoint, only the hash chain, or nothing. */
export type Trust = "signed" | "chained" | "none";

/** "not run" is a request that was put off, to be asked about first. */
export type Result = "done" | "failed" | "unknown" | "dry run" | "not run";

/** One event of the log. */
export interface Entry {
  type: "decision" | "outcome" | "network" | "warning" | "other";
  /** The same for all events of one request. */
  request: number;
  /** Absent in a log that was never rotated. */
  part?: number;
  seq: number;
  time: number;
  trust: Trust;
  actor?: string;
  session?: string;
  turn?: string;

  kind?: string;
  subject?: string;
  /** What the command was given on its standard input. */
  input?: string;
  /** The log had room for only the start of the request. */
  truncated?: true;
  verdict?: "allow" | "ask" | "deny";
  rule?: string;
  reason?: string;
  approved?: boolean;
  remember?: string;
  hosts?: string[];

  result?: Result;
  /** The result in a few words, such as "failed: exit 2". */
  resultWords?: string;
  /** The command was seen to exit with 0. */
  hasExited?: true;
  /** Absent if nothing looked for changes. */
  changes?: Changes;
  /** The event's other fields, as names and values. */
  more?: [string, string][];
}

export interface Changes {
  files: FileChange[];
  /** How many more files changed than the log had room for. */
  moreFiles?: number;
  /** In words, such as "deleted branch topic". */
  git: string[];
  /** Undo did not look at the tree, so more may have changed. */
  isIncomplete?: true;
}

export interface FileChange {
  path: string;
  change: string;
  lines?: { added: number; removed: number };
  buildFolder?: string;
  /** "unsaved" cannot be restored, and "unconfirmed" may be somebody else's change. */
  doubt?: "unsaved" | "unconfirmed";
  undo?: UndoLine;
}

/** A command for the person's shell, and what it did in a dry run when the page was written. */
export interface UndoLine {
  /** Without the option that names the project. */
  command: string;
  effect: string;
}

/** How something can be taken back, or a sentence on why it cannot. */
export interface Undoable {
  undo?: UndoLine;
  whyNoUndo?: string;
}

/** What the project's undo store adds to the log. */
export interface Story {
  /** Ends each undo line, so that it means this project wherever it is run. */
  rootOption: string;
  steps: StoryStep[];
  turns: StoryTurn[];
  sessions: StorySession[];
  /** Sentences on what the store could not tell. */
  notices: string[];
}

export interface StoryStep extends Changes, Undoable {
  id: string;
  /** Absent if the log has no such request, as for a step in another worktree. */
  request?: number;
  time: number;
  actor?: string;
  session?: string;
  turnNumber?: number;
  kind?: string;
  subject?: string;
  background?: true;
  undone?: true;
  diff?: string;
}

export interface StoryTurn extends Undoable {
  number: number;
  /** The ids that the log knows it by. */
  ids: string[];
  session?: string;
  prompt?: string;
  start: number;
  /** When its last step began. */
  end: number;
  /** What its steps come to, taken together. */
  total: { files: number; added: number; removed: number };
  git: string[];
  undone?: "wholly" | "partly";
}

export interface StorySession extends Undoable {
  id: string;
  /** For each file that several of its steps changed, the line that takes back all of those changes. */
  fileLines: [path: string, line: UndoLine][];
}
