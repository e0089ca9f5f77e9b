import { isUtf8 } from "node:buffer";
import { failure } from "./errors.js";

export type Encoding = "utf8" | "utf16le" | "utf16be" | "latin1";

/** A file's text, such that `encode` gives back the very same bytes. A byte order mark stays in the text. */
export function decode(bytes: Buffer): { text: string; encoding: Encoding } {
  const encoding = encodingOf(bytes);
  const text = encoding === "utf16be" ? Buffer.from(bytes).swap16().toString("utf16le") : bytes.toString(encoding);
  return { text, encoding };
}

export function encode(text: string, encoding: Encoding): Buffer {
  if (encoding === "latin1" && /[\u0100-\uffff]/.test(text)) {
    throw failure("EILSEQ", "The file is not UTF-8, and the new text holds a character that Latin-1 lacks.");
  }
  return encoding === "utf16be" ? Buffer.from(text, "utf16le").swap16() : Buffer.from(text, encoding);
}

function encodingOf(bytes: Buffer): Encoding {
  if (isUtf8(bytes)) return "utf8";
  const mark = bytes.length % 2 === 0 ? bytes.readUInt16BE(0) : 0;
  if (mark === 0xfffe) return "utf16le";
  // Latin-1 gives every byte a character, so nothing is lost whatever the real encoding is.
  return mark === 0xfeff ? "utf16be" : "latin1";
}
