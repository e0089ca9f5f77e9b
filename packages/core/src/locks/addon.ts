import { createRequire } from "node:module";

/** What is used of fs-native-extensions. */
export interface NativeLocks {
  tryLock(fd: number): boolean;
  unlock(fd: number): void;
}

/** Called on demand, since the addon has no build for some platforms and much works without it. */
export function loadAddon(): NativeLocks {
  // A CommonJS bundle has no `import.meta`.
  return createRequire(import.meta.url ?? __filename)("fs-native-extensions") as NativeLocks;
}
