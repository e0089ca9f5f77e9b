import { randomUUID } from "node:crypto";
import fs from "node:fs";
import { dirname, join, resolve } from "node:path";
import { attempt, hasCode, realOrSame } from "@asw/core/files";
import { AuditError, Fault } from "../base/errors.js";
import { PRIVATE_FILE } from "../base/files.js";
import { explainLogError, rotateRemedy } from "../base/remedies.js";
import { parseCheckpoint, partOf } from "../checkpoints/checkpoint.js";
import { defaultKeyFile, readSigner } from "../checkpoints/keys.js";
import { lastCheckpoint, recordFile } from "../checkpoints/record.js";
import { assertDescends } from "../read/descent.js";
import { listParts, rotationOf } from "../read/parts.js";
import { openLock } from "../write/lock.js";
import { verifySeries } from "./verify-series.js";

/** A writer holds a lock for microseconds, and a rotation for about a second. */
const LOCK_PATIENCE_MS = 3000;
const PROBE_BYTES = 64 * 1024;

/** What keeps a log from being written or signed, each with its remedy. It repairs nothing. */
export async function findLogProblems(given: string, keyFile = defaultKeyFile()): Promise<string[]> {
  const file = realOrSame(resolve(given));
  const record = recordFile(keyFile, file);
  const checks: (() => unknown)[] = [
    () => assertUsable([file, `${file}.lock`], [`${file}.checkpoint`]),
    () => assertUsable([`${record}.lock`], [keyFile, `${keyFile}.pub`, record]),
    () => assertRoom(dirname(file)),
    () => fs.existsSync(keyFile) && readSigner(keyFile),
    () => assertFree(`${file}.lock`),
    () => assertFree(`${record}.lock`),
    async () => {
      const damage = wasEverWritten(file, keyFile) && (await findDamage(file, keyFile));
      if (damage) throw new AuditError("AUDIT_BROKEN", `The audit log is damaged. ${damage} ${rotateRemedy(file)}`);
    },
  ];
  const problems = new Map<unknown, string>();
  for (const check of checks) {
    try {
      await check();
    } catch (error) {
      // Several checks can trip over one cause, such as a folder that is root's.
      const cause = error instanceof AuditError ? error.message : (error as NodeJS.ErrnoException).code;
      if (!problems.has(cause)) problems.set(cause, explainLogError(error));
    }
  }
  return [...problems.values()];
}

/** Why the log's last part cannot be continued and signed. A torn last line is no damage: the next writer mends it. */
export async function findDamage(file: string, keyFile: string): Promise<string | undefined> {
  try {
    const last = lastCheckpoint(file, keyFile);
    const anchor = last === undefined ? undefined : parseCheckpoint(last);
    const part = listParts(file, partOf(anchor)).at(-1) as number;
    const problem = (await verifySeries({ file, last: part, from: part, to: Infinity }, { anchor })).at(-1)?.problem;
    if (problem && problem.code !== "torn") return problem.reason;
    const rotation = rotationOf(file);
    if (last && rotation && partOf(anchor) < rotation.part) await assertDescends(file, rotation, last);
    return undefined;
  } catch (error) {
    if (error instanceof Fault || hasCode(error, "ENOENT")) return "It does not follow from what was last signed.";
    if (error instanceof AuditError) return "The record of its last checkpoint cannot be read.";
    throw error;
  }
}

/** Tells a log that was deleted from one that has yet to be written. */
export function wasEverWritten(file: string, keyFile = defaultKeyFile()): boolean {
  const traces = [file, `${file}.checkpoint`, recordFile(keyFile, file)];
  return traces.some((trace) => fs.existsSync(trace)) || listParts(file).length > 1;
}

/** Files that are only read are replaced whole, so it is their folder that must be writable. */
function assertUsable(written: string[], read: string[]): void {
  const { R_OK, W_OK } = fs.constants;
  for (const file of [...written, ...read]) {
    // The dot fails for a file that stands where a folder should be.
    fs.accessSync(`${nearestExisting(dirname(file))}/.`, R_OK | W_OK);
    if (fs.existsSync(file)) fs.accessSync(file, written.includes(file) ? R_OK | W_OK : R_OK);
  }
}

/** Writes, because the free space that a disk reports leaves out quotas and reserved blocks. */
function assertRoom(folder: string): void {
  const probe = join(nearestExisting(folder), `.asw-probe-${randomUUID()}`);
  try {
    fs.writeFileSync(probe, Buffer.alloc(PROBE_BYTES), { mode: PRIVATE_FILE, flush: true });
  } finally {
    attempt(() => fs.rmSync(probe));
  }
}

async function assertFree(lockFile: string): Promise<void> {
  const lock = fs.existsSync(lockFile) ? openLock(lockFile) : undefined;
  await lock?.acquire(LOCK_PATIENCE_MS).finally(lock.close);
}

function nearestExisting(path: string): string {
  return fs.existsSync(path) || dirname(path) === path ? path : nearestExisting(dirname(path));
}
