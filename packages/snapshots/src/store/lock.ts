import { closeSync, openSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { failure } from "../errors.js";

export const LOCK_FILE = "lock";
const RETRY_MS = 5;

/** Runs `work` while nobody else uses the store. The kernel frees the lock if its holder dies. */
export async function withStoreLock<T>(folder: string, deadline: number, work: () => T | Promise<T>): Promise<T> {
  // A native addon cannot be bundled, and a request that only reads should not pay for loading it.
  const { tryLock } = createRequire(import.meta.url)("fs-native-extensions") as { tryLock(fd: number): boolean };
  const fd = openSync(join(folder, LOCK_FILE), "a+", 0o600);
  try {
    // Polls, because a blocking wait cannot be given up.
    while (!tryLock(fd)) {
      if (Date.now() >= deadline) throw failure("ERR_UNDO_TIMEOUT", "Another process is still using the undo store.");
      await setTimeout(RETRY_MS);
    }
    return await work();
  } finally {
    closeSync(fd);
  }
}
