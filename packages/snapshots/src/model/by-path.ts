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

export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return groups;
}
