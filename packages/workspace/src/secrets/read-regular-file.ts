import { closeSync, constants, fstatSync, openSync, readFileSync, type Stats, statSync } from "node:fs";

/** A regular file's bytes, for the guard's own eyes only. Undefined if it is too large or cannot be read. */
export function readRegularFile(path: string, maxBytes: number): Buffer | undefined {
  const fits = (stats: Stats | undefined): boolean => stats?.isFile() === true && stats.size <= maxBytes;
  if (!fits(statOf(path))) return undefined;
  try {
    // It may have become a FIFO since.
    const fd = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
    try {
      return fits(fstatSync(fd)) ? readFileSync(fd) : undefined;
    } finally {
      closeSync(fd);
    }
  } catch {
    return undefined;
  }
}

export function statOf(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}
