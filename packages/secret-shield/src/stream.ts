import { applyFindings, type SecretSpan } from "./content/findings.js";
import { openSecretStart } from "./content/kubernetes.js";
import { openKeyStart } from "./content/private-keys.js";
import { COLOUR_CODES } from "./content/scan.js";
import { UNFINISHED_DUMP_ROW } from "./known/dump-rows.js";
import { type KnownValues, SHORTEST_WRAPPED_LINE } from "./known/known-values.js";

/** Redacts text that arrives in pieces. What it returns, joined, is what `redact` makes of the whole. */
export interface Redactor {
  /** Takes a piece, and returns the text that is now safe to show: as a rule, every finished line. */
  write(chunk: string): string;
  /** Returns the rest. */
  end(): string;
}

export interface LiveRedactor extends Redactor {
  /** For a stream that has gone quiet: returns an unfinished line, such as a prompt, up to what may start a secret. */
  flush(): string;
}

const MOST_HELD = 64 * 1024;
/** What stays behind when too much is held. It is longer than any token. */
const OVERLAP = 16 * 1024;
/** Enough to see the name that a value is given. */
const CONTEXT = 2048;
/** Completes a value that was cut off, whether it is bare, in quotes or in a URL, so that it can be found. */
const REST_OF_VALUE = `Zq8x7Kp2Lm9Wv4Rt@h"'`;
/** The token characters at the end of a text. */
const LAST_WORD = /(?<![\w+/=.~-])[\w+/=.~-]*$/;
/** A line that ends like this is a question, so it does not continue a key or a block above it. */
const PROMPT_END = /[:?>)\]] $/;
/** A word, a small number or progress marks: too plain to be a telling part of a token. */
const PLAIN_WORD = /^(?:[A-Z]?[a-z]{0,15}|\d{0,7}|[.FEsx]+)[.=/]*$/;

export class StreamRedactor implements LiveRedactor {
  readonly #find: (text: string) => SecretSpan[];
  readonly #known: KnownValues;
  /** Already returned: the start of the line that is held, and the line before, which may name its value. */
  #context = "";
  #held = "";
  /** The finished lines at the start of `#held`, of which it is known that they must wait. */
  #waiting = 0;

  constructor(find: (text: string) => SecretSpan[], known: KnownValues) {
    this.#find = find;
    this.#known = known;
  }

  write(chunk: string): string {
    const linesEnd = lineStart(chunk, chunk.length);
    const finished = linesEnd > 0 ? this.#held.length + linesEnd : 0;
    this.#held += chunk;
    let safe = "";
    // A long block is looked at again only once it has grown by a part of itself, which keeps the cost linear.
    if (
      finished > 0 &&
      (this.#waiting < CONTEXT || finished > this.#waiting * 1.25 || !isBase64Line(lastLine(chunk, linesEnd)))
    ) {
      const before = this.#held.length;
      safe = this.#release(this.#settledEnd(this.#held.slice(0, finished)), finished);
      this.#waiting = finished - (before - this.#held.length);
    }
    return this.#held.length > MOST_HELD ? safe + this.#releaseOverflow() : safe;
  }

  flush(): string {
    const held = this.#held;
    const finished = held.slice(0, lineStart(held, held.length));
    const settled = this.#settledEnd(finished);
    const lastWord = LAST_WORD.exec(held.replace(COLOUR_CODES, " "))?.[0] ?? "";
    const cutOff = this.#findIn(held + REST_OF_VALUE).find(({ end }) => end > held.length);
    const safeEnd = Math.min(
      UNFINISHED_DUMP_ROW.test(held.slice(finished.length)) ? settled : held.length,
      settled < finished.length && !PROMPT_END.test(held) ? settled : held.length,
      held.length - (PLAIN_WORD.test(lastWord) ? 0 : lastWord.length),
      this.#known.partialValueStart(held) ?? held.length,
      cutOff?.start ?? held.length,
    );
    this.#waiting = 0;
    return this.#release(safeEnd, held.length);
  }

  end(): string {
    this.#waiting = 0;
    const rest = this.#release(this.#held.length, this.#held.length);
    this.#context = "";
    return rest;
  }

  /** The end of the lines that no later line can turn into part of a secret. */
  #settledEnd(lines: string): number {
    const plain = lines.replace(COLOUR_CODES, "");
    const open = Math.min(
      openKeyStart(plain) ?? plain.length,
      this.#known.openValueStart(plain) ?? plain.length,
      openSecretStart(plain) ?? plain.length,
      base64Start(plain),
    );
    // Colour codes hold no line ends, so both texts have the same lines.
    let end = lines.length;
    for (let at = plain.length; at > open; at = lineStart(plain, at - 1)) end = lineStart(lines, end - 1);
    return end;
  }

  /** Returns held text up to `wanted`, or up to a secret that lies across it, judging by the text up to `seen`. */
  #release(wanted: number, seen: number): string {
    if (wanted === 0) return "";
    const findings = this.#findIn(this.#held.slice(0, seen));
    const across = findings.find(({ start, end }) => start < wanted && end > wanted);
    const cut = across?.start ?? wanted;
    const released = this.#held.slice(0, cut);
    const shown = (this.#context + released).slice(-CONTEXT);
    this.#context = shown.slice(lineStart(shown, Math.max(0, lineStart(shown, shown.length) - 2)));
    this.#held = this.#held.slice(cut);
    return applyFindings(
      released,
      findings.filter(({ end }) => end <= cut),
    );
  }

  #releaseOverflow(): string {
    const splitsPair = /[\udc00-\udfff]/.test(this.#held.at(-OVERLAP) ?? "");
    const safe = this.#release(this.#held.length - OVERLAP - Number(splitsPair), this.#held.length);
    // What is still too long starts with one huge secret, whose middle nobody will see.
    if (this.#held.length > MOST_HELD - OVERLAP) this.#held = this.#held.slice(0, CONTEXT) + this.#held.slice(-OVERLAP);
    this.#waiting = 0;
    return safe;
  }

  #findIn(text: string): SecretSpan[] {
    const shift = this.#context.length;
    return this.#find(this.#context + text)
      .filter(({ end }) => end > shift)
      .map(({ kind, start, end }) => ({ kind, start: Math.max(0, start - shift), end: end - shift }));
  }
}

/** Where the wrapped base64 starts in which the lines end. It may be a known value, or the tail of a key. */
function base64Start(lines: string): number {
  let start = lines.length;
  for (let at = start, short = 0; at > 0; at = lineStart(lines, at - 1)) {
    const line = lastLine(lines, at);
    if (isBase64Line(line)) start = lineStart(lines, at - 1);
    // The last line of a block is short, and a CRLF counts as two line ends.
    else if (line !== "" && (start < lines.length || !/^\s*[A-Za-z\d+/=]+$/.test(line) || ++short > 2)) break;
    else if (line === "" && !lines.startsWith("\r\n", Math.max(0, at - 2))) break;
  }
  return start;
}

/** Hashes and paths end lines too, but have few capitals. */
function isBase64Line(line: string): boolean {
  const tail = line.slice(-SHORTEST_WRAPPED_LINE);
  if (tail.length < SHORTEST_WRAPPED_LINE || /[^\w+/=-]/.test(tail)) return false;
  return /[a-z]/.test(tail) && tail.replace(/[^A-Z]/g, "").length >= 4;
}

/** The line whose line end is the character before `end`. */
function lastLine(text: string, end: number): string {
  return text.slice(lineStart(text, end - 1), end - 1);
}

/** The start of the line that holds `index`. A carriage return ends a line too, as progress bars use it. */
function lineStart(text: string, index: number): number {
  let at = index;
  while (at > 0 && text[at - 1] !== "\n" && text[at - 1] !== "\r") at--;
  return at;
}
