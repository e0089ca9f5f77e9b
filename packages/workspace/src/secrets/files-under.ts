import { type Visitor, walkTree } from "@asw/core/files";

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
  const visit: Visitor = ({ relative, entry }) => {
    if (!entry.isDirectory()) files.push(relative);
    return SKIPPED_FOLDERS.includes(entry.name) ? "skip" : undefined;
  };
  walkTree(top, visit, { maxEntries });
  return files;
}
