import type { Change } from "../store/formats.js";

/** Each path's changes, in the order in which they happened. */
export function byPath(changes: readonly Change[]): Map<string, Change[]> {
  const grouped = new Map<string, Change[]>();
  for (const change of changes.toSorted((a, b) => a.to - b.to)) {
    const earlier = grouped.get(change.path);
    if (earlier) earlier.push(change);
    else grouped.set(change.path, [change]);
  }
  return grouped;
}
