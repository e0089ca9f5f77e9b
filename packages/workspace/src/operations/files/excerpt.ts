import { lineCounter, sliceLines } from "../../text/lines.js";
import type { LineRange } from "../types.js";

/**
 * An excerpt may begin or end inside a secret, or far from the name that marks it as one, so this much is redacted on
 * either side. It is the size of the largest .env file that is learnt, and of the largest Kubernetes Secret.
 */
const MARGIN = 1024 * 1024;

export interface ExcerptRange extends LineRange {
  /** The last lines, in place of a range. The nothing after a final newline counts as one. */
  tail?: number;
  /** Ends the excerpt at the last whole line within this length, but never before the end of its first line. */
  maxLength?: number;
}

export interface Excerpt {
  text: string;
  /** Whether `maxLength` left out lines of the range. */
  isCut: boolean;
  /** Counted only on request, since that takes a pass over the file. */
  place(): { firstLine: number; lineCount: number };
}

/** Whole lines of a text, redacted, at a cost that depends on their length. `redact` must keep line numbers. */
export function excerptOf(text: string, range: ExcerptRange, redact: (lines: string) => string): Excerpt {
  const { startLine = 1, endLine, tail, maxLength = Number.POSITIVE_INFINITY } = range;
  const start = tail ? startOfTail(text, tail) : text.length - sliceLines(text, startLine).length;
  const wantedEnd = endLine === undefined ? text.length : sliceLines(text, 1, endLine).length;
  const limit = start + maxLength;
  const end = wantedEnd <= limit ? wantedEnd : Math.max(startOfLine(text, limit), endOfLine(text, start));

  const from = startOfLine(text, start - MARGIN);
  const around = text.slice(from, endOfLine(text, end + MARGIN));
  const lineAt = lineCounter(around);
  const first = lineAt(start - from);
  const last = end === text.length ? undefined : lineAt(end - from) - 1;
  return {
    text: start < end ? sliceLines(redact(around), first, last) : "",
    isCut: end < wantedEnd,
    place(): ReturnType<Excerpt["place"]> {
      return { firstLine: lineCounter(text)(start), lineCount: lineCounter(text)(text.length - 1) };
    },
  };
}

function startOfTail(text: string, lines: number): number {
  let start = startOfLine(text, text.length);
  for (let taken = 1; taken < lines && start > 0; taken++) start = startOfLine(text, start - 1);
  return start;
}

function startOfLine(text: string, offset: number): number {
  return offset <= 0 ? 0 : text.lastIndexOf("\n", offset - 1) + 1;
}

function endOfLine(text: string, offset: number): number {
  return text.indexOf("\n", offset) + 1 || text.length;
}
