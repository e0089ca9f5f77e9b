import { AuditError } from "../base/errors.js";
import { readAt, statIfPresent } from "../base/files.js";
import type { AuditEvent } from "../format/event.js";
import { claimsOf, MAX_LINE_BYTES, NEWLINE, type Position, START } from "../format/line.js";
import { compileFilter, type ReadOptions } from "../read/events.js";
import { scanLines } from "../read/lines.js";
import { fileOfPart, type Gap, listParts, openPart, partsAndGaps, rotationOf, type Series } from "../read/parts.js";

export interface SeriesEvent {
  part: number;
  event: AuditEvent;
}

export interface ReadSeriesOptions extends ReadOptions {
  /** Only the last so many that match. The log is then read, and checked, no further back than need be. */
  last?: number;
  /** Told of events that cannot be read: archives that are missing, and damage that a rotation has recorded. */
  onGap: (gap: Gap) => void;
}

const FIRST_WINDOW_BYTES = 64 * 1024;

/** Streams the events of all parts, oldest first. Like `readEvents`, it checks the chain but no checkpoint. */
export async function* readSeries(series: Series, options: ReadSeriesOptions): AsyncGenerator<SeriesEvent> {
  const parts = listParts(series.file);
  const steps = partsAndGaps(series, parts);
  if (options.last === undefined) {
    for (const step of steps) {
      if (typeof step === "number") yield* readPart(series.file, parts, step, 0, options);
      else options.onGap(step);
    }
    return;
  }
  let found: SeriesEvent[] = [];
  for (const step of steps.reverse()) {
    const wanted = options.last - found.length;
    if (wanted === 0) break;
    if (typeof step === "number") found = (await readEnd(series.file, parts, step, wanted, options)).concat(found);
    else options.onGap(step);
  }
  yield* found;
}

/** Reads an ever larger end of the part, until that holds `count` events that match. */
async function readEnd(
  file: string,
  parts: number[],
  part: number,
  count: number,
  options: ReadSeriesOptions,
): Promise<SeriesEvent[]> {
  const size = statIfPresent(fileOfPart(file, part, parts))?.size ?? 0;
  for (let window = FIRST_WINDOW_BYTES; ; window *= 8) {
    const kept: SeriesEvent[] = [];
    const gaps: Gap[] = [];
    const onGap = (gap: Gap): unknown => gaps.push(gap);
    for await (const entry of readPart(file, parts, part, Math.max(0, size - window), { ...options, onGap })) {
      if (kept.push(entry) > 2 * count) kept.splice(0, kept.length - count);
    }
    if (kept.length < count && window < size) continue;
    for (const gap of gaps) options.onGap(gap);
    return kept.slice(-count);
  }
}

async function* readPart(
  file: string,
  parts: number[],
  part: number,
  offset: number,
  options: ReadSeriesOptions,
): AsyncGenerator<SeriesEvent> {
  const { verify = true, onGap } = options;
  const matches = compileFilter(options);
  const last = parts.at(-1) as number;
  const next = part < last ? rotationOf(fileOfPart(file, part + 1, parts)) : undefined;
  const broken = (reason: string): AuditError =>
    new AuditError("AUDIT_BROKEN", last > 1 ? `Part ${part}: ${reason}` : reason);
  const handle = await openPart(file, part, parts);
  if (!handle) return onGap({ part, reason: `The log ${file} has been deleted.`, isRecorded: false });
  try {
    const position = firstLineFrom(handle.fd, offset);
    for await (const { event, fault } of scanLines(handle, position)) {
      if (fault && verify) {
        if (next?.previous.broken === undefined) throw broken(fault.message);
        return onGap({ part, reason: `The rest of part ${part} is left out. ${fault.message}`, isRecorded: true });
      }
      if (event && matches(event)) yield { part, event };
    }
    if (verify && next?.previous.head !== undefined && next.previous.head !== position.head) {
      throw broken("It does not end where the next part says that it did.");
    }
  } finally {
    await handle.close();
  }
}

/** The chain before a whole line at or before the first from `offset` on, as that line claims it. Failing that, the start. */
function firstLineFrom(fd: number, offset: number): Position {
  // The steps grow, so that gigabytes without a sound line take a few reads.
  for (let at = offset, step = MAX_LINE_BYTES; at > 0; at -= step, step *= 2) {
    const bytes = readAt(fd, at, 2 * MAX_LINE_BYTES + 2);
    const start = bytes.indexOf(NEWLINE) + 1;
    const end = bytes.indexOf(NEWLINE, start);
    const claims = end < 0 ? undefined : claimsOf(bytes.subarray(start, end));
    if (claims) return { count: claims.seq, head: claims.prevHash, offset: at + start };
  }
  return { ...START };
}
