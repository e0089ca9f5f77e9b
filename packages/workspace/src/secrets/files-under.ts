import { join } from "node:path";
import { entriesOf } from "@asw/core/files";

/** Installed packages, caches and version control data. They are large, and their files are not the user's. */
export const SKIPPED_FOLDERS: readonly string[] = [
  ".git",
  ".hg",
  ".cache",
  ".tox",
  ".venv",
  "__pycache__",
  "node_modules",
  "venv",
];

/** The files among a folder's nearest `maxEntries` entries, relative to it. They are for the guard, not for the agent. */
export function filesUnder(top: string, maxEntries: number): string[] {
  const files: string[] = [];
  const folders = [""];
  let seen = 0;
  for (const folder of folders) {
    for (const entry of entriesOf(join(top, folder))) {
      if (++seen > maxEntries) return files;
      if (!entry.isDirectory()) files.push(folder + entry.name);
      else if (!SKIPPED_FOLDERS.includes(entry.name)) folders.push(`${folder}${entry.name}/`);
    }
  }
  return files;
}
