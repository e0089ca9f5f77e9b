import fs from "node:fs";
import { createRequire } from "node:module";
import { attempt } from "@asw/core/files";
import { AuditError, hasCode } from "../errors.js";
import { PRIVATE_FILE } from "../files.js";
import { shellWord } from "../remedies.js";

/** What is used of fs-native-extensions. */
interface NativeLocks {
  tryLock(fd: number): boolean;
  unlock(fd: number): void;
}

export interface Lock {
  tryAcquire(): boolean;
  acquire(timeoutMs: number): Promise<void>;
  release(): void;
  close(): void;
}

const LONGEST_PAUSE_MS = 8;

let native: NativeLocks | null | undefined;

/** A lock that the kernel frees when its holder dies; undefined where the native addon cannot load. */
export function openLock(file: string): Lock | undefined {
  const locks = loadNativeLocks();
  if (!locks) return undefined;
  const fd = fs.openSync(file, "a+", PRIVATE_FILE);
  const tryAcquire = (): boolean => {
    try {
      return locks.tryLock(fd);
    } catch (error) {
      // Windows reports a lock that is taken as an error.
      if (hasCode(error, "EBUSY")) return false;
      throw error;
    }
  };
  return {
    tryAcquire,
    // Polls, because a blocking wait cannot be given up when the holder is stopped.
    async acquire(timeoutMs): Promise<void> {
      const deadline = Date.now() + timeoutMs;
      for (let pause = 1; !tryAcquire(); pause = Math.min(pause + 1, LONGEST_PAUSE_MS)) {
        if (Date.now() >= deadline) throw stillHeld(file, timeoutMs);
        await new Promise((resolve) => setTimeout(resolve, pause));
      }
    },
    release: () => locks.unlock(fd),
    close: () => fs.closeSync(fd),
  };
}

export function canLock(): boolean {
  return loadNativeLocks() !== null;
}

/** Loaded on demand, since the addon has no build for some platforms and the rest of the package works without it. */
function loadNativeLocks(): NativeLocks | null {
  if (native === undefined) {
    native = attempt(() => createRequire(import.meta.url)("fs-native-extensions") as NativeLocks) ?? null;
  }
  return native;
}

function stillHeld(file: string, timeoutMs: number): AuditError {
  const pid = holderOf(file);
  const remedy = pid
    ? `It is process ${pid}. Resume it with \`kill -CONT ${pid}\`, or end it with \`kill -KILL ${pid}\`.`
    : `Resume or end that process; \`lsof ${shellWord(file)}\` lists the candidates.`;
  return new AuditError("AUDIT_LOCKED", `Another process has held ${file} for over ${timeoutMs} ms. ${remedy}`);
}

/** Only Linux tells: it lists a lock with the descriptor that holds it. */
function holderOf(file: string): string | undefined {
  const real = attempt(() => fs.realpathSync(file));
  const list = (folder: string): string[] => attempt(() => fs.readdirSync(folder)) ?? [];
  const holds = (pid: string, fd: string): boolean =>
    fs.readlinkSync(`/proc/${pid}/fd/${fd}`) === real &&
    fs.readFileSync(`/proc/${pid}/fdinfo/${fd}`, "utf8").includes("\nlock:");
  const pids = list("/proc").filter((name) => /^\d+$/.test(name));
  return pids.find((pid) => list(`/proc/${pid}/fd`).some((fd) => attempt(() => holds(pid, fd))));
}
