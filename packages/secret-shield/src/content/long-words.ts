import type { Span } from "./view.js";

/** No token is shorter. */
const LONG_WORD = 20;

/** 1 for each character that a token may hold, by its code. */
const IN_WORD = new Uint8Array(0x10000);
for (const range of ["az", "AZ", "-:", "++", "__", "~~"]) IN_WORD.fill(1, range.charCodeAt(0), range.charCodeAt(1) + 1);

/**
 * The long runs of the characters that tokens and base64 are made of. It looks ahead by a whole word and walks back to
 * the nearest break, so most of an ordinary text is never read.
 */
export function longWords(text: string): Span[] {
  const words: Span[] = [];
  const { length } = text;
  for (let start = 0; start + LONG_WORD <= length; ) {
    let end = start + LONG_WORD;
    let back = end - 1;
    while (back >= start && IN_WORD[text.charCodeAt(back)] === 1) back--;
    if (back >= start) {
      start = back + 1;
      continue;
    }
    while (end < length && IN_WORD[text.charCodeAt(end)] === 1) end++;
    words.push({ start, end });
    start = end + 1;
  }
  return words;
}
