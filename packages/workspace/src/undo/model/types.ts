// The history as a person reads it. `asw changes` and the report page both show this model.
import type { Step, StepFile } from "../types.js";

export interface FileChange extends StepFile {
  /** Not counted for binary and very large files. */
  lines?: { added: number; removed: number };
  /** Of a created file: the deleted one that had the same content. Show the two as one move. */
  movedFrom?: string;
  /** The folder of build output that it lies in, such as "dist". Show such a folder as one line. */
  buildFolder?: string;
}

export interface DetailedStep extends Step {
  files: FileChange[];
}

/** The work that followed one prompt. An undo belongs to no prompt, so it is an entry of its own with one step. */
export interface Turn {
  /** What `asw undo --turn` takes. An undo has none. */
  number?: number;
  /** The start of the prompt, redacted. Missing where the host does not tell. */
  prompt?: string;
  /** When it began, in ISO 8601. */
  time: string;
  actor?: string;
  session?: string;
  /** Oldest first. */
  steps: DetailedStep[];
  /** What the steps come to, taken together. */
  files: FileChange[];
  /** In words, such as "deleted branch topic". */
  git: string[];
  /** What changed, or may have, and cannot be restored. */
  unsaved: string[];
  /** Changes that may be a person's. */
  unconfirmed: StepFile[];
  undone?: "wholly" | "partly";
}
