import { isSame, type State } from "../entry.js";
import { isGitPath, objectFolderOf } from "../git/paths.js";
import { ancestorsOf, ROOT } from "../paths.js";
import { isTooLarge } from "../scan/look.js";
import { type Difference, type Parts, Snapshot } from "../snapshot.js";
import type { Change, Save, StepRecord } from "../store/formats.js";
import type { Transaction } from "../store/transaction.js";
import { byPath } from "./by-path.js";

/** Hosts end a command after ten minutes. Past that, a person has probably been at work as well. */
export const LONG_STEP_MS = 10 * 60 * 1000;
const LONG_BACKGROUND_STEP_MS = 30 * 1000;

export interface Ending {
  after: Snapshot;
  /** The clock at that look. */
  closed: number;
  unfinished: boolean;
}

/** The step that a save turns out to be: what has changed since, less what other steps did. Undefined if nothing. */
export function stepOf(store: Transaction, save: Save, ending: Ending): StepRecord | undefined {
  const { after, closed, unfinished } = ending;
  const before = new Snapshot(store.objects, save.before);
  const differences = [...before.differences(after)].filter(({ path }) => path !== ROOT);
  const others = byPath(closed > save.id + 1 ? changesOfOthers(store, save, differences, closed) : []);
  const all = [...new Set([...differences.map(({ path }) => path), ...others.keys()])].flatMap((path) => {
    const [earlier, later] = [before.find(path), after.find(path)];
    if (earlier === undefined || later === undefined) return [];
    return ownShare({ path, before: earlier, after: later, from: save.id, to: closed }, others.get(path) ?? []);
  });

  const own = all.filter((change) => !isNewGitObject(change, before));
  const changes = own.filter(isRestorable);
  const lost = own.filter((change) => !isRestorable(change));
  const notLookedAt = save.before.filter(([, state]) => isTooLarge(state)).map(([path]) => path);
  const isWorthKeeping =
    changes.length > 0 || lost.some((change) => isNotable(change, save)) || (notLookedAt.length > 0 && !unfinished);
  if (!isWorthKeeping && (save.undoes === undefined || unfinished)) return undefined;

  const isLong = Date.now() - save.time > (save.background ? LONG_BACKGROUND_STEP_MS : LONG_STEP_MS);
  return {
    id: save.id,
    closed,
    time: save.time,
    info: save.info,
    // An undo that was cut short has not taken its steps back.
    undoes: unfinished ? save.undoes && [] : save.undoes,
    unfinished,
    changes: unfinished || isLong ? withDoubts(changes, save, unfinished) : changes,
    unsaved: [...new Set([...notLookedAt, ...lost.map(({ path }) => path)])].sort(),
    gitObjects: gitObjectsFor(changes, before),
  };
}

function changesOfOthers(store: Transaction, save: Save, differences: Difference[], now: number): Change[] {
  const recorded = store.records
    .steps({ closedAfter: save.id })
    .flatMap((step) => (step.id === save.id ? [] : step.changes))
    .filter(({ to, doubt }) => to > save.id && doubt !== "unconfirmed");
  // A later request that is still running, and names a file, is the likelier cause of a change to that file.
  const running = store.records.saves("open").filter(({ id, tentative }) => id > save.id && !tentative);
  const expected = running.flatMap((other) => {
    const [named, before] = [new Set(other.named), new Snapshot(store.objects, other.before)];
    return differences
      .filter(({ path }) => named.has(path))
      .map(({ path, after }): Change => ({ path, before: before.find(path) ?? null, after, from: other.id, to: now }));
  });
  return [...recorded, ...expected];
}

/** The parts of one path's change that fall before, between and after the changes of other steps. */
function ownShare(whole: Change, others: Change[]): Change[] {
  const share: Change[] = [];
  let [state, since]: [State, number] = [whole.before, whole.from];
  const addUpTo = (after: State, to: number): void => {
    if (to >= since && !isSame(state, after)) share.push({ path: whole.path, before: state, after, from: since, to });
  };
  for (const other of others) {
    addUpTo(other.before, other.from);
    [state, since] = [other.after, other.to];
  }
  addUpTo(whole.after, whole.to);
  return share;
}

/** What was never saved is neither brought back nor deleted. */
function isRestorable({ before, after }: Change): boolean {
  return (before ?? after)?.type !== "unsaved";
}

/** Caches and sockets change with almost every command. That makes a step only if they are lost, or were named. */
function isNotable({ path, before, after }: Change, save: Save): boolean {
  const entry = before ?? after;
  if (save.named.includes(path)) return true;
  return after === null || (entry?.type === "unsaved" && (entry.why === "too-large" || entry.why === "unreadable"));
}

/** An undo leaves new objects in a repository, since later commits may share them. */
function isNewGitObject(change: Change, before: Snapshot): boolean {
  const folder = change.before === null ? objectFolderOf(change.path) : undefined;
  return folder !== undefined && Boolean(before.find(folder));
}

/** Where nobody saw the action end, or it took long, a change counts as the step's only if that can harm nobody. */
function withDoubts(changes: Change[], save: Save, unfinished: boolean): Change[] {
  const mayNotHaveRun = unfinished && save.tentative;
  const named = new Set(save.named.flatMap((path) => [path, ...ancestorsOf(path)]));
  return changes.map((change): Change => {
    const isPlausible = !mayNotHaveRun && (change.after === null || named.has(change.path));
    return { ...change, doubt: isPlausible ? "may-be-edited" : "unconfirmed" };
  });
}

function gitObjectsFor(changes: Change[], before: Snapshot): Parts {
  const folders = new Set(changes.flatMap(({ path }) => (isGitPath(path) ? ancestorsOf(path) : [])));
  return [...folders].flatMap((folder): Parts => {
    const path = `${folder}/objects`;
    const state = objectFolderOf(path) === path ? before.find(path) : undefined;
    return state?.type === "directory" ? [[path, state]] : [];
  });
}
