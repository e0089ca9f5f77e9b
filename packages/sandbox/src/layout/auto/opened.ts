import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Access, isWithin } from "@asw/core";
import { entriesOf } from "@asw/core/files";
import { foldersAbove } from "../view.js";

/** Each entry that stays closed takes a mount. */
const MAX_NEIGHBOURS = 200;

/** A real path that a person has let one command use. */
export interface Opened {
  path: string;
  access: Access;
  /** It is certain to be written as a plain file, as the target of `>` is. */
  isFile?: boolean;
}

export interface Opening {
  writable: string[];
  readOnly: string[];
  /** Files to make, empty, just before the command starts. */
  create: string[];
}

/**
 * Linux can open only what exists, and a name is made or removed through its folder. So a missing file is made first.
 * For anything else the folder is opened with all its other entries read-only, if `canCloseEntries`. The home folder
 * never is, since a new dotfile there would run.
 */
export function opening(opened: readonly Opened[], home: string, canCloseEntries: boolean): Opening {
  const changed = opened.filter(({ access }) => access !== "read");
  const result: Opening = { writable: changed.map(({ path }) => path), readOnly: [], create: [] };
  if (process.platform !== "linux") return result;
  for (const { path, access, isFile } of changed) {
    const above = foldersAbove(path);
    if (existsSync(path) && access === "write") continue;
    const folder = above.find((each) => existsSync(each)) ?? "/";
    if (isFile && folder === above[0]) result.create.push(path);
    else if (canCloseEntries && !isWithin(folder, home)) {
      const entries = entriesOf(folder).filter((entry) => !entry.isSymbolicLink());
      const others = entries
        .map(({ name }) => join(folder, name))
        .filter((each) => !changed.some((one) => one.path === each));
      if (others.length > MAX_NEIGHBOURS) continue;
      result.writable.push(folder);
      result.readOnly.push(...others);
    }
  }
  return result;
}
