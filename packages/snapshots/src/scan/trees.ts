// The latest look at each root and git folder. It only spares a look from reading: each file is still asked for its stamp.

import { isWithin } from "@asw/core";
import { attempt } from "@asw/core/files";
import type { State } from "../model/entry.js";
import { Snapshot } from "../store/snapshot.js";
import type { View } from "../store/view.js";

export function latestAt({ state, settings, objects }: View, path: string): State | undefined {
  const around = Object.entries(state.trees).filter(
    ([top, { exclude }]) => isWithin(top, path) && exclude === JSON.stringify(settings.exclude),
  );
  for (const [top, { entry }] of around.sort(([a], [b]) => b.length - a.length)) {
    const found = attempt(() => new Snapshot(objects, [[top, entry]]).find(path));
    if (found) return found;
  }
  return undefined;
}

export function rememberTree({ state, settings }: View, top: string, entry: State, isWhole: boolean): void {
  if (entry?.type !== "directory") return;
  // A look at the whole tree takes the place of those at its git folders.
  for (const other of isWhole ? Object.keys(state.trees) : []) {
    if (other.endsWith("/.git") && isWithin(top, other)) delete state.trees[other];
  }
  const wasWhole = state.trees[top]?.isWhole === true;
  state.trees[top] = {
    entry,
    exclude: JSON.stringify(settings.exclude),
    isWhole: isWhole || wasWhole,
    time: Date.now(),
  };
}
