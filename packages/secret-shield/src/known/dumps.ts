// A dump does not say how it was made. So its cells are decoded in every way that fits them, and each result is searched.

import type { SecretSpan } from "../content/findings.js";
import type { Span } from "../content/view.js";
import { dumpBlocks, type Row } from "./dump-rows.js";

/** A way to read cells as bytes, with one character for each byte. It gives nothing for a cell of another form. */
type Notation = (cell: string) => string;

interface Reading {
  bytes: string;
  /** The span of the text that shows the byte at an index. */
  spanOf(index: number): Span;
}

const NUMBER_NOTATIONS: readonly Notation[] = [
  // xxd, hexdump -C, od -tx1, and hex in a program's output
  (cell) => (cell.length % 2 === 0 ? hexBytes(cell, false) : ""),
  // hexdump, od -x and xxd -e, which print a word with its last byte first
  (cell) => (cell.length % 2 === 0 && cell.length <= 16 ? hexBytes(cell, true) : ""),
  // od -b
  (cell) => (cell.length === 3 ? bytesOf(Number.parseInt(cell, 8), 1) : ""),
  // od
  (cell) => (cell.length === 6 ? bytesOf(Number.parseInt(cell, 8), 2) : ""),
  // od -tu1, od -d, and an array of bytes
  (cell) => (cell.length <= 5 ? bytesOf(Number(cell), Number(cell) > 0xff ? 2 : 1) : ""),
  // xxd -b
  (cell) => (cell.length === 8 ? bytesOf(Number.parseInt(cell, 2), 1) : ""),
];
const NUMBER_CELL = /(?<=^|\W|\b0?x)[\da-f]+\b/gi;
const CHARACTER_CELL = /.{1,4}/g;
const NAMED_CHARACTERS: Readonly<Record<string, string>> = { "": " ", sp: " ", nl: "\n", "\\n": "\n", "\\\\": "\\" };
/** More than the dump of any key. */
const LONGEST_OPEN_DUMP = 64 * 1024;

/** What `find` finds in the bytes of the text's dumps, as spans of the text. */
export function findInDumps(text: string, find: (bytes: string) => SecretSpan[]): SecretSpan[] {
  return dumpBlocks(text)
    .flatMap(readingsOf)
    .flatMap(({ bytes, spanOf }) =>
      find(bytes).map(({ kind, start, end }) => ({ kind, start: spanOf(start).start, end: spanOf(end - 1).end })),
    );
}

/**
 * Where the rows start that the next row could turn into a secret, if the text ends in such rows. `unfinished` gives the
 * positions from which some bytes end in the start of a secret, with -1 for none.
 */
export function openDumpStart(text: string, unfinished: (bytes: string) => number[]): number | undefined {
  const from = Math.max(0, text.length - LONGEST_OPEN_DUMP);
  const tail = text.slice(from);
  const lastLineStart = tail.lastIndexOf("\n", tail.length - 2) + 1;
  if (dumpBlocks(tail.slice(lastLineStart)).length === 0) return undefined;
  const rows = dumpBlocks(tail).at(-1) ?? [];
  // A line with words in it is not continued by the next.
  if (!rows.slice(-1).every(({ cells, isCharacters }) => isCharacters || /^[\da-fx\\\s,]*$/i.test(cells)))
    return undefined;
  const open = readingsOf(rows).flatMap(({ bytes, spanOf }) =>
    unfinished(bytes).flatMap((at) => (at < 0 ? [] : spanOf(at).start)),
  );
  return open.length > 0 ? from + open.reduce((a, b) => Math.min(a, b)) : undefined;
}

function readingsOf(rows: readonly Row[]): Reading[] {
  const characterRows = rows.filter((row) => row.isCharacters);
  const numberRows = rows.filter((row) => !row.isCharacters);
  return [...read(characterRows, CHARACTER_CELL, [characterOf]), ...read(numberRows, NUMBER_CELL, NUMBER_NOTATIONS)];
}

function read(rows: readonly Row[], cellPattern: RegExp, notations: readonly Notation[]): Reading[] {
  const cells = rows.flatMap((row) => row.cells.match(cellPattern) ?? []);
  return notations.flatMap((notation) => {
    let bytes = "";
    for (const cell of cells) bytes += notation(cell);
    // Nearly all numbers hold no secret, so positions are worked out only once they are needed.
    let spans: Span[] | undefined;
    const spanOf = (index: number): Span => {
      spans ??= rows.flatMap((row) => spansOfBytes(row, cellPattern, notation));
      return spans[index] as Span;
    };
    return bytes === "" ? [] : { bytes, spanOf };
  });
}

function spansOfBytes({ cells, start, whole }: Row, cellPattern: RegExp, notation: Notation): Span[] {
  return Array.from(cells.matchAll(cellPattern)).flatMap(({ 0: cell, index }) => {
    const span = whole ?? { start: start + index, end: start + index + cell.length };
    return new Array<Span>(notation(cell).length).fill(span);
  });
}

function characterOf(cell: string): string {
  const name = cell.trim();
  return name.length === 1 ? name : (NAMED_CHARACTERS[name] ?? bytesOf(Number.parseInt(name, 8), 1));
}

function hexBytes(digits: string, isReversed: boolean): string {
  if (digits.length > 16) return Buffer.from(digits, "hex").toString("latin1");
  let bytes = "";
  for (let at = 0; at < digits.length; at += 2) {
    const byte = bytesOf(Number.parseInt(digits.slice(at, at + 2), 16), 1);
    bytes = isReversed ? byte + bytes : bytes + byte;
  }
  return bytes;
}

/** Least significant first, as every machine that Node runs on in practice stores them. */
function bytesOf(word: number, count: 1 | 2): string {
  return count === 1 ? String.fromCharCode(word & 0xff) : String.fromCharCode(word & 0xff, (word >> 8) & 0xff);
}
