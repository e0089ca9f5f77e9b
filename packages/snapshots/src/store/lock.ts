import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { openLock } from "@asw/core/locks";
import { UndoError } from "../model/errors.js";
import { PRIVATE_FOLDER } from "./files.js";
import { placeOf } from "./places.js";

export const LOCK_FILE = "lock";

/** Runs `work` while nobody else writes to the store. The kernel frees the lock if its holder dies. */
export async function withStoreLock<T>(folder: string, deadline: number, work: () => T | Promise<T>): Promise<T> {
  mkdirSync(folder, { recursive: true, mode: PRIVATE_FOLDER });
  const file = join(folder, LOCK_FILE);
  const lock = openLock(file);
  try {
    const { identity } = placeOf(file);
    if (!(await lock.acquire(deadline - Date.now()))) {
      throw new UndoError("ERR_UNDO_BUSY", "Another process is still using the undo store.");
    }
    if (existsSync(file) && placeOf(file).identity === identity) return await work();
  } finally {
    lock.close();
  }
  // The store was purged meanwhile, and a lock on a file that is gone keeps nobody out.
  return withStoreLock(folder, deadline, work);
}
