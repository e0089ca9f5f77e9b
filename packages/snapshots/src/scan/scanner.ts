import { readlinkSync, type Stats } from "node:fs";
import { setImmediate } from "node:timers/promises";
import { PolicyError } from "@asw/core";
import { hasCode } from "@asw/core/files";
import { nameFromBytes, openExactly, toSystemPath } from "@asw/symlink-barrier/restoring";
import {
  type Entry,
  type FolderEntry,
  hasStamp,
  isSame,
  isSameInode,
  LARGE_BYTES,
  reliableStamp,
  type State,
  stampOf,
} from "../model/entry.js";
import { Listing } from "../model/listing.js";
import { childOf } from "../model/paths.js";
import type { Gap } from "../model/types.js";
import type { View } from "../store/view.js";
import { isGone, isUnreadable, namesIn, statsAt, unlock } from "./disk.js";
import { Filter } from "./filter.js";
import { Room } from "./room.js";
import { saveFile } from "./save-file.js";

const YIELD_EVERY_MS = 20;
/** Reading the clock for each unchanged file would show in the time of a look. */
const CLOCK_EVERY = 64;

export interface ScanOptions {
  /** This look is compared with an earlier one, so a file that was too large then does not count as new now. */
  isAfter?: boolean;
  /** Also reads what is closed to its owner and has never been saved. */
  unlocksAll?: boolean;
  /** Is called now and then. If it returns true, the look stops as if its time had run out. */
  shouldPause?(scanner: Scanner): boolean;
}

/** Looks at paths and all under them, and stores whatever an earlier look does not already hold. */
export class Scanner {
  /** If set, the result is incomplete, and good only as the `earlier` of another look. */
  isCutShort = false;
  readonly seen = { entries: 0, files: 0, bytes: 0, filesRead: 0 };
  readonly folders = new Map<string, readonly string[]>();
  readonly gaps: (Gap & { isFolder: boolean })[] = [];
  readonly gitFolders: string[] = [];
  readonly filter: Filter;
  readonly #store: View;
  readonly #options: ScanOptions;
  readonly #room: Room;
  #yieldedAt = Date.now();

  constructor(store: View, options: ScanOptions = {}) {
    this.#store = store;
    this.#options = options;
    this.filter = new Filter(store.settings);
    this.#room = new Room(store.settings);
  }

  async scan(path: string, earlier: State | undefined): Promise<State> {
    await this.#checkTime();
    return this.#visit(path, earlier ?? undefined);
  }

  /** Only a folder gives a promise, since one for each file would cost as much as its `lstat`. */
  #visit(path: string, earlier: Entry | undefined, seen?: Stats): State | Promise<State> {
    let stats = seen;
    try {
      stats ??= statsAt(path);
      if (stats === undefined || this.filter.isInvisible(path)) return null;
      if (this.filter.isExcluded(path, stats.isDirectory())) return this.#gap(path, "excluded", stats, earlier);
      if (stats.isDirectory()) return this.#visitFolder(path, stats, earlier);
      if (stats.isFile()) return this.#visitFile(path, stats, earlier);
      if (!stats.isSymbolicLink()) return this.#gap(path, "special", stats, earlier);
      return reuse({ type: "symlink", target: nameFromBytes(readlinkSync(toSystemPath(path), "buffer")) }, earlier);
    } catch (error) {
      return this.#failed(error, path, stats, earlier);
    }
  }

  async #visitFolder(path: string, stats: Stats, earlier: Entry | undefined): Promise<State> {
    const known = earlier?.type === "directory" ? earlier : undefined;
    const listing = known && this.#store.objects.listingIfWhole(known.listing);
    // A folder's times change with its names, so an unchanged one need not be listed again.
    const isUnchanged = listing !== undefined && hasStamp(stats, known?.stamp);
    const stamp = reliableStamp(stats, Date.now());
    let [lock, names]: [(() => void) | undefined, readonly string[]] = [undefined, []];
    try {
      lock = this.#unlock(path, stats, earlier);
      names = isUnchanged ? listing.names : namesIn(path).sort();
    } catch (error) {
      lock?.();
      return this.#failed(error, path, stats, earlier);
    }
    try {
      // A marker that appears among saved files does not make them a cache.
      if (!isUnchanged && this.filter.isRebuildable(path, listing?.names.length ? [] : names)) {
        return this.#gap(path, "rebuildable", stats, earlier);
      }
      this.folders.set(path, names);
      if (path.endsWith("/.git")) this.gitFolders.push(path);
      const changed = await this.#visitEntries(path, names, listing, isUnchanged);
      if (isUnchanged && changed.size === 0) return known as FolderEntry;
      const entries = names.flatMap((name, position) => {
        const entry = changed.has(name)
          ? changed.get(name)
          : listing?.entryAt(isUnchanged ? position : listing.positionOf(name));
        return entry ? [[name, entry] as const] : [];
      });
      const hash = this.#store.objects.add(Listing.encode(entries));
      return {
        type: "directory",
        mode: stats.mode & 0o7777,
        listing: hash,
        stamp: this.isCutShort ? undefined : stamp,
      };
    } finally {
      lock?.();
    }
  }

  /** Gives the entries that differ from those in the listing. */
  async #visitEntries(
    folder: string,
    names: readonly string[],
    listing: Listing | undefined,
    isInOrder: boolean,
  ): Promise<Map<string, State>> {
    const changed = new Map<string, State>();
    for (let index = 0; index < names.length && !this.isCutShort; index++) {
      const name = names[index] as string;
      const [path, position] = [childOf(folder, name), isInOrder ? index : (listing?.positionOf(name) ?? -1)];
      const stats = position < 0 ? undefined : statsIfAny(path);
      const isClockDue = ++this.seen.entries % CLOCK_EVERY === 0;
      if (stats && stats.size < LARGE_BYTES && listing?.holdsFile(position, stats)) {
        this.#count(path, stats);
        if (isClockDue) await this.#checkTime();
        continue;
      }
      const earlier = listing?.entryAt(position);
      const visited = this.#visit(path, earlier, stats);
      const entry = visited instanceof Promise ? await visited : visited;
      if (entry !== earlier) changed.set(name, entry);
      if (isClockDue || entry !== earlier) await this.#checkTime();
    }
    return changed;
  }

  #visitFile(path: string, seen: Stats, earlier: Entry | undefined): Entry {
    const { objects } = this.#store;
    const isLargeAndKept = earlier?.type === "file" && earlier.size >= LARGE_BYTES && objects.hasLarge(earlier.hash);
    if (isLargeAndKept && hasStamp(seen, earlier.stamp)) {
      this.#count(path, seen);
      return earlier;
    }
    const wasTooLarge = earlier?.type === "unsaved" && earlier.why === "too-large" && isSameInode(seen, earlier.stamp);
    if ((wasTooLarge && this.#options.isAfter) || !this.#room.fits(path, seen)) {
      return this.#gap(path, "too-large", seen, earlier);
    }
    const lock = this.#unlock(path, seen, earlier);
    try {
      return openExactly(path, (fd, stats, ref): Entry => {
        if (!this.#room.fits(path, stats)) return this.#gap(path, "too-large", stats, earlier);
        const entry = saveFile(this.#store, { fd, ref }, stats, isLargeAndKept ? earlier : undefined);
        this.#count(path, stats);
        this.seen.filesRead++;
        return lock ? { ...entry, mode: seen.mode & 0o7777 } : entry;
      });
    } finally {
      lock?.();
    }
  }

  /** What a command has closed with `chmod` is still looked into. What was closed all along is left so. */
  #unlock(path: string, stats: Stats, earlier: Entry | undefined): (() => void) | undefined {
    const isOurs = this.#options.unlocksAll || (earlier ? earlier.type !== "unsaved" : this.#options.isAfter);
    return isOurs ? unlock(path, stats) : undefined;
  }

  #failed(error: unknown, path: string, stats: Stats | undefined, earlier: Entry | undefined): State {
    // A store that cannot be written must fail the look, and not pass for a file that is gone.
    if (String((error as { path?: unknown }).path).startsWith(`${this.#store.location.folder}/`)) throw error;
    if (isGone(error)) return null;
    if (isUnreadable(error) || error instanceof PolicyError) return this.#gap(path, "unreadable", stats, earlier);
    if (!hasCode(error, "ERR_UNDO_TIMEOUT")) throw error;
    this.isCutShort = true;
    return earlier ?? null;
  }

  #gap(path: string, why: Gap["why"], stats: Stats | undefined, earlier: Entry | undefined): Entry {
    const size = why === "too-large" ? { size: stats?.size } : {};
    this.gaps.push({ path, why, ...size, isFolder: stats?.isDirectory() === true });
    return reuse({ type: "unsaved", why, stamp: stats && stampOf(stats) }, earlier);
  }

  #count(path: string, stats: Stats): void {
    this.#room.take(path, stats);
    this.seen.files++;
    this.seen.bytes += stats.size;
  }

  async #checkTime(): Promise<void> {
    const now = Date.now();
    this.isCutShort ||= now > this.#store.deadline;
    if (now - this.#yieldedAt <= YIELD_EVERY_MS) return;
    this.#yieldedAt = await setImmediate(now);
    this.isCutShort ||= this.#options.shouldPause?.(this) === true;
  }
}

/** An error here comes again in the full visit, which deals with it. */
function statsIfAny(path: string): Stats | undefined {
  try {
    return statsAt(path);
  } catch {
    return undefined;
  }
}

/** The very same object tells the folder above that its listing still holds. */
function reuse(entry: Entry, earlier: Entry | undefined): Entry {
  const hasSameCause = entry.type !== "unsaved" || (earlier?.type === "unsaved" && earlier.why === entry.why);
  return earlier && hasSameCause && isSame(entry, earlier) ? earlier : entry;
}
