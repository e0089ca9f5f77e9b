import { Fault } from "../base/errors.js";
import { readAt } from "../base/files.js";
import { advance, claimsOf, diagnoseLayout, MAX_LINE_BYTES, NEWLINE, type Position, START } from "../format/line.js";

const USUAL_WINDOW = 4096;
/** A torn line, the whole one before it, and the newlines around that. */
const LARGEST_WINDOW = 2 * MAX_LINE_BYTES + 2;

/** Where the chain stands after its last whole line, and what follows that line. Reads only the end of the file. */
export function readTail(fd: number, size: number, window = USUAL_WINDOW): { position: Position; rest: Buffer } {
  const from = Math.max(0, size - window);
  const bytes = readAt(fd, from, size - from);
  const end = bytes.lastIndexOf(NEWLINE);
  const start = end > 0 ? bytes.lastIndexOf(NEWLINE, end - 1) + 1 : 0;
  if (start === 0 && from > 0 && window < LARGEST_WINDOW) return readTail(fd, size, LARGEST_WINDOW);

  const position = { ...START };
  if (end >= 0) {
    const line = bytes.subarray(start, end);
    const claims = claimsOf(line);
    if (!claims) throw new Fault("tampered", 0, `Its last line ${diagnoseLayout(line.toString())}.`);
    Object.assign(position, { count: claims.seq, head: claims.prevHash, offset: from + start });
    advance(position, line);
  }
  return { position, rest: bytes.subarray(end + 1) };
}
