import { createRequire } from "node:module";

/** What is used of fs-native-extensions. */
export interface Addon {
  tryLock(fd: number): boolean;
  unlock(fd: number): void;
  listAttrsSync(fd: number): string[];
  getAttrSync(fd: number, name: string): Buffer | null;
  setAttrSync(fd: number, name: string, value: Buffer): void;
  removeAttrSync(fd: number, name: string): void;
}

/** Called on demand, since the addon has no build for some platforms and much works without it. */
export function loadAddon(): Addon {
  // A CommonJS bundle has no `import.meta`.
  return createRequire(import.meta.url ?? __filename)("fs-native-extensions") as Addon;
}
