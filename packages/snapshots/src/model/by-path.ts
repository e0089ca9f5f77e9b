import { groupBy } from "@asw/core";
import type { Change, Difference } from "./records.js";

/** Each path's changes, in the order in which they happened. */
export function byPath(changes: readonly Change[]): Map<string, Change[]> {
  return groupBy(
    changes.toSorted((a, b) => a.to - b.to),
    ({ path }) => path,
  );
}

/** What one path's changes come to. */
export function netOf(path: string, history: readonly Change[]): Difference {
  return { path, before: history[0]?.before ?? null, after: history.at(-1)?.after ?? null };
}
