import { homedir } from "node:os";
import { join } from "node:path";
import { isWithin } from "@asw/core";
import { attempt, realOrSame } from "@asw/core/files";
import { ancestorsOf, childOf, relativeTo } from "../paths.js";
import { type Settings, withDefaults } from "../settings.js";
import type { StoreOptions } from "../types.js";
import { namesIn, statsAt } from "./disk.js";
import { Filter } from "./filter.js";

/** A look at this many takes about a second, and every opaque request needs two. */
export const MAX_ENTRIES = 200_000;

/** The first thing at or under a path that is too large to save and cannot be rebuilt, relative to the root. Nothing is written. */
export function findTooLarge(options: StoreOptions, path: string): string | undefined {
  const settings = withDefaults(options);
  const top = relativeTo(settings.root, path);
  const filter = new Filter(settings);
  const { isTooLarge, largeFile } = measure(settings, filter, top, Date.now() + settings.timeLimitMs);
  const found = isTooLarge ? top : largeFile;
  const isInCache = (): boolean =>
    ancestorsOf(top).some((folder) =>
      filter.isRebuildable(folder, attempt(() => namesIn(join(settings.root, folder))) ?? []),
    );
  return found === undefined || isInCache() ? undefined : found;
}

/** Counts what a snapshot would hold, and stops as soon as that is over a limit. */
export function measure(
  { root, maxBytes, maxFileBytes }: Settings,
  filter: Filter,
  top: string,
  deadline: number,
): { isTooLarge: boolean; largeFile?: string } {
  if (isWithin(join(root, top), realOrSame(homedir()))) return { isTooLarge: true };
  let [entries, bytes] = [0, 0];
  let largeFile: string | undefined;
  const pending = [top];
  for (let path = pending.pop(); path !== undefined; path = pending.pop()) {
    const real = `${root}/${path}`;
    const stats = attempt(() => statsAt(real));
    if (!stats || filter.isInvisible(path) || filter.isExcluded(path, stats.isDirectory())) continue;
    if (stats.isDirectory()) {
      const names = attempt(() => namesIn(real)) ?? [];
      if (filter.isRebuildable(path, names)) continue;
      entries += names.length;
      for (const name of names) pending.push(childOf(path, name));
    } else if (stats.size > maxFileBytes) {
      largeFile ??= path;
    } else {
      bytes += stats.size;
    }
    if (entries > MAX_ENTRIES || bytes > maxBytes || Date.now() > deadline) return { isTooLarge: true };
  }
  return { isTooLarge: false, largeFile };
}
