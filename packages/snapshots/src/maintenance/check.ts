import { whyNoLocks } from "@asw/core/locks";
import { type FileEntry, LARGE_BYTES, type State } from "../model/entry.js";
import { relativeTo } from "../model/paths.js";
import type { StoreCheck } from "../model/types.js";
import { breakSeal, storeSize } from "../store/files.js";
import { SHELVES } from "../store/records.js";
import type { View } from "../store/view.js";
import { describeEvictions } from "./evictions.js";

/** Reads every record, and all the content that a step or the latest snapshot needs. */
export function checkStore({ records, objects, state, settings, location }: View): StoreCheck {
  const damagedRecords: string[] = [];
  const steps = records.steps((file) => damagedRecords.push(file)).reverse();
  for (const shelf of SHELVES) records.saves(shelf, (file) => damagedRecords.push(file));

  const verdicts = new Map<string, boolean>();
  const isIntact = (entry: Pick<FileEntry, "hash" | "size">): boolean => {
    const verdict = verdicts.get(entry.hash) ?? objects.isIntact(entry);
    verdicts.set(entry.hash, verdict);
    if (verdict) return true;
    // Damage that left the seal whole is saved again too, once the seal is broken.
    const pack = entry.size < LARGE_BYTES ? objects.packs.index.find(entry.hash)?.pack : undefined;
    breakSeal(pack === undefined ? objects.largeFileOf(entry.hash) : objects.packs.fileOf(pack));
    return false;
  };
  const damagedIn = (entry: State): number => {
    if (entry?.type === "file") return isIntact(entry) ? 0 : 1;
    if (entry?.type !== "directory") return 0;
    if (!isIntact({ hash: entry.listing, size: 0 })) return 1;
    return objects
      .listing(entry.listing)
      .entries()
      .reduce((total, [, each]) => total + damagedIn(each), 0);
  };
  const damagedFiles = steps.flatMap(({ id, changes }) =>
    changes
      .filter(({ before }) => before?.type === "file" && !before.evicted && !isIntact(before))
      .map(({ path }) => ({ step: String(id), path: relativeTo(settings.root, path) })),
  );
  const failure = whyNoLocks();
  return {
    folder: location.folder,
    bytes: storeSize(location.folder),
    steps: steps.length,
    damagedRecords,
    damagedFiles,
    damagedInSnapshot: Object.values(state.trees).reduce((total, { entry }) => total + damagedIn(entry), 0),
    evictions: describeEvictions(settings.root, state.evictions),
    hasSnapshot: state.trees[settings.root]?.isWhole === true,
    ...(failure !== undefined && { failure }),
  };
}
