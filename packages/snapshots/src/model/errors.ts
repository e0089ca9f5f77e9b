import { codeOf, hasCode, messageOf } from "@asw/core/files";

type Code =
  "ERR_UNDO_STEP" | "ERR_UNDO_STORE" | "ERR_UNDO_BUSY" | "ERR_UNDO_TIMEOUT" | "ERR_UNDO_CHANGED" | "ERR_UNDO_GIT";

export class UndoError extends Error {
  override readonly name = "UndoError";
  readonly code: Code;

  constructor(code: Code, message: string) {
    super(message);
    this.code = code;
  }
}

const CAUSES: Readonly<Record<string, SaveError["why"]>> = {
  ENOSPC: "disk-full",
  EDQUOT: "disk-full",
  ERR_UNDO_BUSY: "busy",
  ERR_UNDO_TIMEOUT: "late",
  ERR_NO_LOCKS: "no-lock",
  ERR_UNDO_STORE: "damaged",
};

/** Nothing counts as saved for this call. The next call starts afresh. */
export class SaveError extends Error {
  override readonly name = "SaveError";
  readonly code = "ERR_UNDO_SAVE";
  readonly why: "disk-full" | "busy" | "late" | "no-lock" | "damaged" | "failed";

  constructor(cause: unknown) {
    const isFull = hasCode(cause, "ENOSPC", "EDQUOT");
    super(isFull ? `The disk that holds the undo store is full (${codeOf(cause)}).` : messageOf(cause), { cause });
    this.why = CAUSES[codeOf(cause) ?? ""] ?? "failed";
  }
}

export function tooLate(): UndoError {
  return new UndoError("ERR_UNDO_TIMEOUT", "Looking at the files took too long. What was read so far is kept.");
}

export function damagedRecord(file: string): UndoError {
  return new UndoError("ERR_UNDO_STORE", `The undo record ${file} is damaged. Delete it to go on without it.`);
}

export function damagedObject(hash: string): UndoError {
  return new UndoError(
    "ERR_UNDO_STORE",
    `The undo store is damaged: the object ${hash} is missing or has been altered.`,
  );
}
