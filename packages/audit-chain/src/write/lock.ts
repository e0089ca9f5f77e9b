import fs from "node:fs";
import { attempt } from "@asw/core/files";
import { canLock, type Lock as KernelLock, openLock as openKernelLock } from "@asw/core/locks";
import { AuditError } from "../base/errors.js";
import { shellWord } from "../base/remedies.js";

export interface Lock extends Omit<KernelLock, "acquire"> {
  /** Rejects with AUDIT_LOCKED, and names the holder, if the time runs out. */
  acquire(timeoutMs: number): Promise<void>;
}

/** Undefined where the native addon cannot load. */
export function openLock(file: string): Lock | undefined {
  if (!canLock()) return undefined;
  const lock = openKernelLock(file);
  return {
    ...lock,
    async acquire(timeoutMs): Promise<void> {
      if (!(await lock.acquire(timeoutMs))) throw stillHeld(file, timeoutMs);
    },
  };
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
