// The rows of a dump, as xxd, od and hexdump print them, and as languages print an array of bytes.

import { matchAt } from "../content/findings.js";
import type { Span } from "../content/view.js";

/** A line without its offset, and without the column of text that some dumps put beside the numbers. */
export interface Row {
  cells: string;
  /** Where `cells` starts in the text. */
  start: number;
  /** All but the offset. It is set for a line that is surely a dump's, which is then masked as a whole. */
  whole: Span | undefined;
  /** Its cells are characters, as `od -c` prints them, and not numbers. */
  isCharacters: boolean;
}

/** The start of a row whose rest has not arrived. */
export const UNFINISHED_DUMP_ROW = /^(?:0[\da-f]{3,7}(?::? |:?$)|(?: +[\da-f]{2,8}){2}| {3}\S {3})/i;

/** After the number that a viewer, or the mark that a diff, puts before a line. */
const OFFSET = /^(?: *\d{1,7}[\t→]|\d{1,7}:(?! )|[+-])?(?:[\da-f]{7,16}(:)|[\da-f]{6,8})(?= )/i;
/** Where od prints the same bytes in a second notation. */
const BLANK_OFFSET = /^ {7}(?=(?: {3}.| {2}\S\S| \S{3}){1,64}$)/;
const TEXT_COLUMN = / {2}[|>].{1,256}[|<]$/;
/** Only xxd puts a colon after the offset, and it has no marks around its text. */
const UNMARKED_TEXT_COLUMN = /(?<=\S) {2}(?! {0,14}[\da-f]{2,16} {2})/i;
const CHARACTER_CELLS = /^(?: {3}.| {2}\S\S| \S{3})+ {0,3}$/;
const CHARACTER_CELL = / {3}\S(?: |$)/;
const SPACED_CHARACTERS = / {1,3}\S {3}\S/y;
const MAX_CHARACTER_ROW = 1024;

/** Six bytes in plain hex. */
const SHORTEST_RUN = 12;
/** Twelve digits, or three numbers in a row. */
const NUMBERS = /[\da-f]{6} ?[\da-f]{6}|[\da-f]{2}(?:[ ,\\]{1,4}(?:0?x)?[\da-f]{2,8}){2}/i;
const SPACE = 32;
/** 2 for a decimal digit, and 1 for the other characters of a list of numbers. */
const IN_NUMBERS = new Uint8Array(0x10000);
for (const character of "abcdefABCDEFx\\ ,") IN_NUMBERS[character.charCodeAt(0)] = 1;
IN_NUMBERS.fill(2, "0".charCodeAt(0), "9".charCodeAt(0) + 1);

/** The runs of lines that may be a dump. Each takes in the line after it, since a last row can be too short to tell. */
export function dumpBlocks(text: string): Row[][] {
  const blocks: Row[][] = [];
  let done = -1;
  let lastLineStart = -1;
  for (const at of [...numberRuns(text), ...spacedCharacters(text)].sort((a, b) => a - b)) {
    if (at < lastLineStart) continue;
    // Each line is searched backwards once only, however long it is.
    const lineStart = at < done ? lastLineStart : text.lastIndexOf("\n", at - 1) + 1;
    if (lineStart > done) {
      done = lineStart;
      blocks.push([]);
    }
    for (let isAfter = false; !isAfter && done < text.length; ) {
      isAfter = done > at;
      const end = text.indexOf("\n", done) + 1 || text.length;
      blocks.at(-1)?.push(rowOf(text.slice(done, end).replace(/\r?\n$/, ""), done));
      lastLineStart = done;
      done = end;
    }
  }
  return blocks;
}

function rowOf(line: string, lineStart: number): Row {
  const [offset = "", colon] = OFFSET.exec(line) ?? BLANK_OFFSET.exec(line) ?? [];
  const rest = line.slice(offset.length);
  const cellsEnd = rest.search(colon ? UNMARKED_TEXT_COLUMN : TEXT_COLUMN);
  const cells = cellsEnd < 0 ? rest : rest.slice(0, cellsEnd);
  const start = lineStart + offset.length;
  const isCharacters = cells.length <= MAX_CHARACTER_ROW && CHARACTER_CELL.test(cells) && CHARACTER_CELLS.test(cells);
  const isDump = offset !== "" || cellsEnd >= 0;
  return { cells, start, whole: isDump ? { start: start + 1, end: start + rest.length } : undefined, isCharacters };
}

/** A position in each run of numbers. It looks ahead and walks back, so most of an ordinary text is never read. */
function numberRuns(text: string): number[] {
  const found: number[] = [];
  for (let start = 0; start + SHORTEST_RUN <= text.length; ) {
    let back = start + SHORTEST_RUN - 1;
    let digits = 0;
    for (; back >= start; back--) {
      const kind = IN_NUMBERS[text.charCodeAt(back)] as number;
      if (kind === 0) break;
      digits += kind >> 1;
    }
    if (back >= start) start = back + 1;
    else if (digits < 3) start += SHORTEST_RUN / 2;
    else {
      const isDump = NUMBERS.test(text.slice(Math.max(0, start - SHORTEST_RUN), start + 2 * SHORTEST_RUN));
      if (isDump) found.push(start);
      start = isDump ? text.indexOf("\n", start) + 1 || text.length : start + SHORTEST_RUN;
    }
  }
  return found;
}

/** A position in each run of single characters with three spaces between them. */
function spacedCharacters(text: string): number[] {
  const found: number[] = [];
  for (let at = 0; at + 8 < text.length; at += SHORTEST_RUN) {
    // Of two neighbours in such a run, one is a space, and so is the character four places after it.
    const space = text.charCodeAt(at) === SPACE ? at : at + 1;
    if (text.charCodeAt(space) !== SPACE || text.charCodeAt(space + 4) !== SPACE) continue;
    if (matchAt(SPACED_CHARACTERS, text, space)) found.push(space);
  }
  return found;
}
