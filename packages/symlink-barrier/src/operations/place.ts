import { closeSync, linkSync, lstatSync, mkdirSync, openSync, renameSync, rmdirSync, unlinkSync } from "node:fs";
import { hasCode } from "@asw/core/files";
import { ioError } from "../base/errors.js";
import type { EntryType } from "../base/types.js";

/** A name for work in progress. It need not be secret: it is only ever created exclusively. */
export function temporaryName(): string {
  return `.asw-${process.pid}-${Math.random().toString(36).slice(2)}.tmp`;
}

/** Renames, or fails with EEXIST. Node has no RENAME_NOREPLACE, so the new name is claimed by a call that has. */
export function renameExclusive(from: string, to: string, type: EntryType): void {
  if (type === "file" && tryLink(from, to)) {
    undoOnError(
      () => unlinkSync(from),
      () => unlinkSync(to),
    );
  } else if (type !== "directory") {
    closeSync(openSync(to, "wx", 0o600));
    undoOnError(
      () => renameSync(from, to),
      () => unlinkSync(to),
    );
  } else if (process.platform === "win32") {
    // Windows renames no folder over another, not even an empty one.
    if (lstatSync(to, { throwIfNoEntry: false })) throw ioError("EEXIST", "rename", to);
    renameSync(from, to);
  } else {
    mkdirSync(to, 0o700);
    undoOnError(
      () => renameSync(from, to),
      () => rmdirSync(to),
    );
  }
}

/** False where hard links cannot be made: on FAT, or to another user's file. */
function tryLink(from: string, to: string): boolean {
  try {
    linkSync(from, to);
    return true;
  } catch (error) {
    if (hasCode(error, "EEXIST", "EXDEV", "ENOENT")) throw error;
    return false;
  }
}

function undoOnError(step: () => void, undo: () => void): void {
  try {
    step();
  } catch (error) {
    undo();
    throw error;
  }
}
