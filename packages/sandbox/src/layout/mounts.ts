import { isWithin } from "@asw/core";
import type { Mount } from "./types.js";

/** The mount that decides what can be done at a path. */
export function mountAt(mounts: readonly Mount[], path: string): Mount | undefined {
  return mounts.findLast((mount) => isWithin(mount.path, path));
}

export function isMask({ as }: Mount): boolean {
  return as === "masked" || as === "masked-folder";
}

export function byLength(mounts: readonly Mount[]): Mount[] {
  return mounts.toSorted((a, b) => a.path.length - b.path.length);
}
