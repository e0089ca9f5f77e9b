import type { SecretSpan } from "../content/findings.js";
import { isRandom } from "../content/values.js";
import { findAcross, type Span } from "../content/view.js";
import { findInDumps, openDumpStart } from "./dumps.js";
import { NeedleSet } from "./needle-set.js";
import { sourceOfParts } from "./parts.js";

/** Anything shorter turns up by chance, and masking it would show what it is. */
const SHORTEST_VALUE = 4;
const SHORTEST_ENCODING = 7;
/** Encoders wrap at 60 columns or more. */
export const SHORTEST_WRAPPED_LINE = 32;
const LINE_WRAP = /(?:\r?\n|(?:\\r)?\\n)[ \t]{0,32}/y;

/** Exact values to mask, with the forms in which programs print them. */
export class KnownValues {
  readonly #values = new Set<string>();
  /** One character for each byte, as a dump is decoded. */
  readonly #asBytes: string[] = [];
  readonly #multiLine: string[] = [];
  readonly #needles = new NeedleSet();

  add(value: string): void {
    if (value.trim().length < SHORTEST_VALUE || this.#values.has(value)) return;
    this.#values.add(value);
    const bytes = Buffer.from(value).toString("latin1");
    this.#asBytes.push(bytes);
    const source = sourceOfParts(value);
    if (source) this.#needles.addWithParts(source);
    for (const form of new Set([value, bytes, ...escapedForms(value), ...base64Forms(value)])) {
      if (form !== source) this.#needles.add(form);
    }
    if (!/[\r\n]/.test(value)) return;
    // Grep shows one line of it, and a terminal or an editor changes the line ends.
    const lines = value.split(/\r?\n/);
    for (const form of [value, lines.join("\n"), lines.join("\r\n")]) {
      this.#needles.add(form);
      this.#multiLine.push(form);
    }
    for (const word of value.split(/[\s"',]+/)) if (isRandom(word, 12)) this.#needles.addWithParts(word);
  }

  /** `words` are the text's long words: a line break after one may be an encoder's. */
  find(text: string, words: readonly Span[]): SecretSpan[] {
    if (this.#values.size === 0) return [];
    const find = (within: string): SecretSpan[] => this.#needles.find(within, "known-value");
    const wraps: Span[] = [];
    for (const { start, end } of words) {
      LINE_WRAP.lastIndex = end;
      if (end - start >= SHORTEST_WRAPPED_LINE && LINE_WRAP.test(text))
        wraps.push({ start: end, end: LINE_WRAP.lastIndex });
    }
    const findings = find(text).concat(findInDumps(text, find));
    return wraps.length > 0 ? findings.concat(findAcross(text, wraps, find)) : findings;
  }

  /** Where the text ends in the first characters of a value. Inside a word, fewer than four are taken for chance. */
  partialValueStart(text: string): number | undefined {
    let start: number | undefined;
    for (const value of this.#values) {
      const at = unfinishedStart(text, value);
      const isChance = text.length - at < SHORTEST_VALUE && /[A-Za-z\d.]/.test(text.charAt(at - 1));
      if (at >= 0 && !isChance) start = Math.min(start ?? at, at);
    }
    return start;
  }

  /** Where the text ends in the first lines of a value, or of its dump, if it does. */
  openValueStart(text: string): number | undefined {
    if (this.#values.size === 0) return undefined;
    let start = openDumpStart(text, (bytes) => this.#asBytes.map((value) => unfinishedStart(bytes, value)));
    for (const value of this.#multiLine) {
      for (const { index } of value.matchAll(/[\r\n](?!$)/g)) {
        if (text.endsWith(value.slice(0, index + 1))) start = Math.min(start ?? Infinity, text.length - index - 1);
      }
    }
    return start;
  }
}

/** Where the text ends in the first characters of the value, or -1. */
function unfinishedStart(text: string, value: string): number {
  const first = value.charAt(0);
  let at = text.indexOf(first, Math.max(0, text.length - value.length + 1));
  while (at >= 0 && !value.startsWith(text.slice(at))) at = text.indexOf(first, at + 1);
  return at;
}

/** As in JSON and in a URL. */
function escapedForms(value: string): string[] {
  // Through bytes, since a lone surrogate cannot be encoded.
  return [JSON.stringify(value).slice(1, -1), encodeURIComponent(Buffer.from(value).toString())];
}

/** The value encoded alone, and the characters that depend on it only, at each of its three alignments in other text. */
function base64Forms(value: string): string[] {
  const bytes = Buffer.from(value);
  const aligned = [0, 1, 2].map((shift) =>
    Buffer.concat([Buffer.alloc(shift), bytes])
      .toString("base64")
      .slice(Math.ceil((shift * 4) / 3), Math.floor(((shift + bytes.length) * 4) / 3)),
  );
  return [bytes.toString("base64"), ...aligned]
    .flatMap((form) => [form, form.replaceAll("+", "-").replaceAll("/", "_")])
    .filter((form) => form.length >= SHORTEST_ENCODING);
}
