import { randomUUID } from "node:crypto";
import fs from "node:fs";
import { join, parse } from "node:path";
import { hasCode } from "@asw/core/files";
import { AuditError } from "../base/errors.js";
import { makePrivateFolder, PRIVATE_FILE } from "../base/files.js";
import { type Lock, openLock } from "./lock.js";

/**
 * Writers share a log through the kernel's lock; where that cannot load, one writer claims it whole. The two ways do
 * not see each other, so each leaves its own mark first and then refuses if it finds the other's.
 */
export function joinWriters(file: string): Lock {
  // Looking first as well keeps a refused writer from leaving a lock file behind.
  if (liveClaims(file) > 0) throw cannotShare(file, `the writer listed in ${file}.writers`);
  const lock = openLock(`${file}.lock`);
  const turn = lock ?? claimAlone(file);
  const locked = !lock && fs.existsSync(`${file}.lock`);
  if (!locked && liveClaims(file) <= (lock ? 0 : 1)) return turn;
  turn.close();
  throw cannotShare(file, locked ? `writers that use ${file}.lock` : `the writer listed in ${file}.writers`);
}

/** "audit.jsonl" becomes "audit.<time>-<random>.jsonl", which sorts by age. */
export function ownLogBeside(file: string): string {
  const { dir, name, ext } = parse(file);
  return join(dir, `${name}.${Date.now()}-${randomUUID().slice(0, 8)}${ext}`);
}

function claimAlone(file: string): Lock {
  makePrivateFolder(`${file}.writers`);
  const claim = join(`${file}.writers`, `${process.pid}-${randomUUID()}`);
  fs.writeFileSync(claim, "", { mode: PRIVATE_FILE });
  return { ...NO_WAIT, close: () => fs.rmSync(claim, { force: true }) };
}

export const NO_WAIT: Lock = {
  tryAcquire: () => true,
  acquire: () => Promise.resolve(),
  release: () => undefined,
  close: () => undefined,
};

function liveClaims(file: string): number {
  const folder = `${file}.writers`;
  const claims = fs.existsSync(folder) ? fs.readdirSync(folder) : [];
  return claims.filter((claim) => isRunning(Number.parseInt(claim, 10))).length;
}

function cannotShare(file: string, rival: string): AuditError {
  const cause = "the native file lock (fs-native-extensions) cannot load in one of the processes";
  return new AuditError("AUDIT_LOCKED", `${file} cannot be shared with ${rival}: ${cause}. Give each its own log.`);
}

function isRunning(pid: number): boolean {
  try {
    return pid > 0 && process.kill(pid, 0);
  } catch (error) {
    return hasCode(error, "EPERM");
  }
}
