import type { Hunk } from "@asw/command-policy/patch";
import { failure } from "./errors.js";
import type { Replacement } from "./match.js";

/** From exact to loose, as in Codex: models drop white space, and write plain quotes and dashes for typographic ones. */
const COMPARISONS: readonly ((line: string) => string)[] = [
  (line) => line,
  (line) => line.trimEnd(),
  (line) => line.trim(),
  (line) =>
    line
      .trim()
      .replace(/[\u2010-\u2015\u2212]/g, "-")
      .replace(/[\u2018-\u201b]/g, "'")
      .replace(/[\u201c-\u201f]/g, '"')
      .replace(/\p{Zs}/gu, " "),
];

/** Finds each hunk in `text`, in order. Lines of context are never rewritten, and new lines take the file's endings. */
export function locateHunks(text: string, hunks: readonly Hunk[], name: string): Replacement[] {
  const lines = new Lines(text);
  let cursor = 0;
  const replacements = hunks.flatMap((hunk, index) => {
    const found = locate(lines, hunk, cursor);
    if (!found) {
      const remedy = "Read the file again, copy the lines exactly and keep the hunks in the file's order.";
      throw failure("ENOMATCH", `Hunk ${index + 1} was not found in ${name}. ${remedy}`);
    }
    cursor = found.next;
    return changesOf(lines, hunk, found.first);
  });
  return replacements.sort((one, other) => one.start - other.start);
}

/** The hunk's first line, and the line from which to look for the next hunk. */
function locate(lines: Lines, hunk: Hunk, cursor: number): { first: number; next: number } | undefined {
  let from = cursor;
  for (const anchor of hunk.anchors) {
    // Several hunks may name the same class, which then lies behind the cursor.
    const at = lines.find([anchor], from) ?? lines.find([anchor], 0);
    if (at === undefined) return undefined;
    from = Math.max(from, at + 1);
  }
  const old = (all: Hunk["lines"]): string[] => all.flatMap(({ mark, text }) => (mark === "+" ? [] : text));
  // Empty lines at the end may only set the hunk apart from the next.
  const needed = old(hunk.lines.slice(0, hunk.lines.findLastIndex(({ mark }) => mark !== "") + 1));
  if (needed.length === 0) {
    const isAppended = hunk.anchors.length === 0 || hunk.isAtEnd;
    return { first: isAppended ? lines.count : from, next: from };
  }
  const first = hunk.isAtEnd
    ? lines.find(needed, Math.max(cursor, lines.count - needed.length))
    : (lines.find(old(hunk.lines), from) ??
      lines.find(needed, from) ??
      // The hunk may repeat its anchor as its first line.
      lines.find(needed, Math.max(cursor, from - 1)));
  return first === undefined ? undefined : { first, next: first + needed.length };
}

/** One replacement for each run of added and removed lines. */
function changesOf(lines: Lines, hunk: Hunk, first: number): Replacement[] {
  const runs: { from: number; to: number; added: string[] }[] = [];
  let at = first;
  for (const { mark, text } of hunk.lines) {
    if (mark === "+" || mark === "-") {
      const last = runs.at(-1);
      const run = last?.to === at ? last : { from: at, to: at, added: [] };
      if (run !== last) runs.push(run);
      if (mark === "+") run.added.push(text);
      else run.to++;
    }
    if (mark !== "+") at++;
  }
  return runs.map(({ from, to, added }) => lines.replacement(from, to, added));
}

/** A text's lines, without their endings and without a byte order mark. */
class Lines {
  readonly count: number;
  readonly #text: string;
  readonly #lines: string[] = [];
  /** Where each line starts, and last of all the end of the text. */
  readonly #starts: number[] = [];
  /** The lines in the form of each comparison that was needed so far. */
  readonly #forms: string[][] = [];

  constructor(text: string) {
    this.#text = text;
    for (let start = text.startsWith("\uFEFF") ? 1 : 0; start < text.length; ) {
      const end = text.indexOf("\n", start) + 1 || text.length;
      this.#starts.push(start);
      this.#lines.push(text.slice(start, end).replace(/\r?\n$/, ""));
      start = end;
    }
    this.#starts.push(text.length);
    this.count = this.#lines.length;
  }

  /** The first line from `from` on at which `wanted` stands, by the most exact comparison that finds it. */
  find(wanted: readonly string[], from: number): number | undefined {
    for (const [level, form] of COMPARISONS.entries()) {
      this.#forms[level] ??= this.#lines.map(form);
      const found = indexOfRun(this.#forms[level], wanted.map(form), from);
      if (found !== undefined) return found;
    }
    return undefined;
  }

  /** Puts `added` in the place of the lines from `from` up to `to`. A text without a final newline stays without. */
  replacement(from: number, to: number, added: readonly string[]): Replacement {
    const [start = 0, end = 0] = [this.#starts[from], this.#starts[to]];
    const neighbour = this.#text.indexOf("\n", start) + 1 || this.#text.lastIndexOf("\n") + 1;
    const ending = this.#text[neighbour - 2] === "\r" ? "\r\n" : "\n";
    const isOpenEnded = to === this.count && this.count > 0 && !this.#text.endsWith("\n");
    if (isOpenEnded && from === to) return { start, end, text: added.map((line) => ending + line).join("") };
    return { start, end, text: added.join(ending) + (isOpenEnded || added.length === 0 ? "" : ending) };
  }
}

/** Knuth-Morris-Pratt, since a plain search is quadratic in a file of repeated lines. `wanted` is not empty. */
function indexOfRun(lines: readonly string[], wanted: readonly string[], from: number): number | undefined {
  // For each count of matched lines, how many still match after a mismatch.
  const fallbacks = [0, 0];
  const advance = (matched: number, line: string | undefined): number => {
    let count = matched;
    while (count > 0 && wanted[count] !== line) count = fallbacks[count] ?? 0;
    return wanted[count] === line ? count + 1 : 0;
  };
  for (let at = 1; at < wanted.length; at++) fallbacks.push(advance(fallbacks[at] ?? 0, wanted[at]));
  for (let at = from, matched = 0; at < lines.length; at++) {
    matched = advance(matched, lines[at]);
    if (matched === wanted.length) return at + 1 - matched;
  }
  return undefined;
}
