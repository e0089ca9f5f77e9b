import { tokenFormats } from "../tokens/all.js";
import type { TokenFormat } from "../tokens/format.js";
import { matchAt, type SecretSpan } from "./findings.js";
import { isDummyToken } from "./values.js";
import type { Span } from "./view.js";

interface Anchor {
  prefix: string;
  format: TokenFormat;
}

/** A token starts a word, also after an escape such as "\n" or "%20", or a colour code. */
const WORD_START = /(?<![A-Za-z0-9])|(?<=\\[nrt]|\\u[\da-fA-F]{4}|%[\dA-Fa-f]{2}|\[[\d;]{0,32}[mK])/y;
const WORD_GOES_ON = /[A-Za-z0-9]/y;

const { slots, buckets } = indexByFirstPair(tokenFormats());

/** Vendors' tokens. Two characters pick the few formats to try, so a format's regex is compiled only when needed. */
export function findTokens(text: string, words: readonly Span[]): SecretSpan[] {
  const findings: SecretSpan[] = [];
  let done = 0;
  for (const { start, end } of words) {
    let pair = 0;
    for (let at = Math.max(start, done); at < end; at++) {
      pair = ((pair & 0x7f) << 7) | text.charCodeAt(at);
      const slot = slots[pair] as number;
      if (slot === 0) continue;
      const finding = tokenAt(text, at - 1, buckets[slot] as Anchor[]);
      if (!finding) continue;
      findings.push(finding);
      done = finding.end;
      at = done - 1;
      pair = 0;
    }
  }
  return findings;
}

/** `slots` maps the first two characters of a prefix to its place in `buckets`, and any other pair to 0. */
function indexByFirstPair(formats: readonly TokenFormat[]): { slots: Uint8Array; buckets: Anchor[][] } {
  const slots = new Uint8Array(1 << 14);
  const buckets: Anchor[][] = [[]];
  for (const format of formats) {
    for (const prefix of format.prefixes.split(" ")) {
      const pair = (prefix.charCodeAt(0) << 7) | prefix.charCodeAt(1);
      slots[pair] ||= buckets.push([]) - 1;
      buckets[slots[pair]]?.push({ prefix, format });
    }
  }
  return { slots, buckets };
}

function tokenAt(text: string, at: number, anchors: readonly Anchor[]): SecretSpan | undefined {
  const third = text.charCodeAt(at + 2);
  for (const { prefix, format } of anchors) {
    if ((prefix.length > 2 && prefix.charCodeAt(2) !== third) || !text.startsWith(prefix, at)) continue;
    const lead = matchAt(format.lead ?? WORD_START, text, at);
    const body = lead && matchAt(format.body, text, at + prefix.length)?.[0];
    if (!body) continue;
    const end = at + prefix.length + body.length;
    if (!matchAt(WORD_GOES_ON, text, end) && !isDummyToken(body)) {
      return { kind: format.kind, start: at - (lead[1]?.length ?? 0), end };
    }
  }
  return undefined;
}
