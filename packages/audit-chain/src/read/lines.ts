import fs from "node:fs";
import type { FileHandle } from "node:fs/promises";
import { Fault } from "../base/errors.js";
import { readAt } from "../base/files.js";
import type { AuditEvent } from "../format/event.js";
import { advance, claimsOf, eventOf, isTorn, MAX_LINE_BYTES, NEWLINE, type Position } from "../format/line.js";

export interface WalkOptions {
  /** Gets each sound line, without its newline. */
  visit?: (line: Buffer) => void;
  onBlock?: (offset: number) => void;
  /** The count of lines to stop at. */
  limit?: number;
}

export interface ScannedLine {
  /** With its newline, if it has one. Only valid until the next line is read. */
  bytes: Buffer;
  event: AuditEvent | undefined;
  /** Why the line does not follow from the one before it. */
  fault: Fault | undefined;
}

interface Block {
  /** Whole lines, each with its newline; only valid until the next block is read. */
  bytes: Buffer;
  /** Set when `bytes` hold no newline: the end of the file, or the start of an overlong line. */
  unfinished: boolean;
}

/** Checks each line from `position` on and moves `position` past it. Throws a Fault. */
export async function walkChain(file: string, position: Position, options: WalkOptions = {}): Promise<void> {
  const { visit, onBlock, limit = Infinity } = options;
  for await (const { bytes, unfinished } of readBlocks(file, position.offset)) {
    if (unfinished && position.count < limit && isTorn(position, bytes)) throw tornFault(position.count + 1);
    for (let start = 0; start < bytes.length && position.count < limit; ) {
      const line = bytes.subarray(start, lineEnd(bytes, start));
      advance(position, line);
      visit?.(line);
      start += line.length + 1;
    }
    onBlock?.(position.offset);
    if (position.count >= limit) return;
  }
}

/** Parses each line from `position` on and moves `position` past it, even where the chain breaks. Skips a torn line. */
export async function* scanLines(file: string | FileHandle, position: Position): AsyncGenerator<ScannedLine> {
  for await (const { bytes, unfinished } of readBlocks(file, position.offset)) {
    if (unfinished && isTorn(position, bytes)) return;
    for (let start = 0, end = 0; start < bytes.length; start = end + 1) {
      end = lineEnd(bytes, start);
      const line = bytes.subarray(start, end);
      const stored = bytes.subarray(start, end + 1);
      // The events of a log whose line endings were converted can still be read, though they do not verify.
      const event = eventOf(line.at(-1) === 0x0d ? line.subarray(0, -1) : line);
      const offset = position.offset + stored.length;
      let fault = stepOver(position, line);
      position.offset = offset;
      if (!event) fault ??= new Fault("tampered", position.count, `Line ${position.count} holds no JSON event.`);
      yield { bytes: stored, event, fault };
    }
  }
}

/** Whether the line that ends at `offset` still carries `head`, which depends on all the lines before it. */
export function passesThrough(file: number | string, { offset, head }: Position): boolean {
  const ending = `${head}"}\n`;
  return offset === 0 || readAt(file, offset - ending.length, ending.length).toString("latin1") === ending;
}

/** After a fault the chain is taken up again from what the line claims, so that one edit is reported once. */
function stepOver(position: Position, line: Buffer): Fault | undefined {
  try {
    advance(position, line);
    return undefined;
  } catch (fault) {
    if (!(fault instanceof Fault)) throw fault;
    const claims = claimsOf(line);
    if (claims) Object.assign(position, { count: claims.seq + 1, head: claims.hash });
    return fault;
  }
}

/** Streams a file in constant memory. */
async function* readBlocks(file: string | FileHandle, offset: number): AsyncGenerator<Block> {
  const handle = typeof file === "string" ? await fs.promises.open(file, "r") : file;
  try {
    const buffers = [Buffer.allocUnsafe(MAX_LINE_BYTES + 1), Buffer.allocUnsafe(MAX_LINE_BYTES + 1)];
    const read = (at: number): Promise<{ buffer: Buffer; bytesRead: number }> => {
      const reading = handle.read(buffers.reverse()[0] as Buffer, 0, MAX_LINE_BYTES + 1, at);
      // Nobody awaits the last read ahead, if the caller stops early.
      reading.catch(() => undefined);
      return reading;
    };
    // Each read starts at a line's start, so a torn line that is repaired meanwhile is never joined to its successor.
    for (let at = offset, next = read(at); ; ) {
      const { buffer, bytesRead } = await next;
      if (bytesRead === 0) return;
      const end = buffer.lastIndexOf(NEWLINE, bytesRead - 1) + 1;
      at += end || bytesRead;
      next = read(at);
      yield { bytes: buffer.subarray(0, end || bytesRead), unfinished: end === 0 };
      if (end === 0 && bytesRead < buffer.length) return;
    }
  } finally {
    if (handle !== file) await handle.close();
  }
}

function lineEnd(bytes: Buffer, start: number): number {
  const newline = bytes.indexOf(NEWLINE, start);
  return newline < 0 ? bytes.length : newline;
}

function tornFault(line: number): Fault {
  const reason = `Line ${line} is torn, as by a crash during a write. The lines before it are intact, and the next writer sets it aside.`;
  return new Fault("torn", line, reason);
}
