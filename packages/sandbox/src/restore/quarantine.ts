import { chmodSync, closeSync, cpSync, fstatSync, mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { entryAt, show } from "@asw/core/internal";
import { hold } from "../paths.js";

/** A change to a protected path that had to be taken back. */
export interface Reverted {
  path: string;
  reason: string;
}

/** Moves what is at a path to quarantine, and lets `putBack` make the former entry. A failure is reported too. */
export function revert(path: string, quarantine: string, putBack?: (entry: string) => void): Reverted[] {
  try {
    const steps = inParent(path, (entry) => {
      const kept = entryAt(entry) && moveAway(entry, quarantine);
      putBack?.(entry);
      return [kept && `moved to ${kept}`, putBack && "put back as it was"].filter(Boolean).join(" and ");
    });
    return steps ? [{ path, reason: `${show(path)} is protected, so it was ${steps}.` }] : [];
  } catch (error) {
    return [{ path, reason: `${show(path)} is protected, but undoing its change failed: ${error}` }];
  }
}

/** Gives the owner back all rights to a folder. */
export function unlock(folder: string): void {
  try {
    const fd = hold(folder);
    try {
      const { mode } = fstatSync(fd);
      if ((mode & 0o700) !== 0o700) chmodSync(`/proc/self/fd/${fd}`, mode | 0o700);
    } finally {
      closeSync(fd);
    }
  } catch {
    // Then it is not ours, and neither was it the command's.
  }
}

/** Acts through the held parent, so that no link can turn this on a file outside. */
function inParent<T>(path: string, action: (entry: string) => T): T {
  unlock(dirname(path));
  const parent = hold(dirname(path));
  try {
    return action(`/proc/self/fd/${parent}/${basename(path)}`);
  } finally {
    closeSync(parent);
  }
}

/** Returns the new place. The entry is renamed first, so that it has no effect even if it cannot be moved. */
function moveAway(entry: string, quarantine: string): string {
  const renamed = `${entry}.blocked-${process.hrtime.bigint()}`;
  renameSync(entry, renamed);
  mkdirSync(quarantine, { recursive: true, mode: 0o700 });
  const kept = join(mkdtempSync(`${quarantine}/`), basename(entry));
  cpSync(renamed, kept, { recursive: true, verbatimSymlinks: true });
  rmSync(renamed, { recursive: true });
  return kept;
}
