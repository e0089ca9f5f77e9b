import { createRequire } from "node:module";

/** What is used of fs-native-extensions. */
export interface NativeLocks {
  tryLock(fd: number): boolean;
  unlock(fd: number): void;
}

/** Called on demand, since the addon has no build for some platforms and much works without it. */
export function loadAddon(): NativeLocks {
  return createRequire(import.meta.url)("fs-native-extensions") as NativeLocks;
}
