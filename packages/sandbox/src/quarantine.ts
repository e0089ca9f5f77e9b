import { chmodSync, closeSync, cpSync, fstatSync, mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { hold } from "./paths.js";

/** Acts through the held parent, so that no link can turn this on a file outside. */
export function inParent(path: string, action: (entry: string) => void): void {
  reopen(dirname(path));
  const parent = hold(dirname(path));
  try {
    action(`/proc/self/fd/${parent}/${basename(path)}`);
  } finally {
    closeSync(parent);
  }
}

/** Renamed first: that disarms it at once, even if it turns out that it cannot be copied or removed. */
export function moveAway(entry: string, quarantine: string): string {
  const disarmed = `${entry}.blocked-${process.hrtime.bigint()}`;
  renameSync(entry, disarmed);
  mkdirSync(quarantine, { recursive: true, mode: 0o700 });
  const kept = join(mkdtempSync(`${quarantine}/`), basename(entry));
  cpSync(disarmed, kept, { recursive: true, verbatimSymlinks: true });
  rmSync(disarmed, { recursive: true });
  return kept;
}

/** Gives the owner back all rights to a folder. */
export function reopen(folder: string): void {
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
