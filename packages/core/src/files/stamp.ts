import type { Stats } from "node:fs";

/** Changes within one tick of a file system's clock share a time. Times in whole seconds mean a slow clock. */
const TICK_MS = 25;
const SLOW_TICK_MS = 2_000;

/** What a file or folder was like when it was read. It uses ctime since, unlike mtime, no program can set that back. */
export type Stamp = Pick<Stats, "ino" | "size" | "ctimeMs">;

/** Take it before reading. Undefined if the last change is so fresh that another could follow without showing. */
export function stampOf({ ino, size, ctimeMs }: Stamp, now = Date.now()): Stamp | undefined {
  const tick = ctimeMs % 1000 === 0 ? SLOW_TICK_MS : TICK_MS;
  return Math.abs(now - ctimeMs) > tick ? { ino, size, ctimeMs } : undefined;
}

/** Whether a file's content, or a folder's list of names, is certainly as it was when it was stamped. */
export function isUnchanged(stamp: Stamp | undefined, stats: Stamp | undefined): boolean {
  if (!stamp || !stats) return false;
  return stamp.ctimeMs === stats.ctimeMs && stamp.ino === stats.ino && stamp.size === stats.size;
}

/** A steady clock, for when to look again. Unlike `performance.now()`, its first use loads none of Node's modules. */
export function uptimeMs(): number {
  return process.uptime() * 1000;
}
