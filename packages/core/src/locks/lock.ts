import { closeSync, openSync } from "node:fs";
import { hasCode, messageOf } from "../files/errors.js";
import { type Addon, loadAddon } from "./addon.js";

const LONGEST_PAUSE_MS = 8;

export interface Lock {
  tryAcquire(): boolean;
  /** Resolves with false if another holder kept the lock for all of that time. */
  acquire(timeoutMs: number): Promise<boolean>;
  release(): void;
  /** Also releases the lock. */
  close(): void;
}

interface NoLocks {
  reason: string;
  isAddonMissing: boolean;
}

let loaded: Addon | NoLocks | undefined;

/** A lock that the kernel frees when its holder dies. Throws ERR_NO_LOCKS where the native addon cannot load. */
export function openLock(file: string): Lock {
  const locks = nativeLocks();
  if ("reason" in locks) throw Object.assign(new Error(locks.reason), { code: "ERR_NO_LOCKS" });
  const fd = openSync(file, "a+", 0o600);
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
    async acquire(timeoutMs): Promise<boolean> {
      const deadline = Date.now() + timeoutMs;
      for (let pause = 1; !tryAcquire(); pause = Math.min(pause + 1, LONGEST_PAUSE_MS)) {
        if (Date.now() >= deadline) return false;
        await new Promise((resolve) => setTimeout(resolve, pause));
      }
      return true;
    },
    release: () => locks.unlock(fd),
    close: () => closeSync(fd),
  };
}

export function canLock(): boolean {
  return whyNoLocks() === undefined;
}

/** A sentence with the cause and the remedy, if locks cannot be had here. */
export function whyNoLocks(): string | undefined {
  const locks = nativeLocks();
  return "reason" in locks ? locks.reason : undefined;
}

/** Whether the way that the program is run keeps the addon out, as a bundle or Deno does, and not the platform. */
export function isAddonMissing(): boolean {
  const locks = nativeLocks();
  return "reason" in locks && locks.isAddonMissing;
}

export function nativeLocks(): Addon | NoLocks {
  loaded ??= tryToLoad();
  return loaded;
}

function tryToLoad(): Addon | NoLocks {
  const problem = "The native file lock (fs-native-extensions) cannot load";
  // Deno does not throw: it ends the process.
  if ("Deno" in globalThis)
    return { reason: `${problem} under Deno. Run the program with Node or Bun.`, isAddonMissing: true };
  try {
    return loadAddon();
  } catch (error) {
    const [cause] = messageOf(error).split("\n", 1);
    const isAddonMissing = hasCode(error, "MODULE_NOT_FOUND");
    const remedy = isAddonMissing
      ? "No bundle can hold it. Run `npm install fs-native-extensions` beside the bundle, or keep packages out of the bundle (esbuild: --packages=external)."
      : "It may have no build for this platform.";
    return { reason: `${problem}: ${cause}. ${remedy}`, isAddonMissing };
  }
}
