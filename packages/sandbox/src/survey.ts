import { lstatSync, readdirSync, readlinkSync, type Stats } from "node:fs";
import { join } from "node:path";
import { classify, isGitFolder } from "./classify.js";
import { mayNotBeUtf8, outermost } from "./paths.js";
import type { ConfinementPolicy, Find } from "./types.js";
import { Watches } from "./watches.js";

/** Changes within one tick of a file system's clock share a time stamp. Stamps in whole seconds mean a slow clock. */
const TICK_MS = 20;
const SLOW_TICK_MS = 2_000;

interface Folder {
  path: string;
  isInProtected: boolean;
  inode?: number;
  /** Unset until the folder has been read, and while a further change could still leave its ctime the same. */
  ctimeMs?: number;
  finds: Find[];
  children: Folder[];
}

/** Finds what is secret or protected in the roots, reading again only the folders whose entries have changed. */
export class Survey {
  readonly #policy: ConfinementPolicy;
  readonly #tops: Folder[];
  readonly #watches = new Watches();
  /** The last result, if every folder was watched. It holds until the next event. */
  #watched: { finds: Find[]; events: number } | undefined;

  constructor(policy: ConfinementPolicy) {
    this.#policy = policy;
    this.#tops = outermost([...policy.writeRoots, ...policy.readRoots]).map((path) => unread(path, false));
  }

  async take(): Promise<Find[]> {
    await this.#watches.catchUp();
    return this.#walk(true);
  }

  /** Looks at every folder, since events cannot be waited for. */
  takeNow(): Find[] {
    return this.#walk(false);
  }

  close(): void {
    this.#watches.stopAll();
    this.#watched = undefined;
  }

  #walk(trustsWatches: boolean): Find[] {
    const readTops = this.#tops.filter((top) => this.#refresh(top));
    const { events } = this.#watches;
    if (trustsWatches && readTops.length === 0 && this.#watched?.events === events) return this.#watched.finds;

    const finds: Find[] = [];
    let isAllWatched = true;
    const visit = (folder: Folder, wasRead: boolean): void => {
      isAllWatched &&= this.#isQuiet(folder);
      for (const find of folder.finds) finds.push(find);
      for (const child of folder.children) {
        const isQuiet = trustsWatches && this.#isQuiet(child);
        // A watch stays with the old folder when another takes its name, and only the parent is sure to notice.
        visit(child, (wasRead || !isQuiet) && this.#refresh(child));
      }
    };
    for (const top of this.#tops) visit(top, readTops.includes(top));
    this.#watched = isAllWatched ? { finds, events } : undefined;
    return finds;
  }

  #isQuiet({ inode, path }: Folder): boolean {
    return inode !== undefined && this.#watches.isQuiet(path);
  }

  /** Returns whether the folder had to be read again. */
  #refresh(folder: Folder): boolean {
    const { path } = folder;
    try {
      if (folder.inode !== undefined && !this.#watches.isQuiet(path)) this.#watches.start(path);
      const stats = lstatSync(path, { throwIfNoEntry: false });
      // No process can set ctime back, as it can mtime.
      if (stats && stats.ctimeMs === folder.ctimeMs && stats.ino === folder.inode) return false;
      if (!stats && mayNotBeUtf8(path)) throw new Error("the name is not UTF-8");
      if (stats?.ino !== folder.inode || !stats?.isDirectory()) this.#forget(folder);
      if (stats?.isDirectory()) this.#read(folder, stats);
    } catch (error) {
      this.#forget(folder);
      // A build or git gc may remove a folder between two looks at it.
      if (!isGone(error)) folder.finds = [{ path, kind: "unreadable", isFolder: true }];
    }
    return true;
  }

  #read(folder: Folder, { ino, ctimeMs }: Stats): void {
    const isSettled = Date.now() - ctimeMs > (ctimeMs % 1000 ? TICK_MS : SLOW_TICK_MS);
    this.#watches.start(folder.path);
    const entries = readdirSync(folder.path, { withFileTypes: true });
    const around = { isInProtected: folder.isInProtected, isInGit: isGitFolder(folder.path, entries) };
    const former = new Map(folder.children.map((child) => [child.path, child]));
    Object.assign(folder, { inode: ino, ctimeMs: isSettled ? ctimeMs : undefined, finds: [], children: [] });
    for (const entry of entries) {
      const path = join(folder.path, entry.name);
      if (this.#policy.hidden.includes(path)) continue;
      const kinds = classify(this.#policy, path, entry, around);
      const isFolder = entry.isDirectory();
      const link = kinds.length > 0 && entry.isSymbolicLink() ? linkAt(path) : undefined;
      for (const kind of kinds) folder.finds.push({ path, kind, isFolder, link });
      if (!isFolder) continue;
      const isInProtected = folder.isInProtected || kinds.includes("protected") || kinds.includes("repository");
      folder.children.push(former.get(path) ?? unread(path, isInProtected));
      former.delete(path);
    }
    for (const gone of former.values()) this.#forget(gone);
  }

  #forget(folder: Folder): void {
    this.#watches.stop(folder.path);
    for (const child of folder.children) this.#forget(child);
    Object.assign(folder, { inode: undefined, ctimeMs: undefined, finds: [], children: [] });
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

function unread(path: string, isInProtected: boolean): Folder {
  return { path, isInProtected, finds: [], children: [] };
}
