import { readFileSync, readlinkSync, type Stats } from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { PolicyError } from "@asw/core";
import { nameFromBytes, openExactly, toSystemPath } from "@asw/symlink-barrier/restoring";
import { type Entry, hasStamp, isSame, type Listing, reliableStamp, type State, stampOf } from "../entry.js";
import { stagedDigest } from "../git/index-file.js";
import { isGitIndex } from "../git/paths.js";
import { childOf } from "../paths.js";
import type { Transaction } from "../store/transaction.js";
import type { Gap } from "../types.js";
import { isGone, isUnreadable, namesIn, statsAt } from "./disk.js";
import type { Filter } from "./filter.js";

/** Below this, a clone saves less than its extra calls cost. */
const CLONE_FROM_BYTES = 64 * 1024;
const YIELD_EVERY_MS = 20;

/** Looks at one path and all under it, and stores whatever an earlier look does not already hold. It only reads. */
export class Scanner {
  /** If set, the result is incomplete, and good only as the `earlier` of another look. */
  timedOut = false;
  entries = 0;
  readonly #store: Transaction;
  readonly #filter: Filter;
  /** How many more bytes of files the snapshot may hold. */
  #room = 0;
  #now = Date.now();
  #yieldedAt = this.#now;

  constructor(store: Transaction, filter: Filter) {
    this.#store = store;
    this.#filter = filter;
  }

  async scan(path: string, earlier: State): Promise<State> {
    const folder = earlier?.type === "directory" ? earlier : undefined;
    this.#room = this.#store.settings.maxBytes - (folder?.size ?? 0);
    // A file that is named is always read, so its save never rests on file times.
    return this.#visit(path, join(this.#store.settings.root, path), folder);
  }

  /** Only a folder gives a promise, since one for each file would cost as much as its `lstat`. */
  #visit(path: string, real: string, earlier: Entry | undefined): State | Promise<State> {
    let stats: Stats | undefined;
    try {
      stats = statsAt(real);
      if (stats === undefined) return null;
      if (earlier?.type === "file" && hasStamp(stats, earlier.stamp)) return earlier;
      if (this.#filter.isInvisible(path)) return null;
      if (this.#filter.isExcluded(path, stats.isDirectory())) return unsaved("excluded", stats, earlier);
      if (stats.isDirectory()) return this.#openFolder(path, real, stats, earlier);
      if (stats.isFile()) return this.#saveFile(path, real, stats, earlier);
      if (!stats.isSymbolicLink()) return unsaved("special", stats, earlier);
      return reuse({ type: "symlink", target: nameFromBytes(readlinkSync(toSystemPath(real), "buffer")) }, earlier);
    } catch (error) {
      if (this.#isFromStore(error)) throw error;
      if (isGone(error)) return null;
      if (isUnreadable(error) || error instanceof PolicyError) return unsaved("unreadable", stats, earlier);
      throw error;
    }
  }

  #openFolder(path: string, real: string, stats: Stats, earlier: Entry | undefined): State | Promise<State> {
    const known = earlier?.type === "directory" ? earlier : undefined;
    const listing = known && this.#store.objects.readListingIfWhole(known.listing);
    // A folder's times change with its names, so an unchanged one need not be listed again.
    const isUnchanged = listing !== undefined && hasStamp(stats, known?.stamp);
    const stamp = reliableStamp(stats, this.#now);
    const names = isUnchanged ? listing.map(([name]) => name) : namesIn(real).sort();
    if (!isUnchanged && this.#filter.isRebuildable(path, names)) return unsaved("rebuildable", stats, earlier);
    const byName = isUnchanged ? undefined : new Map(listing);
    const earlierEntries = names.map((name, index) => (byName ? byName.get(name) : listing?.[index]?.[1]));

    return this.#visitAll(path, real, names, earlierEntries).then((entries): State => {
      if (isUnchanged && entries.every((entry, index) => entry === earlierEntries[index])) return known ?? null;
      const found = names.flatMap((name, index): Listing => (entries[index] ? [[name, entries[index]]] : []));
      return {
        type: "directory",
        mode: stats.mode & 0o7777,
        listing: this.#store.objects.addListing(found),
        size: found.reduce((total, [, entry]) => total + ("size" in entry ? entry.size : 0), 0),
        stamp: this.timedOut ? undefined : stamp,
      };
    });
  }

  async #visitAll(path: string, real: string, names: string[], earlier: (Entry | undefined)[]): Promise<State[]> {
    const entries: State[] = [];
    this.entries += names.length;
    for (const name of names) {
      const known = earlier[entries.length];
      this.#now = Date.now();
      this.timedOut ||= this.#now > this.#store.deadline;
      if (this.#now - this.#yieldedAt > YIELD_EVERY_MS) this.#yieldedAt = await setImmediate(this.#now);
      const entry = this.timedOut ? (known ?? null) : this.#visit(childOf(path, name), `${real}/${name}`, known);
      entries.push(entry instanceof Promise ? await entry : entry);
    }
    return entries;
  }

  #saveFile(path: string, real: string, seen: Stats, earlier: Entry | undefined): Entry {
    const { objects, settings } = this.#store;
    const room = Math.max(0, this.#room) + (earlier?.type === "file" ? earlier.size : 0);
    const limit = Math.min(settings.maxFileBytes, room);
    if (seen.size > limit) return unsaved("too-large", seen, earlier);
    return openExactly(real, (fd, stats, ref): Entry => {
      if (stats.size > limit) return unsaved("too-large", stats, earlier);
      const [mode, stamp] = [stats.mode & 0o7777, reliableStamp(stats, this.#now)];
      this.#room = room - stats.size;
      const isIndex = isGitIndex(path);
      if (stats.size >= CLONE_FROM_BYTES && !isIndex) return { type: "file", mode, ...objects.addCopyOf(ref), stamp };
      const content = readFileSync(fd);
      const staged = isIndex ? stagedDigest(content) : undefined;
      return { type: "file", mode, hash: objects.add(content), size: content.length, staged, stamp };
    });
  }

  /** A store that cannot be written must fail the look, and not pass for a file that is gone. */
  #isFromStore(error: unknown): boolean {
    const { path, dest } = error as { path?: unknown; dest?: unknown };
    return String(dest ?? path).startsWith(this.#store.objects.folder);
  }
}

function unsaved(why: Gap["why"], stats: Stats | undefined, earlier: Entry | undefined): Entry {
  return reuse({ type: "unsaved", why, stamp: stats && stampOf(stats) }, earlier);
}

/** The very same object tells the folder above that its listing still holds. */
function reuse(entry: Entry, earlier: Entry | undefined): Entry {
  return earlier && isSame(entry, earlier) ? earlier : entry;
}
