import { matchAt, type SecretSpan } from "./findings.js";

const MARKER = /-{4,5} ?(BEGIN|END) (?:[A-Z\d]{1,16} ){0,3}PRIVATE KEY(?: BLOCK)? ?-{4,5}|Private-Lines: \d{1,3}/g;
/** A line ends at a real or an escaped newline, or at the next marker. */
const LINE = /((?:(?!----|\\{1,4}[rn])[^\r\n]){0,16384})(\r?\n|\r|(?:\\{1,4}r)?\\{1,4}n)?/y;
/** What grep, diff, `cat -n`, a comment or a string literal puts around a line of a key. */
const DECORATION =
  /^(?:\S{1,200}?[:-]\d{1,7}[:-]|\S{1,200}:(?=\S)|\s{0,8}\d{1,7}[\t:→|-])?[\s"'`#>*-]*|[\s"'`,;+\\]{1,16}$/g;
const ARMOUR_HEADER = /(?:Proc-Type|DEK-Info|Version|Comment|Charset): /;
const KEY_LINE = /(?:^|[^A-Za-z\d+/])[A-Za-z\d+/]{40}/;
const MOST_EMPTY_LINES = 8;

/** Private key blocks: whole, escaped in a string, or with their start or their end cut off. */
export function findPrivateKeys(text: string): SecretSpan[] {
  const findings: SecretSpan[] = [];
  // Six characters each, which V8 finds much faster than more.
  if (!text.includes("VATE K") && !text.includes("-Lines")) return findings;
  let done = 0;
  for (let marker = matchAt(MARKER, text, 0); marker; marker = matchAt(MARKER, text, done)) {
    const markerEnd = marker.index + marker[0].length;
    const start = marker[1] === "END" ? bodyStart(text, done, marker.index) : marker.index;
    const end = marker[1] === "END" ? markerEnd : readBlock(text, markerEnd).end;
    if (start < marker.index || end > markerEnd) findings.push({ kind: "private-key", start, end });
    done = end;
  }
  return findings;
}

/** Where a block starts that more text could continue, if the text ends in one. */
export function openKeyStart(text: string): number | undefined {
  const last = [...text.matchAll(MARKER)].at(-1);
  if (!last || last[1] === "END") return undefined;
  return readBlock(text, last.index + last[0].length).isOpen ? last.index : undefined;
}

/** Follows the lines after a BEGIN marker for as long as they can be part of a key. */
function readBlock(text: string, from: number): { end: number; isOpen: boolean } {
  let end = from;
  for (let at = from, empty = 0; empty <= MOST_EMPTY_LINES; ) {
    const [whole = "", line = "", lineBreak] = matchAt(LINE, text, at) ?? [];
    const content = line.replace(DECORATION, "");
    const isShortLine = /^[A-Za-z\d+/=]+$/.test(content) && (end > from || content.length >= 16 || /^MI/.test(content));
    if (KEY_LINE.test(line) || isShortLine) {
      end = at + (keyPartEnd(line) ?? line.lastIndexOf(content) + content.length);
      empty = 0;
    } else if (!/[A-Za-z\d]/.test(content) || ARMOUR_HEADER.test(line)) empty++;
    else if (lineBreak || !text.startsWith("----", at + whole.length)) break;
    at += whole.length;
    if (at === text.length) return { end, isOpen: true };
    if (lineBreak) continue;
    // A diff puts one more dash before the marker.
    const closing = /^-{0,2}-{4,5} ?END [A-Z\d ]{11,64}-{4,5}/.exec(text.slice(at, at + 96));
    return { end: closing && end > from ? at + closing[0].length : end, isOpen: false };
  }
  return { end, isOpen: false };
}

/** The end of the last long run of base64, and the short one that may follow it. */
function keyPartEnd(line: string): number | undefined {
  const last = [...line.matchAll(/[A-Za-z\d+/\\]{40,}(?: [A-Za-z\d+/]{1,39}(?![A-Za-z\d+/]))?=*/g)].at(-1);
  return last && last.index + last[0].length;
}

/** Walks back from an END marker over the lines of a key, as `tail` leaves them. */
function bodyStart(text: string, from: number, marker: number): number {
  const lines = text.slice(from, marker).split("\n");
  let at = marker - (lines.pop()?.length ?? 0);
  let start = marker;
  for (const [distance, line] of lines.reverse().entries()) {
    at -= line.length + 1;
    const content = line.replace(DECORATION, "");
    if (!/^[A-Za-z\d+/=]+$/.test(content)) break;
    if (content.length >= 40) start = at + line.lastIndexOf(content);
    else if (distance > 1) break;
  }
  return start;
}
