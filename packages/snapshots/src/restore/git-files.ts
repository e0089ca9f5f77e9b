// The files in git folders that an undo writes as files: settings and hooks, lost objects and reflogs, and all of a
// repository that came, went or broke.

import { groupBy, isWithin } from "@asw/core";
import { valuesOf } from "../git/checkouts.js";
import { isValueChange, nameInGit, roleOf } from "../git/paths.js";
import { INDEX } from "../git/staged.js";
import { byPath, netOf } from "../model/by-path.js";
import { isSame, type State } from "../model/entry.js";
import { ancestorsOf } from "../model/paths.js";
import type { Change } from "../model/records.js";
import type { Look } from "../scan/look.js";
import type { Objects } from "../store/objects.js";
import type { Conflicts } from "./conflicts.js";
import { isAsLeft } from "./git-plan.js";

/** What git keeps about a merge, a rebase or the like that is under way. */
const UNDER_WAY = /^(?:[A-Z_]+$|rebase-|sequencer)/;

export interface SortedChanges {
  /** To be planned like any file. */
  files: Change[];
  /** To be planned with git. */
  values: Change[];
  /** To be planned with git once their repository is back. */
  laterValues: Change[];
  /** Targets in repositories that come or go as a whole. */
  settled: Map<string, State>;
}

export function sortChanges(
  objects: Objects,
  now: Look,
  changes: readonly Change[],
  conflicts: Conflicts,
): SortedChanges {
  const sorted: SortedChanges = { files: [], values: [], laterValues: [], settled: new Map() };
  const groups = groupBy(changes, ({ gitFolder }) => gitFolder);
  for (const [gitFolder, own] of groups) {
    const [values, files] = [own.filter(isValueChange), own.filter((change) => !isValueChange(change))];
    const [whole] = byPath(
      files.filter(({ path, before, after }) => path === gitFolder && !(before && after)),
    ).values();
    if (gitFolder === undefined) sorted.files = sorted.files.concat(files);
    else if (whole?.[0] === undefined) addParts(sorted, now, gitFolder, files, values, conflicts);
    else if (isUntouched(objects, now, gitFolder, whole, own)) addWhole(sorted, now, gitFolder, whole[0], own);
    else conflicts.refuse(gitFolder, "moved-on");
  }
  return sorted;
}

/** Without the files that belong with a `HEAD` that stays. */
export function withoutHeld(files: readonly Change[], held: ReadonlySet<string | undefined>): Change[] {
  return files.filter((change) => !held.has(change.gitFolder) || !UNDER_WAY.test(nameInGit(change)));
}

function addParts(
  sorted: SortedChanges,
  now: Look,
  gitFolder: string,
  files: Change[],
  values: Change[],
  conflicts: Conflicts,
): void {
  const histories = [...byPath(files)].map(([path, history]) => {
    const [{ before, after }, state] = [netOf(path, history), now.snapshot.find(path) ?? null];
    return {
      path,
      history,
      role: roleOf(nameInGit({ path, gitFolder })),
      hasChanged: !isSame(state, after) && !isSame(state, before),
    };
  });
  // Git could not read the repository, so all that tells of later work is that its files have changed.
  const isBroken = histories.some(({ role }) => role === "plumbed");
  if (histories.some(({ role, hasChanged }) => role === "plumbed" && hasChanged)) {
    conflicts.refuse(gitFolder, "moved-on");
    return;
  }
  const isInTheWay = (folder: string): boolean => now.snapshot.find(folder)?.type === "file";
  for (const { path, history, role, hasChanged } of histories) {
    // A reflog or an object is put back where that is easy, and never stops an undo.
    const isLeftOut = (role === "reflog" || role === "object") && (hasChanged || ancestorsOf(path).some(isInTheWay));
    if (!isLeftOut) sorted.files.push(...history);
  }
  const isReadable = !isBroken && now.checkouts.some((each) => each.gitFolder === gitFolder && each.values);
  const key = isReadable || files.length === 0 ? "values" : "laterValues";
  sorted[key] = sorted[key].concat(values);
}

/** Whether nobody has worked in the repository since the steps left it. */
function isUntouched(objects: Objects, now: Look, gitFolder: string, whole: Change[], own: Change[]): boolean {
  const [last, state] = [whole.at(-1) as Change, now.snapshot.find(gitFolder) ?? null];
  if (state === null) return true;
  const checkout = now.checkouts.find((each) => each.gitFolder === gitFolder);
  const values = own.filter(
    (change) => isValueChange(change) && change.to >= last.to && !nameInGit(change).startsWith(INDEX),
  );
  if (values.length === 0 || !checkout?.values) {
    // It may also be part of the way back, after an undo that was cut short.
    const known = byPath(own);
    const isKnown = ([path, entry]: [string, State]): boolean =>
      roleOf(nameInGit({ path, gitFolder })) !== "plumbed" ||
      (known.get(path) ?? []).some(({ before, after }) => isSame(entry, before) || isSame(entry, after));
    return state.type === "directory" && [...now.snapshot.under(gitFolder)].every(isKnown);
  }
  const present = valuesOf(objects, checkout);
  const histories = new Map([...byPath(values).values()].map((history) => [nameInGit(history[0] as Change), history]));
  const names = [...new Set([...present.keys(), ...histories.keys()])].filter(
    (name) => !name.startsWith("refs/remotes/"),
  );
  return names.every((name) => isAsLeft(present.get(name), histories.get(name) ?? []));
}

/** The folder becomes what it was before the steps first created or deleted it. */
function addWhole(sorted: SortedChanges, now: Look, gitFolder: string, first: Change, own: Change[]): void {
  const inner = now.checkouts
    .map((each) => each.gitFolder)
    .filter((each) => each !== gitFolder && isWithin(gitFolder, each));
  for (const [path, entry] of now.snapshot.under(gitFolder)) {
    // A worktree or submodule in it is checked by itself.
    if (entry.type !== "unsaved" && !inner.some((each) => isWithin(each, path))) sorted.settled.set(path, null);
  }
  const earlier = own.filter(({ to }) => to <= first.to);
  for (const [path, [change]] of byPath(earlier.filter((each) => !isValueChange(each)))) {
    if (change?.before?.type !== "unsaved") sorted.settled.set(path, change?.before ?? null);
  }
  if (first.before) sorted.laterValues = sorted.laterValues.concat(earlier.filter(isValueChange));
}
