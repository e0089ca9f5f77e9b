import type { SecretSpan } from "./findings.js";

/** A secret at `text.slice(start, end)`, which begins at `line` and `column`. */
export interface Finding extends SecretSpan {
  /** From 1. A line ends at a line feed. */
  line: number;
  /** From 1, in UTF-16 code units as editors count them. A byte order mark takes no column. */
  column: number;
}

/** Adds the line and the column to spans that are in order. */
export function locate(text: string, spans: readonly SecretSpan[]): Finding[] {
  if (spans.length === 0) return [];
  let line = 1;
  let lineStart = text.startsWith("\ufeff") ? 1 : 0;
  let lineEnd = text.indexOf("\n");
  return spans.map(({ kind, start, end }) => {
    while (lineEnd >= 0 && lineEnd < start) {
      line++;
      lineStart = lineEnd + 1;
      lineEnd = text.indexOf("\n", lineStart);
    }
    return { kind, start, end, line, column: Math.max(0, start - lineStart) + 1 };
  });
}
