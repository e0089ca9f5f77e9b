import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { tooLate } from "../model/errors.js";
import { PRIVATE_FILE, withFile, writeAt } from "./files.js";

const CHUNK_BYTES = 1024 ** 2;
const HOLE_BYTES = 64 * 1024;

export interface Digest {
  hash: string;
  size: number;
}

/** An open file, with a path that leads to that very file. */
export interface OpenFile {
  fd: number;
  ref: fs.PathLike;
}

/** Copies a file in little memory, and gives the digest of the copy. It clones where the file system can. */
export function copyFile(source: OpenFile, target: OpenFile, deadline: number): Digest {
  if (tryToClone(source, target)) return withFile(target.ref, "r", (fd) => digestOf(fd, deadline));
  const zeros = Buffer.alloc(HOLE_BYTES);
  const digest = digestOf(source.fd, deadline, (chunk, position) => {
    for (let start = 0; start < chunk.length; start += HOLE_BYTES) {
      const piece = chunk.subarray(start, start + HOLE_BYTES);
      // What is not written stays a hole, so a sparse file stays sparse.
      if (!piece.equals(zeros)) writeAt(target.fd, position + start, piece);
    }
  });
  fs.ftruncateSync(target.fd, digest.size);
  return digest;
}

/** Reads as far as the file went at the start, so that a growing log cannot keep it going. */
export function digestOf(fd: number, deadline: number, use?: (chunk: Buffer, position: number) => void): Digest {
  const [hash, buffer, end] = [createHash("sha256"), Buffer.allocUnsafe(CHUNK_BYTES), fs.fstatSync(fd).size];
  let size = 0;
  while (size < end) {
    if (Date.now() > deadline) throw tooLate();
    const chunk = buffer.subarray(0, fs.readSync(fd, buffer, 0, Math.min(CHUNK_BYTES, end - size), size));
    if (chunk.length === 0) break;
    hash.update(chunk);
    use?.(chunk, size);
    size += chunk.length;
  }
  return { hash: hash.digest("hex"), size };
}

/** Node removes the target of a clone that fails, which it cannot do through a descriptor's path. */
function tryToClone(source: OpenFile, target: OpenFile): boolean {
  if (!String(target.ref).startsWith("/proc/self/fd/")) return false;
  try {
    fs.copyFileSync(source.ref, target.ref, fs.constants.COPYFILE_FICLONE_FORCE);
    return true;
  } catch {
    return false;
  } finally {
    // Even a clone that fails gives the target the source's mode.
    fs.fchmodSync(target.fd, PRIVATE_FILE);
  }
}
