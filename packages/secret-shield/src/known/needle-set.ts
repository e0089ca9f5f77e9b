import type { SecretSpan } from "../content/findings.js";
import type { Span } from "../content/view.js";
import { isTellingPart, SHORTEST_PART } from "./parts.js";

const GRAM = 4;
/** Every string of SHORTEST_PART characters or more covers one of the sampled positions with a whole gram. */
const STRIDE = SHORTEST_PART - GRAM + 1;
/** A value that repeats itself would otherwise be compared once for each repeat. */
const MOST_REPEATS = 4;

interface Entry {
  needle: string;
  offset: number;
  hasParts: boolean;
}

/** Finds any of many strings at a cost that does not grow with their number, by sampling four characters in five. */
export class NeedleSet {
  readonly #short = new Set<string>();
  readonly #byGram = new Map<number, Entry[]>();
  /** One bit for each of the 2¹⁹ hashes of a gram. */
  #isGram: Uint8Array | undefined;

  add(needle: string): void {
    if (needle.length < SHORTEST_PART) this.#short.add(needle);
    else for (let offset = 0; offset < STRIDE; offset++) this.#index({ needle, offset, hasParts: false });
  }

  /** Like `add`, but the needle's telling parts are found too. It must be no shorter than a part. */
  addWithParts(needle: string): void {
    for (let offset = 0; offset + GRAM <= needle.length; offset++) this.#index({ needle, offset, hasParts: true });
  }

  find(text: string, kind: string): SecretSpan[] {
    const findings: SecretSpan[] = [];
    for (const needle of this.#short) {
      for (let start = text.indexOf(needle); start >= 0; start = text.indexOf(needle, start + 1)) {
        findings.push({ kind, start, end: start + needle.length });
      }
    }
    const isGram = this.#isGram;
    for (let at = 0, done = 0; isGram && at + GRAM <= text.length; at += STRIDE) {
      const gram = gramAt(text, at);
      if (((isGram[gram >> 3] as number) & (1 << (gram & 7))) === 0) continue;
      for (const entry of this.#byGram.get(gram) ?? []) {
        // A part that reaches further than the last one is found from a later position.
        if (entry.hasParts && entry.offset >= STRIDE && at + SHORTEST_PART <= done) continue;
        const span = entry.hasParts ? partAt(text, at, entry) : wholeAt(text, at, entry);
        if (!span) continue;
        findings.push({ kind, ...span });
        if (entry.hasParts) done = Math.max(done, span.end);
      }
    }
    return findings;
  }

  #index(entry: Entry): void {
    const gram = gramAt(entry.needle, entry.offset);
    const entries = this.#byGram.get(gram);
    if (!entries) this.#byGram.set(gram, [entry]);
    else if (entry.offset < STRIDE || entries.at(-MOST_REPEATS)?.needle !== entry.needle) entries.push(entry);
    this.#isGram ??= new Uint8Array(1 << 16);
    this.#isGram[gram >> 3] = (this.#isGram[gram >> 3] as number) | (1 << (gram & 7));
  }
}

function wholeAt(text: string, at: number, { needle, offset }: Entry): Span | undefined {
  const start = at - offset;
  return start >= 0 && text.startsWith(needle, start) ? { start, end: start + needle.length } : undefined;
}

/** Grows the match in both directions for as long as the text and the needle agree. */
function partAt(text: string, at: number, { needle, offset }: Entry): Span | undefined {
  const shift = at - offset;
  let end = at;
  const last = Math.min(text.length, shift + needle.length);
  while (end < last && text.charCodeAt(end) === needle.charCodeAt(end - shift)) end++;
  if (end < at + GRAM) return undefined;
  let start = at;
  while (start > 0 && text[start - 1] === needle[start - 1 - shift]) start--;
  const span = { start, end };
  return end - start === needle.length || isTellingPart(text, span, needle, start - shift) ? span : undefined;
}

function gramAt(text: string, at: number): number {
  const first = (text.charCodeAt(at) << 24) ^ (text.charCodeAt(at + 1) << 16);
  // Fibonacci hashing, which spreads the few bits in which letters differ.
  return Math.imul(first ^ (text.charCodeAt(at + 2) << 8) ^ text.charCodeAt(at + 3), 0x9e3779b1) >>> 13;
}
