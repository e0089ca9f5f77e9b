import { readAt } from "../base/files.js";
import type { AuditEvent } from "../format/event.js";
import { MAX_LINE_BYTES, NEWLINE, type Position, START } from "../format/line.js";
import { scanLines } from "../read/lines.js";
import { isRotation, listParts, openPart, partsAndGaps, seriesOf } from "../read/parts.js";

/** Where a reader has got to. `ending` is the last few bytes that it read, which hold the hash of all before them. */
export interface Cursor extends Position {
  part: number;
  ending: string;
}

export interface Followed {
  part: number;
  /** The line as stored, without its newline. Absent where only a problem is reported. */
  line?: string;
  event?: AuditEvent;
  /** The checkpoint that closed the part before, on the event that begins a part. */
  sealedBy?: string;
  problem?: string;
  /** Where to go on from, once this has been dealt with. */
  cursor?: Cursor;
}

const ENDING_BYTES = 67;

/** Every line after `cursor`, across rotations. Damage is reported and passed, so that it cannot hold back later events. */
export async function* followSeries(given: string, cursor?: Cursor): AsyncGenerator<Followed> {
  const series = seriesOf(given, { from: cursor?.part });
  const parts = listParts(series.file, cursor?.part);
  for (const part of partsAndGaps(series, parts)) {
    if (typeof part !== "number") {
      if (!part.isRecorded) yield { part: part.part, problem: part.reason };
      continue;
    }
    const handle = await openPart(series.file, part, parts);
    try {
      let position = { ...START };
      if (cursor?.part === part && cursor.offset > 0) {
        const { count, head, offset, ending } = cursor;
        if (handle && readAt(handle.fd, offset - ending.length, ending.length).toString("latin1") === ending) {
          position = { count, head, offset };
        } else {
          const problem = `Part ${part} was deleted, cut or rewritten after its first ${count} events had been read.`;
          yield { part, problem, cursor: { part, ...START, ending: "" } };
        }
      }
      for await (const { bytes, event, fault } of handle ? scanLines(handle, position) : []) {
        const isWhole = bytes.at(-1) === NEWLINE;
        // The next writer will finish or move a last line that has no newline.
        if (!isWhole && part === parts.at(-1) && bytes.length <= MAX_LINE_BYTES) break;
        const ending = bytes.toString("latin1", Math.max(0, bytes.length - ENDING_BYTES));
        const line = bytes.toString("utf8", 0, bytes.length - Number(isWhole));
        const sealedBy = event && isRotation(event) ? event.previous.checkpoint : undefined;
        yield { part, line, event, sealedBy, problem: fault?.message, cursor: { part, ...position, ending } };
      }
    } finally {
      await handle?.close();
    }
  }
}
