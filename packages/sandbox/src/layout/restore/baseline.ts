import { dirname } from "node:path";
import { entryAt } from "@asw/core/files";
import { mountAt } from "../mounts.js";
import { isWithinAny, readPlainFile } from "../paths.js";
import { isGitConfig } from "../survey/special.js";
import type { Mount, SpecialPath } from "../types.js";
import { contentsOf, isHarmless } from "./harmless.js";

/** The protected paths as a command found them. It is plain JSON, so another process can compare with it. */
export interface Baseline {
  /** The paths that were there and are held by a mount. */
  known: SpecialPath[];
  /** The contents that other protected paths may have. */
  acceptedContents: string[];
  /** By path, the text of each git configuration that the command could change. */
  configs: Record<string, string>;
  mounts: readonly Mount[];
  /** By path, the inode of each read-only mount. */
  inodes: Record<string, string>;
}

export interface Start {
  special: readonly SpecialPath[];
  mounts: readonly Mount[];
  writeRoots: readonly string[];
  /** Folders in which protected paths have no mount, since a mount cannot be removed. */
  removable: readonly string[];
  watchesConfigs: boolean;
}

export function baselineOf({ special, mounts, writeRoots, removable, watchesConfigs }: Start): Baseline {
  const known = special.filter(({ path }) => !isWithinAny(removable, path));
  const unmounted = special.filter(
    (each) => isWithinAny(removable, each.path) && isGuarded(each) && !isHarmless(each, special),
  );
  const configs = watchesConfigs ? known.filter(isGitConfig) : [];
  const readOnly = mounts.filter(({ path, as }) => as === "read-only" && isWithinAny(writeRoots, path));
  return {
    known,
    acceptedContents: unmounted.flatMap(({ path }) => contentsOf(path)),
    configs: Object.fromEntries(configs.map(({ path }) => [path, readPlainFile(path) ?? ""])),
    mounts,
    inodes: Object.fromEntries(readOnly.map(({ path }) => [path, inodeAt(path)])),
  };
}

/** What appears in a read-only folder is a person's doing, unless the folder was replaced, which ends its mount. */
export function couldChange({ mounts, inodes }: Baseline, path: string): boolean {
  const mount = mountAt(mounts, dirname(path));
  if (mount?.as !== "read-only") return true;
  return inodes[mount.path] !== undefined && inodes[mount.path] !== inodeAt(mount.path);
}

export function identity({ kind, path, link }: Omit<SpecialPath, "isFolder">): string {
  return `${kind}\0${path}\0${link}`;
}

export function isGuarded({ kind }: SpecialPath): boolean {
  return kind === "protected" || kind === "settings" || kind === "repository" || kind === "git-control";
}

/** With the time of birth, since an inode's number is used again at once. */
function inodeAt(path: string): string {
  const stats = entryAt(path);
  return `${stats?.ino}:${stats?.birthtimeMs}`;
}
