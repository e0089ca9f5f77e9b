import type { Finding } from "../content/findings.js";

const GRAM = 4;
/** Every needle of GRAM + STRIDE - 1 characters or more covers one of the sampled positions with a whole gram. */
const STRIDE = 5;

/** Finds any of many strings at a cost that does not grow with their number, by sampling four characters in five. */
export class NeedleSet {
  readonly #short = new Set<string>();
  readonly #byGram = new Map<number, { needle: string; offset: number }[]>();
  #mayStart: Uint8Array | undefined;

  add(needle: string): void {
    if (needle.length < GRAM + STRIDE - 1) {
      this.#short.add(needle);
      return;
    }
    this.#mayStart ??= new Uint8Array(1 << 16);
    for (let offset = 0; offset < STRIDE; offset++) {
      const gram = gramAt(needle, offset);
      const entries = this.#byGram.get(gram) ?? [];
      entries.push({ needle, offset });
      this.#byGram.set(gram, entries);
      this.#mayStart[gram] = 1;
    }
  }

  find(text: string, kind: string): Finding[] {
    const findings: Finding[] = [];
    for (const needle of this.#short) {
      for (let start = text.indexOf(needle); start >= 0; start = text.indexOf(needle, start + 1)) {
        findings.push({ kind, start, end: start + needle.length });
      }
    }
    const mayStart = this.#mayStart;
    for (let at = 0; mayStart && at + GRAM <= text.length; at += STRIDE) {
      const gram = gramAt(text, at);
      if (mayStart[gram] === 0) continue;
      for (const { needle, offset } of this.#byGram.get(gram) ?? []) {
        const start = at - offset;
        if (start >= 0 && text.startsWith(needle, start)) findings.push({ kind, start, end: start + needle.length });
      }
    }
    return findings;
  }
}

function gramAt(text: string, at: number): number {
  const first = (text.charCodeAt(at) << 9) ^ (text.charCodeAt(at + 1) << 6);
  return (first ^ (text.charCodeAt(at + 2) << 3) ^ text.charCodeAt(at + 3)) & 0xffff;
}
