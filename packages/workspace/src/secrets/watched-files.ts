import { dirname, sep } from "node:path";
import { isWithin } from "@asw/core";
import { absolute, entriesOf, statOf, uptimeMs } from "@asw/core/files";
import { SKIPPED_FOLDERS } from "./files-under.js";

/** This many stats cost little beside a read, so a tree this small is checked in full every time. */
const ALWAYS_CHECKED = 12;
/** A stat takes about 3 µs, so checking a larger tree takes 3% of the time at most. */
const PAUSE_MS_PER_STAT = 0.1;
/** File times move in steps, so a time this fresh could hide a second change. */
const UNSETTLED_MS = 25;

export interface Watcher {
  wants(folder: string, name: string): boolean;
  onChange(file: string): void;
}

/** Follows some of the files under a root, shallow ones first. It lists a folder again only once that has changed. */
export class WatchedFiles {
  readonly #root: string;
  readonly #maxFolders: number;
  readonly #watcher: Watcher;
  /** The stamp that each had when it was last read; NaN if it is to be read again. */
  readonly #folders = new Map<string, number>();
  readonly #files = new Map<string, number>();
  #nextFullCheck = 0;

  constructor(root: string, maxFolders: number, watcher: Watcher) {
    this.#root = root;
    this.#maxFolders = maxFolders;
    this.#watcher = watcher;
  }

  /** Checks the whole tree, up to the limit of folders. */
  checkAll(): void {
    this.#folders.set(this.#root, this.#folders.get(this.#root) ?? Number.NaN);
    // A Map also yields what is added meanwhile, which makes this breadth first.
    for (const folder of this.#folders.keys()) this.#checkFolder(folder);
    for (const file of this.#files.keys()) this.#checkFile(file);
    const beyond = this.#folders.size + this.#files.size - ALWAYS_CHECKED;
    this.#nextFullCheck = uptimeMs() + beyond * PAUSE_MS_PER_STAT;
  }

  /** Checks the whole tree if enough time has passed since the last full check, and otherwise only its top. */
  checkWhatIsDue(): void {
    if (uptimeMs() >= this.#nextFullCheck) this.checkAll();
    else this.checkTop();
  }

  /** Checks the root folder and the first files that are known. */
  checkTop(): void {
    this.#checkFolder(this.#root);
    let checked = 0;
    for (const file of this.#files.keys()) {
      if (++checked > ALWAYS_CHECKED) break;
      this.#checkFile(file);
    }
  }

  /** Checks the folder of `path`, and the folders above it that the limit had left out. */
  checkNear(path: string): void {
    if (path === this.#root || !isWithin(this.#root, path)) return;
    let folder = dirname(path);
    const names = folder.slice(this.#root.length).split(sep);
    if (folder === this.#root || names.some((name) => SKIPPED_FOLDERS.includes(name))) return;
    do {
      this.#checkFolder(folder);
      folder = dirname(folder);
    } while (folder !== this.#root && !this.#folders.has(folder));
  }

  #checkFolder(folder: string): void {
    if (!hasChanged(this.#folders, folder)) return;
    for (const entry of entriesOf(folder)) {
      if (entry.isDirectory()) {
        const path = absolute(folder, entry.name);
        const isWanted = this.#folders.size < this.#maxFolders && !SKIPPED_FOLDERS.includes(entry.name);
        if (isWanted && !this.#folders.has(path)) this.#folders.set(path, Number.NaN);
      } else if (this.#watcher.wants(folder, entry.name)) {
        this.#checkFile(absolute(folder, entry.name));
      }
    }
  }

  #checkFile(file: string): void {
    if (hasChanged(this.#files, file)) this.#watcher.onChange(file);
  }
}

/** Notes the path's present stamp, or forgets a path that is gone. */
function hasChanged(stamps: Map<string, number>, path: string): boolean {
  const stats = statOf(path);
  if (!stats) {
    stamps.delete(path);
    return false;
  }
  // Unlike mtime, no program can set ctime back.
  const stamp = stats.ctimeMs + stats.size;
  if (stamps.get(path) === stamp) return false;
  stamps.set(path, Math.abs(Date.now() - stats.ctimeMs) < UNSETTLED_MS ? Number.NaN : stamp);
  return true;
}
