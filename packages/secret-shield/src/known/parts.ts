// Which parts of a known value are masked, as `head -c 20` or `${KEY: -8}` print them. A part must tell something of
// the secret: a vendor's prefix or a word in it also stands in ordinary text, where a mask would block edits.

import { isWords } from "../content/values.js";
import type { Span } from "../content/view.js";

export const SHORTEST_PART = 8;
/** A part this long is no chance, even if it is all words. */
const LONG_PART = 20;
/** The least number of generated characters, by how many of a part's two ends lie inside a word of the text. */
const GENERATED_CHARACTERS: readonly number[] = [4, 12, 32];

/** An address, a document or a connection string is mostly public. The secrets in it are learnt by themselves. */
const STRUCTURED = /:\/\/|[\r\n]|^\/\/|^[A-Za-z_]{4,}=[^=]|^[{[]["{\s]|;[\w ]{2,32}=\w/;
/** Every JSON Web Token of one algorithm starts alike. */
const JWT_HEADER = /^eyJ[\w-]+\.(?=ey)/;
const PIECE = /[^-_.:\s]+/g;
const SHORT_WORD = /^(?:[a-z]{1,6}\d{0,2}|\d{1,4})$/;
const WORD_CHARACTER = /[A-Za-z\d]/;

/** The text whose parts count as parts of the value, if there is any. */
export function sourceOfParts(value: string): string | undefined {
  return value.length > SHORTEST_PART && !STRUCTURED.test(value) ? value.replace(JWT_HEADER, "") : undefined;
}

/** Whether `text` gives away part of `value` at `found`, where it has the value's characters from `offset` on. */
export function isTellingPart(text: string, found: Span, value: string, offset: number): boolean {
  const length = found.end - found.start;
  if (length < SHORTEST_PART) return false;
  const splitsWord = (at: number): boolean =>
    WORD_CHARACTER.test(text.charAt(at - 1)) && WORD_CHARACTER.test(text.charAt(at));
  const endsInWords =
    Number(offset > 0 && splitsWord(found.start)) + Number(offset + length < value.length && splitsWord(found.end));
  if (length >= LONG_PART && endsInWords < 2) return true;
  return generatedCharacters(value, offset, offset + length) >= (GENERATED_CHARACTERS[endsInWords] as number);
}

function generatedCharacters(value: string, start: number, end: number): number {
  // No word is longer than this, so more of the value would change nothing.
  const from = Math.max(0, start - 64);
  let count = 0;
  for (const { 0: piece, index } of value.slice(from, end + 64).matchAll(PIECE)) {
    const overlap = Math.min(end, from + index + piece.length) - Math.max(start, from + index);
    if (overlap > 0 && !SHORT_WORD.test(piece) && !isWords(piece)) count += overlap;
  }
  return count;
}
