import { hash } from "node:crypto";
import { basename, join } from "node:path";
import { entriesOf, entryAt, stateFolder } from "@asw/core/files";
import { Records } from "./records.js";

export function storesFolder(): string {
  return join(stateFolder(), "undo");
}

/** The store of a root, given by its real path. Later releases must find it, so the scheme never changes. */
export function storeFolder(root: string): string {
  const label = basename(root)
    .replace(/[^\w-]+/g, "_")
    .slice(0, 40);
  return join(storesFolder(), `${label}-${hash("sha256", root).slice(0, 16)}`);
}

export function damagedSteps(folder: string): string[] {
  return new Records(folder).damagedSteps();
}

/** The bytes of all the files under a folder; 0 if there is none. */
export function storeSize(folder: string): number {
  return entriesOf(folder).reduce((total, entry) => {
    const path = join(folder, entry.name);
    return total + (entry.isDirectory() ? storeSize(path) : (entryAt(path)?.size ?? 0));
  }, 0);
}
