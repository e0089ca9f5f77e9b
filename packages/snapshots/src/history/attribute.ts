import { join } from "node:path";
import { type GitDifference, inGitsTerms, type Moment } from "../git/changes.js";
import { isValueChange } from "../git/paths.js";
import { byPath } from "../model/by-path.js";
import { isSame, isTooLarge, type State } from "../model/entry.js";
import type { Change, Origin, Parts, Save, StepRecord } from "../model/records.js";
import { Snapshot } from "../store/snapshot.js";
import type { View } from "../store/view.js";
import { withDoubts } from "./doubts.js";
import { isLoss, isNotable, sortOutGaps } from "./gaps.js";
import { LineCounter } from "./lines.js";

/** The step that a save turns out to be: what has changed since, less what other steps did. Undefined if nothing. */
export async function stepOf(
  store: View,
  save: Save,
  after: Moment,
  unfinished: boolean,
): Promise<StepRecord | undefined> {
  const closed = ++store.state.clock;
  const before = { snapshot: new Snapshot(store.objects, save.before), checkouts: save.checkouts };
  const differences = await inGitsTerms(store, before, after);
  const all = ownChanges(store, save, differences, before.snapshot, closed);
  const { changes, gaps } = sortOutGaps(all);

  const notLookedAt = save.before.filter(([, state]) => isTooLarge(state)).map(([path]) => path);
  const isWorthKeeping =
    changes.length > 0 || gaps.some((gap) => isNotable(gap, save.named)) || (notLookedAt.length > 0 && !unfinished);
  if (!isWorthKeeping) return undefined;

  const counter = new LineCounter(store.objects);
  const counted = changes.map((change): Change => {
    const lines = change.gitFolder === undefined ? counter.count(change) : undefined;
    return { ...change, before: plain(change.before), after: plain(change.after), lines };
  });
  return {
    ...originOf(save),
    // An undo that was cut short has not taken its steps back.
    undoes: unfinished ? save.undoes && [] : save.undoes,
    closed,
    endTime: Date.now(),
    unfinished,
    changes: withDoubts(counted, save, unfinished),
    unsaved: [...new Set([...notLookedAt, ...gaps.map(({ path }) => path)])].sort(),
    hasLoss: gaps.some(isLoss),
    gitObjects: gitObjectsFor(changes, before),
  };
}

export function originOf({ id, opened, time, root, project, info, session, turn, background, undoes }: Origin): Origin {
  return { id, opened, time, root, project, info, session, turn, background, undoes };
}

function ownChanges(store: View, save: Save, differences: GitDifference[], before: Snapshot, closed: number): Change[] {
  const whole = new Map(differences.map((each) => [each.path, { ...each, from: save.opened, to: closed }]));
  if (closed === save.opened + 1) return [...whole.values()];
  const others = byPath(changesOfOthers(store, save, differences, closed));
  for (const [path, [first]] of others) {
    // This step may have put back what another changed.
    const state = first?.gitFolder === undefined && !whole.has(path) ? before.find(path) : undefined;
    if (state !== undefined) whole.set(path, { path, before: state, after: state, from: save.opened, to: closed });
  }
  return [...whole.values()].flatMap((change) => ownShare(change, others.get(change.path) ?? []));
}

function changesOfOthers(store: View, save: Save, differences: GitDifference[], now: number): Change[] {
  const ids = store.state.lateSteps.flatMap(({ id, closed }) => (id < save.id && closed > save.opened ? id : []));
  for (const id of store.records.stepIds()) {
    if (id <= save.id) break;
    ids.push(id);
  }
  const recorded = [...new Set(ids)]
    .flatMap((id) => store.records.step(id)?.changes ?? [])
    .filter(({ to, doubt }) => to > save.opened && doubt !== "unconfirmed");
  // A later request that is still running, and names a file, is the likelier cause of a change to that file.
  const running = store.records.saves("saves").filter(({ id, tentative }) => id > save.id && !tentative);
  const expected = running.flatMap((other) => {
    const [named, before] = [new Set(other.named), new Snapshot(store.objects, other.before)];
    return differences
      .filter(({ path }) => named.has(path))
      .map(
        ({ path, after }): Change => ({ path, before: before.find(path) ?? null, after, from: other.opened, to: now }),
      );
  });
  return [...recorded, ...expected];
}

/** The parts of one path's change that fall before, between and after the changes of other steps. */
function ownShare(whole: Change, others: Change[]): Change[] {
  if (others.length === 0) return [whole];
  const share: Change[] = [];
  let [state, since]: [State, number] = [whole.before, whole.from];
  const addUpTo = (after: State, to: number): void => {
    if (to < since || isSame(state, after)) return;
    share.push({ path: whole.path, gitFolder: whole.gitFolder, before: state, after, from: since, to });
  };
  for (const other of others) {
    addUpTo(other.before, other.from);
    [state, since] = [other.after, other.to];
  }
  addUpTo(whole.after, whole.to);
  return share;
}

/** A step needs no stamp, and no listing: a changed folder's entries are changes of their own. */
function plain(state: State): State {
  if (state?.type === "directory") return { type: "directory", mode: state.mode, listing: "" };
  return state?.type === "file" ? { ...state, stamp: undefined } : state;
}

function gitObjectsFor(changes: Change[], { snapshot, checkouts }: Moment): Parts {
  const changed = new Set(changes.filter(isValueChange).map(({ gitFolder }) => gitFolder));
  const folders = checkouts.flatMap(({ gitFolder, commonFolder }) => (changed.has(gitFolder) ? commonFolder : []));
  return [...new Set(folders)].map((folder) => [
    join(folder, "objects"),
    snapshot.find(join(folder, "objects")) ?? null,
  ]);
}
