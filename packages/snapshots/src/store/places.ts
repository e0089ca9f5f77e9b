import { dirname, join } from "node:path";
import { entriesOf, entryAt } from "@asw/core/files";
import { rebased } from "../model/paths.js";
import type { Change, Origin, Parts, Place, Save, StepRecord, StoreState } from "../model/records.js";

type Places = StoreState["places"];

/** A rename keeps a folder's inode and birth time. The inode alone would not do, since it is reused at once. */
export function placeOf(path: string): Place {
  const stats = entryAt(path);
  return { path, identity: stats?.birthtimeMs ? `${stats.ino}-${Math.round(stats.birthtimeMs * 1000)}` : undefined };
}

/** Whether a folder now lies beside its old place under another name. */
export function isRenamed({ path, identity }: Place): boolean {
  const siblings = entriesOf(dirname(path)).flatMap((entry) =>
    entry.isDirectory() ? join(dirname(path), entry.name) : [],
  );
  return identity !== undefined && siblings.some((each) => each !== path && placeOf(each).identity === identity);
}

/** Notes where a folder is now. If it has moved, the folders in it have moved along. */
export function notePlace(places: Places, { path, identity }: Place): void {
  if (identity === undefined || places[identity] === path) return;
  const from = places[identity];
  for (const [other, at] of Object.entries(places)) {
    if (at === path) delete places[other];
    else if (from !== undefined) places[other] = rebased(at, from, path) ?? at;
  }
  places[identity] = path;
}

export function placeToday(places: Places, { path, identity }: Place): Place {
  return { path: places[identity ?? ""] ?? path, identity };
}

export function relocateStep(places: Places, step: StepRecord): StepRecord {
  const { move, origin } = moveOf(places, step);
  if (!move) return step;
  const moveChange = (change: Change): Change => ({
    ...change,
    path: move(change.path),
    gitFolder: change.gitFolder && move(change.gitFolder),
  });
  const [changes, unsaved] = [step.changes.map(moveChange), step.unsaved.map(move)];
  return { ...step, ...origin, changes, unsaved, gitObjects: moveParts(step.gitObjects, move) };
}

export function relocateSave(places: Places, save: Save): Save {
  const { move, origin } = moveOf(places, save);
  if (!move) return save;
  const checkouts = save.checkouts.map((checkout) => ({
    ...checkout,
    gitFolder: move(checkout.gitFolder),
    commonFolder: move(checkout.commonFolder),
  }));
  const [named, newGaps] = [save.named.map(move), save.newGaps.map(move)];
  return { ...save, ...origin, checkouts, named, newGaps, before: moveParts(save.before, move) };
}

function moveOf(
  places: Places,
  then: Origin,
): { move?: (path: string) => string; origin: Pick<Origin, "root" | "project"> } {
  const [root, project] = [placeToday(places, then.root), placeToday(places, then.project)];
  const move = (path: string): string =>
    rebased(path, then.root.path, root.path) ?? rebased(path, then.project.path, project.path) ?? path;
  const hasMoved = root.path !== then.root.path || project.path !== then.project.path;
  return { move: hasMoved ? move : undefined, origin: { root, project } };
}

function moveParts(parts: Parts, move: (path: string) => string): Parts {
  return parts.map(([path, state]) => [move(path), state]);
}
