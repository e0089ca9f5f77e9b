/// <reference lib="es2024.string" />
// A file name is bytes, and need not be UTF-8. So that it still fits in a string and in JSON, each high byte of such
// a name stands as a lone surrogate, as in Python's PEP 383. No valid name decodes to one.

import { isUtf8 } from "node:buffer";

const ESCAPE_BASE = 0xdc00;
/** With the u flag, half of a valid pair does not match. */
const ESCAPED_BYTE = /([\udc80-\udcff])/u;

export function nameFromBytes(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  return Array.from(bytes, (byte) => String.fromCharCode(byte < 0x80 ? byte : ESCAPE_BASE + byte)).join("");
}

/** What to hand to a system call for a path that holds names from `nameFromBytes`. */
export function toSystemPath(path: string): string | Buffer {
  if (path.isWellFormed()) return path;
  const parts = path.split(ESCAPED_BYTE);
  return Buffer.concat(
    parts.map((part, index) => (index % 2 ? Buffer.of(part.charCodeAt(0) - ESCAPE_BASE) : Buffer.from(part))),
  );
}
