import type { SecretSpan } from "./findings.js";

export type Span = Pick<SecretSpan, "start" | "end">;

/** Searches the text as it reads without `gaps` (in order and apart), and answers in positions of the whole text. */
export function findAcross(text: string, gaps: readonly Span[], find: (text: string) => SecretSpan[]): SecretSpan[] {
  const resumesAt: number[] = [];
  let joined = "";
  let done = 0;
  for (const { start, end } of gaps) {
    joined += text.slice(done, start);
    resumesAt.push(joined.length);
    done = end;
  }
  const original = (index: number): number => {
    const gap = countUpTo(resumesAt, index) - 1;
    return index + (gaps[gap]?.end ?? 0) - (resumesAt[gap] ?? 0);
  };
  return find(joined + text.slice(done)).map(({ kind, start, end }) => ({
    kind,
    start: original(start),
    end: original(end - 1) + 1,
  }));
}

export function spansOf(text: string, pattern: RegExp): Span[] {
  return Array.from(text.matchAll(pattern), ({ 0: match, index }) => ({ start: index, end: index + match.length }));
}

/** How many of the sorted numbers are at most `limit`. */
function countUpTo(sorted: readonly number[], limit: number): number {
  let low = 0;
  for (let high = sorted.length; low < high; ) {
    const middle = (low + high) >>> 1;
    if ((sorted[middle] as number) <= limit) low = middle + 1;
    else high = middle;
  }
  return low;
}
