import { quote } from "@asw/workspace";

const WORD = /(?:'[^']*'|"(?:[^"\\]|\\.)*"|\\.|[^\s'"\\])+/gs;

export function shellLine(words: readonly string[]): string {
  return words.map((word) => (/^[\w./-]+$/.test(word) ? word : quote(word))).join(" ");
}

/** Splits a line of plain and quoted words. It expands nothing. */
export function wordsOf(line: string): string[] {
  return (line.match(WORD) ?? []).map((word) =>
    word.replace(
      /'([^']*)'|"((?:[^"\\]|\\.)*)"|\\(.)/gs,
      (_, single?: string, double?: string, escaped = "") => single ?? double?.replace(/\\(["$`\\])/g, "$1") ?? escaped,
    ),
  );
}
