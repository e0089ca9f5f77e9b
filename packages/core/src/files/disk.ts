// Looks at the disk. What cannot be looked at cannot be used or passed through either, so errors count as "not there".
import {
  closeSync,
  constants,
  type Dirent,
  fstatSync,
  lstatSync,
  openSync,
  readdirSync,
  readFileSync,
  type Stats,
  statSync,
} from "node:fs";

/** Of a link, the link itself. */
export function entryAt(path: string): Stats | undefined {
  return attempt(() => lstatSync(path, { throwIfNoEntry: false }));
}

/** Follows links. */
export function statOf(path: string): Stats | undefined {
  return attempt(() => statSync(path, { throwIfNoEntry: false }));
}

/** Follows links. */
export function isFolder(path: string): boolean {
  return statOf(path)?.isDirectory() === true;
}

/** Milliseconds since the last write. What is not there counts as very old. */
export function ageOf(path: string): number {
  return Date.now() - (statOf(path)?.mtimeMs ?? 0);
}

/** A regular file's bytes, for a guard's own use and never for the agent. Undefined if it is too large. */
export function readRegularFile(path: string, maxBytes: number): Buffer | undefined {
  const fits = (stats: Stats | undefined): boolean => stats?.isFile() === true && stats.size <= maxBytes;
  if (!fits(statOf(path))) return undefined;
  return attempt(() => {
    // It may have become a FIFO since, and opening one would block.
    const fd = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
    try {
      return fits(fstatSync(fd)) ? readFileSync(fd) : undefined;
    } finally {
      closeSync(fd);
    }
  });
}

export function entriesOf(folder: string): Dirent[] {
  return attempt(() => readdirSync(folder, { withFileTypes: true })) ?? [];
}

export function attempt<T>(look: () => T): T | undefined {
  try {
    return look();
  } catch {
    return undefined;
  }
}
