import * as fs from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { attempt, entriesOf, entryAt, hasCode } from "@asw/core/files";

export const PRIVATE_FILE = 0o600;
export const PRIVATE_FOLDER = 0o700;

/**
 * Sets a file's modification time, in seconds, to its size. Any later write or cut breaks that, so one `stat` tells
 * that the file is as the store left it. A broken seal only means that the content has to be checked.
 */
export function seal(file: string): void {
  const { size } = fs.statSync(file);
  attempt(() => fs.utimesSync(file, new Date(), size));
}

export function isSealed(file: string): boolean {
  const stats = entryAt(file);
  return stats !== undefined && stats.mtimeMs === stats.size * 1000;
}

export function breakSeal(file: string): void {
  attempt(() => fs.utimesSync(file, new Date(), new Date()));
}

/** Waits until files and folders are on the disk. All at once, so that they can share one write of the disk's journal. */
export async function flush(paths: Iterable<string>): Promise<void> {
  const pending = [...new Set(paths)];
  const work = async (): Promise<void> => {
    for (let path = pending.pop(); path !== undefined; path = pending.pop()) {
      const fd = fs.openSync(path, "r");
      try {
        await promisify(fs.fsync)(fd);
      } catch (error) {
        // Some file systems cannot flush a folder.
        if (!hasCode(error, "EINVAL", "ENOTSUP")) throw error;
      } finally {
        fs.closeSync(fd);
      }
    }
  };
  await Promise.all([work(), work(), work(), work()]);
}

export function namesOf(folder: string): string[] {
  return ifThere(() => fs.readdirSync(folder)) ?? [];
}

/** Undefined if the file is missing. Any other error is thrown. */
export function ifThere<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (hasCode(error, "ENOENT", "ENOTDIR")) return undefined;
    throw error;
  }
}

export function withFile<T>(file: fs.PathLike, flags: string | number, use: (fd: number) => T): T {
  const fd = fs.openSync(file, flags, PRIVATE_FILE);
  try {
    return use(fd);
  } finally {
    fs.closeSync(fd);
  }
}

/** Fewer bytes if the file ends before that. */
export function readAt(fd: number, position: number, length: number): Buffer {
  const bytes = Buffer.allocUnsafe(length);
  return bytes.subarray(0, fs.readSync(fd, bytes, 0, length, position));
}

export function writeAt(fd: number, position: number, bytes: Buffer): void {
  for (let done = 0; done < bytes.length; ) done += fs.writeSync(fd, bytes, done, bytes.length - done, position + done);
}

/** The room that a file takes, which for a sparse one is less than its size. */
export function bytesOnDisk(stats: fs.Stats | undefined): number {
  return stats ? Math.min(stats.size, stats.blocks * 512) : 0;
}

/** The room that all the files under a folder take; 0 if there is none. */
export function storeSize(folder: string): number {
  return entriesOf(folder).reduce((total, entry) => {
    const path = join(folder, entry.name);
    return total + (entry.isDirectory() ? storeSize(path) : bytesOnDisk(entryAt(path)));
  }, 0);
}
