import { attempt } from "@asw/core/files";
import { isSameInode, type UnsavedEntry } from "../model/entry.js";
import { ancestorsOf } from "../model/paths.js";
import type { Change } from "../model/records.js";
import { statsAt } from "../scan/disk.js";

export interface Sorted {
  /** What an undo can take back. */
  changes: Change[];
  /** What was never saved, and so is neither brought back nor deleted. */
  gaps: Change[];
}

/** Something unsaved that was only moved can be moved back, so both ends of such a move count as changes. */
export function sortOutGaps(all: readonly Change[]): Sorted {
  const gone = new Map(
    all.flatMap((each) => (each.before?.type === "unsaved" ? [[each.before.stamp?.ino, each]] : [])),
  );
  const ends = new Map<string, Change>();
  for (const change of gone.size > 0 ? all : []) {
    const stats = change.before === null ? attempt(() => statsAt(change.path)) : undefined;
    const source = stats && gone.get(stats.ino);
    if (source?.after !== null || !isSameInode(stats, (source.before as UnsavedEntry).stamp)) continue;
    ends.set(source.path, source).set(change.path, { ...change, after: source.before });
    gone.delete(stats?.ino);
  }
  const rest = all.filter(
    ({ path }) => ends.size === 0 || ![path, ...ancestorsOf(path)].some((each) => ends.has(each)),
  );
  const isGap = ({ before, after }: Change): boolean => (before ?? after)?.type === "unsaved";
  return { changes: [...rest.filter((change) => !isGap(change)), ...ends.values()], gaps: rest.filter(isGap) };
}

/** Caches and sockets change with almost every command. That makes a step only if they are lost, or were named. */
export function isNotable({ path, before, after }: Change, named: readonly string[]): boolean {
  const entry = before ?? after;
  if (named.includes(path)) return true;
  return after === null || (entry?.type === "unsaved" && (entry.why === "too-large" || entry.why === "unreadable"));
}

/** Whether content that nobody can rebuild has gone, as against having been added to. */
export function isLoss({ before, after }: Change): boolean {
  if (before?.type !== "unsaved" || before.why === "rebuildable" || before.why === "special") return false;
  // Builds and logs that are excluded get rewritten all the time.
  if (before.why === "excluded") return after === null;
  if (after?.type !== "unsaved") return true;
  return after.stamp?.ino !== before.stamp?.ino || (after.stamp?.size ?? 0) < (before.stamp?.size ?? 0);
}
