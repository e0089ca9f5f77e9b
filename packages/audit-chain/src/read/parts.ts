// A log that has been rotated is a series of parts, numbered from 1. The last part is the log file itself and the
// others are archives beside it. Each is a complete version 1 log, whose first event says what came before it.
import fs from "node:fs";
import type { FileHandle } from "node:fs/promises";
import { basename, dirname } from "node:path";
import { absolute, realPath } from "@asw/core/files";
import { isSameFile, readAt, statIfPresent } from "../base/files.js";
import type { AuditEvent } from "../format/event.js";
import { eventOf, NEWLINE } from "../format/line.js";

/** The first event of every part but part 1. */
export interface Rotation {
  type: "log-rotated";
  part: number;
  previous: {
    /** Covers the whole of a sound part. After a break it is the last one that was signed, if any. */
    checkpoint?: string;
    /** The hash of a sound part's last line. */
    head?: string;
    /** What was wrong with the part. Its file, if there was one, is archived as it was found. */
    broken?: string;
    /** Of the file of a broken part. */
    sha256?: string;
  };
}

export interface PartRange {
  from?: number;
  to?: number;
}

/** A log file's real path, and the parts of it that are wanted. */
export interface Series extends Required<PartRange> {
  file: string;
  /** The number of the part that is being written. */
  last: number;
}

/** Events that cannot be read. It is recorded if a rotation has noted the damage. */
export interface Gap {
  part: number;
  reason: string;
  isRecorded: boolean;
}

export const MAX_ROTATION_BYTES = 16 * 1024;
const ARCHIVE = /^(.*)\.archive-(\d{6,9})$/s;

/** Naming an archive stands for that one part of its log. */
export function seriesOf(given: string, { from = 1, to = Infinity }: PartRange = {}): Series {
  const real = realPath(absolute(process.cwd(), given));
  const [, file = real, part] = ARCHIVE.exec(real) ?? [];
  const range = part ? { from: Number(part), to: Number(part) } : { from, to };
  return { file, last: listParts(file).at(-1) as number, ...range };
}

export function archiveOf(file: string, part: number): string {
  return `${file}.archive-${String(part).padStart(6, "0")}`;
}

/** The parts that have a file, oldest first, and the log file itself as the last even if it is missing. */
export function listParts(file: string, lastIsAtLeast = 1): number[] {
  const names = fs.existsSync(dirname(file)) ? fs.readdirSync(dirname(file)) : [];
  const archives = names.flatMap((name) => {
    const [, log, part] = ARCHIVE.exec(name) ?? [];
    return log === basename(file) ? Number(part) : [];
  });
  const newest = archives.sort((a, b) => a - b).at(-1);
  // A rotation that was cut short leaves a second name for the log file, which is no archive yet.
  if (newest && isSameFile(statIfPresent(archiveOf(file, newest)), statIfPresent(file))) archives.pop();
  return [...archives, Math.max((archives.at(-1) ?? 0) + 1, claimedPart(file), lastIsAtLeast)];
}

/** Where a part is now. Ask just before reading it, since the last part may be archived at any moment. */
export function fileOfPart(file: string, part: number, parts: number[]): string {
  return part !== parts.at(-1) || claimedPart(file) > part ? archiveOf(file, part) : file;
}

/** Holds a part open, so that no rotation can swap it while it is read. Undefined if it has no file. */
export async function openPart(file: string, part: number, parts: number[]): Promise<FileHandle | undefined> {
  const path = fileOfPart(file, part, parts);
  const handle = fs.existsSync(path) ? await fs.promises.open(path) : undefined;
  if (fileOfPart(file, part, parts) === path) return handle;
  await handle?.close();
  return openPart(file, part, parts);
}

/** The part that a file says it is, unchecked. */
export function claimedPart(file: number | string): number {
  return rotationOf(file)?.part ?? 1;
}

export function rotationOf(file: number | string): Rotation | undefined {
  const start = readAt(file, 0, MAX_ROTATION_BYTES);
  return rotationIn(start.subarray(0, Math.max(0, start.indexOf(NEWLINE))));
}

export function rotationIn(line: Buffer): Rotation | undefined {
  const event = eventOf(line);
  return event && isRotation(event) ? event : undefined;
}

export function isRotation(event: AuditEvent): event is AuditEvent & Rotation {
  const { seq, type, part, previous } = event;
  if (seq !== 0 || type !== "log-rotated" || typeof previous !== "object" || previous === null) return false;
  const isNumbered = typeof part === "number" && Number.isInteger(part) && part > 1 && part < 1e9;
  return isNumbered && Object.values(previous).every((value) => typeof value === "string");
}

/** The wanted parts, oldest first, with a Gap for each run of them that have no file. */
export function partsAndGaps(series: Series, parts: number[]): (number | Gap)[] {
  const all = parts
    .filter((part) => part >= series.from)
    .flatMap((part) => [gapBefore(series, parts, part) ?? [], part].flat());
  return all.filter((each) => (typeof each === "number" ? each : each.part) <= series.to);
}

function gapBefore({ file, from }: Series, parts: number[], part: number): Gap | undefined {
  const first = Math.max(from, (parts[parts.indexOf(part) - 1] ?? 0) + 1);
  if (first >= part) return undefined;
  const archive = archiveOf(file, first);
  if (first < part - 1) {
    return { part: first, reason: `Parts ${first} to ${part - 1} are missing, from ${archive} on.`, isRecorded: false };
  }
  const previous = rotationOf(fileOfPart(file, part, parts))?.previous;
  const isRecorded = previous?.broken !== undefined && previous.sha256 === undefined;
  const reason = isRecorded
    ? `A rotation recorded that part ${first} had been deleted.`
    : `Part ${first} is missing: there is no ${archive}.`;
  return { part: first, reason, isRecorded };
}
