import * as fs from "node:fs";
import { attempt, hasCode } from "@asw/core/files";
import type { CopyAttributes } from "../base/types.js";
import { isSameFile, withDescriptor } from "../pins/pin.js";

const { O_RDONLY, O_NOFOLLOW, O_NONBLOCK } = fs.constants;

/** An entry whose place a new file takes. */
export interface Replaced {
  path: fs.PathLike;
  stats: fs.Stats;
  copyAttributes: CopyAttributes | undefined;
}

/** Gives a new file all that the old one had besides its content. */
export function copyMetadata(fd: number, { path, stats, copyAttributes }: Replaced): void {
  const open = (): number => fs.openSync(path, O_RDONLY | O_NOFOLLOW | O_NONBLOCK);
  const old = copyAttributes && stats.isFile() ? attempt(open) : undefined;
  if (old !== undefined) {
    withDescriptor(old, () => isSameFile(stats, fs.fstatSync(old)) && copyAttributes?.(old, fd));
  }
  copyOwnerAndMode(fd, stats);
}

/** Set-id bits are dropped, as a write drops them. */
function copyOwnerAndMode(fd: number, { uid, gid, mode }: fs.Stats): void {
  // Only root may give a file away, and some file systems have neither owners nor modes.
  for (const step of [
    () => fs.fchownSync(fd, -1, gid),
    () => fs.fchownSync(fd, uid, -1),
    () => fs.fchmodSync(fd, mode & 0o777),
  ]) {
    try {
      step();
    } catch (error) {
      if (!hasCode(error, "EPERM", "EINVAL", "ENOTSUP", "ENOSYS")) throw error;
    }
  }
}
