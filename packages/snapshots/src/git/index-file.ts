// The layout is in git's gitformat-index(5).

import { hash } from "node:crypto";
import { attempt } from "@asw/core/files";

const HEADER_BYTES = 12;
const STAT_BYTES = 40;
const MODE_AT = 24;
const EXTENDED_FLAG = 0x4000;
const NAME_LENGTH_MASK = 0xfff;

/**
 * A digest of the paths, modes, object ids and flags in an index. Even `git status` rewrites the file times and caches
 * in there, and that is no change to undo, nor a conflict. Undefined for a layout that is not understood.
 */
export function stagedDigest(index: Buffer): string | undefined {
  if (index.toString("latin1", 0, 4) !== "DIRC") return undefined;
  // The file does not say whether its ids are SHA-1 or SHA-256. With the wrong one, the names' lengths do not add up.
  return attempt(() => digestWith(index, 20)) ?? attempt(() => digestWith(index, 32));
}

function digestWith(index: Buffer, idBytes: number): string | undefined {
  const copy = Buffer.from(index);
  const version = copy.readUInt32BE(4);
  if (version < 2 || version > 4) return undefined;
  let [at, nameLength] = [HEADER_BYTES, 0];
  for (let left = copy.readUInt32BE(8); left > 0; left--) {
    const start = at;
    copy.fill(0, start, start + MODE_AT).fill(0, start + MODE_AT + 4, start + STAT_BYTES);
    const flags = copy.readUInt16BE(start + STAT_BYTES + idBytes);
    at = start + STAT_BYTES + idBytes + (flags & EXTENDED_FLAG ? 4 : 2);
    // Version 4 gives how much to cut from the previous name, and then what to add.
    let cut = nameLength;
    if (version === 4) [cut, at] = readVarint(copy, at);
    const end = copy.indexOf(0, at);
    nameLength += end - at - cut;
    if (end < 0 || Math.min(nameLength, NAME_LENGTH_MASK) !== (flags & NAME_LENGTH_MASK)) return undefined;
    at = version === 4 ? end + 1 : start + ((end - start + 8) & ~7);
  }
  // A split index keeps most of its entries in another file.
  return copy.includes("link", at) ? undefined : hash("sha256", copy.subarray(0, at));
}

function readVarint(bytes: Buffer, start: number): [value: number, end: number] {
  let value = -1;
  for (let at = start; ; at++) {
    const byte = bytes.readUInt8(at);
    value = (value + 1) * 128 + (byte & 0x7f);
    if (byte < 0x80) return [value, at + 1];
  }
}
