import { isUtf8 } from "node:buffer";
import { detect } from "chardet";

export type Encoding = "utf8" | "utf16le" | "utf16be" | "latin1";

const UTF_16: Record<string, Encoding> = { "UTF-16LE": "utf16le", "UTF-16BE": "utf16be" };

/** A file's text, such that `encode` gives back the very same bytes. A byte order mark stays in the text. */
export function decode(bytes: Buffer): { text: string; encoding: Encoding } {
  const encoding = encodingOf(bytes);
  const text = encoding === "utf16be" ? Buffer.from(bytes).swap16().toString("utf16le") : bytes.toString(encoding);
  return { text, encoding };
}

export function encode(text: string, encoding: Encoding): Buffer {
  if (encoding === "latin1" && /[\u0100-\uffff]/.test(text)) {
    const message = "The file is not UTF-8, and the new text holds a character that Latin-1 lacks.";
    throw Object.assign(new Error(message), { code: "EILSEQ" });
  }
  return encoding === "utf16be" ? Buffer.from(text, "utf16le").swap16() : Buffer.from(text, encoding);
}

/** The detector sees only the byte order mark, since its guesses at the rest are often wrong. Latin-1 loses no byte. */
function encodingOf(bytes: Buffer): Encoding {
  if (isUtf8(bytes)) return "utf8";
  return (bytes.length % 2 === 0 && UTF_16[detect(bytes.subarray(0, 2)) ?? ""]) || "latin1";
}
