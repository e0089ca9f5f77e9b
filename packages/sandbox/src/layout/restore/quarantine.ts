import { closeSync, cpSync, mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { show } from "@asw/core";
import { entryAt } from "@asw/core/files";
import { heldPath, hold, unlockHeld } from "../paths.js";

/** A change to a protected path that had to be taken back. */
export interface Reverted {
  path: string;
  reason: string;
  /** It was only reported, since a person may have made it. */
  wasLeft?: true;
}

interface Options {
  /** Makes the former entry again. */
  putBack?: (entry: string) => void;
  /** A descriptor of the folder that holds the entry, wherever that is now. */
  parent?: number;
}

/** Moves what is at a path to quarantine. A failure is reported too. */
export function revert(path: string, quarantine: string, { putBack, parent }: Options = {}): Reverted[] {
  let held: number | undefined;
  try {
    // It acts through a descriptor, so that no link can turn this on a file outside.
    held = parent ?? hold(dirname(path));
    const folder = heldPath(held, dirname(path));
    unlockHeld(folder);
    const entry = join(folder, basename(path));
    const kept = entryAt(entry) && moveAway(entry, quarantine);
    putBack?.(entry);
    const steps = [kept && `moved to ${kept}`, putBack && "put back as it was"].filter(Boolean).join(" and ");
    return steps ? [{ path, reason: `${show(path)} is protected, so it was ${steps}.` }] : [];
  } catch (error) {
    return [{ path, reason: `${show(path)} is protected, but undoing its change failed: ${error}` }];
  } finally {
    if (held !== undefined && parent === undefined) closeSync(held);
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
