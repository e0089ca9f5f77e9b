import { accessSync, constants, lstatSync, readdirSync, readlinkSync, type Stats } from "node:fs";
import { join } from "node:path";
import { isWithin } from "@asw/core";
import { isUnchanged, type Stamp, stampOf } from "@asw/core/files";
import { repositoryAt } from "@asw/core/git";
import { isWithinAny, mayNotBeUtf8, outermost } from "../paths.js";
import type { SandboxRules, SpecialPath } from "../types.js";
import { classify, isGitFolder, type Parent } from "./classify.js";
import { holdsSpecial } from "./odd-names.js";

/** Folders whose subfolders are not entered: installed packages and git's objects, which are many and not the user's. */
const SHALLOW = /\/(?:node_modules|site-packages|\.git\/objects)$/;

/** What was found in a folder and below it. It is plain JSON. */
export interface Folder {
  path: string;
  isProtected: boolean;
  inode?: number;
  /** Unset until the folder has been read, and while the result could change without changing the ctime. */
  stamp?: Stamp;
  special: SpecialPath[];
  children: Folder[];
}

/** Finds what is secret or protected in the roots, reading again only the folders whose entries have changed. */
export class Survey {
  readonly #rules: SandboxRules;
  readonly #roots: readonly string[];
  /** A survey in another process can start from these. */
  readonly tops: Folder[];
  /** Whether it has read a folder that it need not read again. */
  hasLearnt = false;
  readonly #outsideGit: string | undefined;
  readonly #ownGitFolder: string | undefined;

  /** `outsideGit` is one of the write roots, and is the git folder of the main root. */
  constructor(rules: SandboxRules, outsideGit?: string, tops?: Folder[]) {
    this.#rules = rules;
    this.#outsideGit = outsideGit;
    this.#ownGitFolder = repositoryAt(rules.writeRoots[0])?.commonFolder;
    this.#roots = [...rules.writeRoots, ...rules.readRoots];
    this.tops = outermost(this.#roots).map(
      (path) => tops?.find((top) => top.path === path) ?? unread(path, path === outsideGit),
    );
  }

  take(): SpecialPath[] {
    const found: SpecialPath[] = this.#outsideGit
      ? [{ path: this.#outsideGit, kind: "repository", isFolder: true }]
      : [];
    const pending = [...this.tops];
    for (let folder = pending.pop(); folder; folder = pending.pop()) {
      this.#refresh(folder);
      for (const each of folder.special) found.push(each);
      for (const child of folder.children) pending.push(child);
    }
    return found;
  }

  #refresh(folder: Folder): void {
    const { path } = folder;
    try {
      const stats = lstatSync(path, { throwIfNoEntry: false });
      if (isUnchanged(folder.stamp, stats)) return;
      if (!stats && mayNotBeUtf8(path) && holdsSpecial(this.#rules, path)) throw new Error("the name is not UTF-8");
      if (stats?.ino !== folder.inode || !stats?.isDirectory()) forget(folder);
      if (stats?.isDirectory()) this.#read(folder, stats);
    } catch (error) {
      forget(folder);
      // A build or git gc may remove a folder between two looks at it.
      if (!isGone(error)) folder.special = [{ path, kind: "unreadable", isFolder: true }];
    }
  }

  #read(folder: Folder, stats: Stats): void {
    const rules = this.#rules;
    let stamp = stampOf(stats);
    assertEnterable(folder.path, stats);
    const entries = readdirSync(folder.path, { withFileTypes: true });
    const parent: Parent = {
      isInWriteRoot: isWithinAny(rules.writeRoots, folder.path),
      isProtected: folder.isProtected,
      isGitFolder: isGitFolder(folder.path, entries),
      ownGitFolder: this.#ownGitFolder,
      isRestricted: isWithin(rules.writeRoots[0], folder.path) && rules.isWritable?.(folder.path, true) === false,
    };
    const isShallow = SHALLOW.test(folder.path) && !this.#roots.some((root) => isWithin(folder.path, root));
    const former = new Map(folder.children.map((child) => [child.path, child]));
    forget(folder);
    for (const entry of entries) {
      const path = join(folder.path, entry.name);
      if (rules.hidden.includes(path)) continue;
      if (rules.mayTurnSecret(path)) stamp = undefined;
      const kinds = classify(rules, path, entry, parent);
      const isFolder = entry.isDirectory();
      const link = kinds.length > 0 && entry.isSymbolicLink() ? linkAt(path) : undefined;
      for (const kind of kinds) folder.special.push({ path, kind, isFolder, link });
      if (!isFolder || isShallow) continue;
      const isProtected = folder.isProtected || kinds.includes("protected") || kinds.includes("repository");
      folder.children.push(former.get(path) ?? unread(path, isProtected));
    }
    Object.assign(folder, { inode: stats.ino, stamp });
    if (stamp) this.hasLearnt = true;
  }
}

/** Nothing can be mounted in a folder that bubblewrap cannot enter, and its root has no power over others' folders. */
function assertEnterable(path: string, { uid, gid, mode }: Stats): void {
  accessSync(path, constants.X_OK);
  if (process.geteuid?.() !== 0 || uid === 0) return;
  if (!(mode & (process.getgroups?.().includes(gid) ? constants.S_IXGRP : constants.S_IXOTH))) {
    throw new Error("the folder is closed to a confined root");
  }
}

/** A link that has just gone must not be taken for its whole folder having gone. */
function linkAt(path: string): string | undefined {
  try {
    return readlinkSync(path);
  } catch (error) {
    if (isGone(error)) return undefined;
    throw error;
  }
}

function isGone(error: unknown): boolean {
  const { code, path = "" } = error as NodeJS.ErrnoException;
  return (code === "ENOENT" || code === "ENOTDIR") && !mayNotBeUtf8(path);
}

function unread(path: string, isProtected: boolean): Folder {
  return { path, isProtected, special: [], children: [] };
}

function forget(folder: Folder): void {
  Object.assign(folder, { inode: undefined, stamp: undefined, special: [], children: [] });
}
