// Version 1: {"event":{"v":1,"seq":0,"time":"…",…},"prevHash":"<64 hex>","hash":"<64 hex>"}
import { isUtf8 } from "node:buffer";
import { hash } from "node:crypto";
import { Fault } from "../base/errors.js";
import { type AuditEvent, MAX_EVENT_BYTES } from "./event.js";

/** Where a chain stands after `count` lines, which take `offset` bytes. */
export interface Position {
  count: number;
  head: string;
  offset: number;
}

export const START: Readonly<Position> = { count: 0, head: "0".repeat(64), offset: 0 };
export const NEWLINE = 0x0a;
export const MAX_LINE_BYTES = MAX_EVENT_BYTES + 256;

const EVENT_START = '{"event":'.length;
const LINKS_LENGTH = linksOf(START.head, START.head).length;
const OPENING = /^\{"event":\{"v":1,"seq":(0|[1-9]\d{0,15}),"time":"/;
const LINKS = /^,"prevHash":"([0-9a-f]{64})","hash":"([0-9a-f]{64})"\}$/;

/** The line that follows `position`, with its newline. `fields` comes from `encodeFields`. */
export function formatLine({ count, head }: Position, time: string, fields: string): { text: string; hash: string } {
  const event = `${eventOpening(count)}${time}"${fields}`;
  const digest = hash("sha256", event + head);
  return { text: `{"event":${event}${linksOf(head, digest)}\n`, hash: digest };
}

/** Moves `position` past a line (given without its newline), or throws the reason why it does not belong there. */
export function advance(position: Position, line: Buffer): void {
  const digest = hashIfSound(line, position.count, position.head);
  if (digest === undefined) {
    const number = position.count + 1;
    throw new Fault("tampered", number, `Line ${number} ${diagnose(position, line)}.`);
  }
  position.count++;
  position.head = digest;
  position.offset += line.length + 1;
}

/** What a line says of its own place in the chain, unchecked; undefined if it does not have the layout. */
export function claimsOf(line: Buffer): { seq: number; prevHash: string; hash: string } | undefined {
  const [, seq] = OPENING.exec(line.toString("latin1", 0, 64)) ?? [];
  const [, prevHash, digest] = LINKS.exec(line.toString("latin1", Math.max(0, line.length - LINKS_LENGTH))) ?? [];
  return seq && prevHash && digest ? { seq: Number(seq), prevHash, hash: digest } : undefined;
}

/** Parses the hashed bytes alone, so that nothing beside them can pass for the event. */
export function eventOf(line: Buffer): AuditEvent | undefined {
  try {
    const event = JSON.parse(line.toString("utf8", EVENT_START, line.length - LINKS_LENGTH)) as AuditEvent | null;
    return typeof event?.seq === "number" && typeof event.time === "string" ? event : undefined;
  } catch {
    return undefined;
  }
}

/** Whether bytes with no newline after them could be what a crash left of the line that follows `position`. */
export function isTorn({ count, head }: Position, rest: Buffer): boolean {
  if (rest.length > MAX_LINE_BYTES) return false;
  // After a power cut, blocks that never reached the disk read as zeros.
  const zero = rest.indexOf(0);
  const written = rest.toString("latin1", 0, zero < 0 ? rest.length : zero);
  const start = `{"event":${eventOpening(count)}`;
  if (!written.startsWith(start)) return start.startsWith(written);
  const linksAt = written.lastIndexOf(`,"prevHash":"${head}","hash":"`);
  return claimsOf(rest) === undefined && (linksAt < 0 || rest.length - linksAt < LINKS_LENGTH);
}

/** Why a line is no record at all, as the rest of a sentence. */
export function diagnoseLayout(text: string): string {
  if (text.startsWith("\uFEFF")) return "starts with a byte order mark (BOM): the log was saved by another program";
  if (text.includes("\0")) return "holds NUL bytes: the log is damaged, or was saved as UTF-16";
  if (text.endsWith("\r")) return "ends in CRLF: the log's line endings were converted";
  if (text === "") return "is empty";
  const [, version = "1"] = /^\{"event":\{"v":(\d{1,9}),/.exec(text) ?? [];
  return version === "1" ? "is not an audit record" : `has format version ${version}, and this release reads version 1`;
}

/** The line's hash, if the line is event `seq`, follows `prevHash`, and is right in every byte. */
function hashIfSound(line: Buffer, seq: number, prevHash: string): string | undefined {
  if (line.length > MAX_LINE_BYTES) return undefined;
  const text = line.toString();
  // Decoding turns invalid bytes into U+FFFD, so they could otherwise stand in for a real one.
  if (text.includes("\uFFFD") && !isUtf8(line)) return undefined;
  const opening = `{"event":${eventOpening(seq)}`;
  const digest = hash("sha256", text.slice(EVENT_START, -LINKS_LENGTH) + prevHash);
  const isSound = text.slice(0, opening.length) === opening && text.slice(-LINKS_LENGTH) === linksOf(prevHash, digest);
  return isSound ? digest : undefined;
}

function diagnose({ count, head }: Position, line: Buffer): string {
  if (line.length > MAX_LINE_BYTES) return `is longer than any record (${MAX_LINE_BYTES} bytes)`;
  const claims = claimsOf(line);
  if (!claims) return diagnoseLayout(line.toString());
  if (!hashIfSound(line, claims.seq, claims.prevHash)) return "was altered: its hash does not match its content";
  if (claims.seq > count) return `holds event ${claims.seq}, not ${count}: lines were removed or reordered`;
  if (claims.seq < count) return `holds event ${claims.seq}, not ${count}: a line was inserted or repeated`;
  return head === START.head
    ? "does not start a chain: its prevHash is not all zeros"
    : "does not link to the line before it: one of the two was replaced";
}

function eventOpening(seq: number): string {
  return `{"v":1,"seq":${seq},"time":"`;
}

function linksOf(prevHash: string, digest: string): string {
  return `,"prevHash":"${prevHash}","hash":"${digest}"}`;
}
