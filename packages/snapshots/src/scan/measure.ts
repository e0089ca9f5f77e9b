import type { Dirent, Stats } from "node:fs";
import { resolve } from "node:path";
import { isWithin } from "@asw/core";
import { attempt, entriesOf, entryAt, realOrSame, walkTree } from "@asw/core/files";
import { LARGE_BYTES } from "../model/entry.js";
import { tooLate } from "../model/errors.js";
import { ancestorsOf, childOf, relativeTo } from "../model/paths.js";
import { type Settings, withDefaults } from "../model/settings.js";
import type { StoreOptions } from "../model/types.js";
import { namesIn } from "./disk.js";
import { Filter } from "./filter.js";
import { Room } from "./room.js";

/** A look at this many takes a second or two, and a command that may write needs two looks. */
export const MAX_ENTRIES = 300_000;

export interface Measure {
  isTooLarge: boolean;
  /** The first file that would be left out for its size. */
  largeFile?: string;
  files: number;
  bytes: number;
}

/** The first thing at or under a path that is too large to save and cannot be rebuilt, relative to the root. Nothing is written. */
export function findTooLarge(options: StoreOptions, path: string): string | undefined {
  const settings = withDefaults(options);
  const [top, filter] = [resolve(settings.root, path), new Filter(settings)];
  const result = attempt(() => measure(settings, filter, top, Date.now() + settings.timeLimitMs));
  const found = result?.isTooLarge === false ? result.largeFile : top;
  const isCache = (folder: string): boolean =>
    isWithin(settings.root, folder) && filter.isRebuildable(folder, attempt(() => namesIn(folder)) ?? []);
  return found === undefined || ancestorsOf(top).some(isCache) ? undefined : relativeTo(settings.root, found);
}

/** Counts what a snapshot would hold, and stops as soon as that is over a limit. */
export function measure(settings: Settings, filter: Filter, top: string, deadline: number): Measure {
  const result: Measure = { isTooLarge: true, files: 0, bytes: 0 };
  if (isWithin(top, realOrSame(settings.home))) return result;
  const room = new Room(settings);
  const count = (path: string, stats: Stats | undefined): "skip" | "stop" | undefined => {
    if (Date.now() > deadline) throw tooLate();
    if (!stats || filter.isInvisible(path) || filter.isExcluded(path, stats.isDirectory())) return "skip";
    if (!stats.isFile()) return undefined;
    const fits = room.fits(path, stats);
    if (fits || (stats.size < LARGE_BYTES && stats.size <= settings.maxFileBytes)) {
      room.take(path, stats);
      result.files++;
      result.bytes += stats.size;
    }
    if (!fits) result.largeFile ??= path;
    return room.isOutOfSmall ? "stop" : undefined;
  };
  const list = (folder: string): Dirent[] => {
    const entries = entriesOf(folder);
    const names = entries.map(({ name }) => name);
    return filter.isRebuildable(resolve(folder), names) ? [] : entries;
  };
  const visit = (path: string): ReturnType<typeof count> => count(path, entryAt(path));
  const isLeaf = visit(top) === "skip" || !entryAt(top)?.isDirectory();
  const options = { list, maxEntries: MAX_ENTRIES };
  result.isTooLarge = !isLeaf && !walkTree(top, ({ relative }) => visit(childOf(top, relative)), options);
  return result;
}
