import { closeSync, read, readSync, type Stats } from "node:fs";
import { promisify } from "node:util";
import { ioError, refusal, tooLarge } from "../base/errors.js";
import { type Pin, withPinAsync } from "../pins/pin.js";
import { pinForReading } from "../reach/reach.js";
import type { Scope } from "../reach/scope.js";

/** Up to this size, a call takes less time than a trip to the thread pool. */
export const INLINE_BYTES = 64 * 1024;

/** No byte is read until the file that was opened has itself been admitted. */
export function readFile(scope: Scope, given: string, maxBytes = scope.maxFileBytes): Promise<Buffer> {
  return withPinAsync(pinForReading(scope, given), (file) => {
    assertUsable(scope, file.stats, given);
    return readPinned(file, given, Math.min(maxBytes, scope.maxFileBytes));
  });
}

export function assertUsable(scope: Scope, stats: Stats, given: string): void {
  if (stats.isDirectory()) throw ioError("EISDIR", "open", given);
  // Links were resolved before, so this one is new.
  if (stats.isSymbolicLink()) throw refusal("path.changed", given);
  if (!stats.isFile()) throw refusal("file.special", given);
  if (stats.nlink > 1 && !scope.allowsHardLinks) throw refusal("path.hardlink", given);
}

export async function readPinned(file: Pin, given: string, limit: number): Promise<Buffer> {
  const { size } = file.stats;
  if (size > limit) throw tooLarge(given, limit);
  const fd = file.open();
  try {
    // The spare byte shows a file that has grown, or one in /proc, whose size is given as 0.
    let buffer = Buffer.allocUnsafeSlow(size + 1);
    let length = 0;
    for (;;) {
      const room = buffer.length - length;
      const count =
        room <= INLINE_BYTES
          ? readSync(fd, buffer, length, room, null)
          : (await promisify(read)(fd, buffer, length, room, null)).bytesRead;
      length += count;
      if (length > limit) throw tooLarge(given, limit);
      if (count === 0 || length === size) return buffer.fill(0, length).subarray(0, length);
      if (length === buffer.length) buffer = Buffer.concat([buffer], Math.min(2 * length + 4096, limit + 1));
    }
  } finally {
    closeSync(fd);
  }
}
