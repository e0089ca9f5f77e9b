import { attempt } from "@asw/core/files";
import type { State } from "../entry.js";
import { failure } from "../errors.js";
import { nameOf, ROOT } from "../paths.js";
import { Snapshot } from "../snapshot.js";
import type { Transaction } from "../store/transaction.js";
import { missingAncestor, statsAt } from "./disk.js";
import { Filter } from "./filter.js";
import { MAX_ENTRIES, measure } from "./measure.js";
import { Scanner } from "./scanner.js";

const TOO_LARGE: State = { type: "unsaved", why: "tree-too-large" };
const REMEMBER_TOO_LARGE_MS = 10 * 60 * 1000;

/** Saves paths before an action. One that is over the limits is marked as such, and those named under it still count. */
export async function lookBefore(store: Transaction, paths: readonly string[]): Promise<Snapshot> {
  const filter = new Filter(store.settings);
  const latest = new Snapshot(store.objects, store.state.latest);
  const snapshot = new Snapshot(store.objects);
  for (const path of paths.toSorted((a, b) => depthOf(a) - depthOf(b))) {
    if (snapshot.find(path) !== undefined) continue;
    // The folders that a write would create on its way belong to the step too.
    const part = missingAncestor(store.settings.root, path) ?? path;
    const isFolder = attempt(() => statsAt(`${store.settings.root}/${part}`))?.isDirectory() === true;
    const state = isFolder
      ? await saveFolder(store, filter, part, attempt(() => latest.find(part)) ?? null)
      : await new Scanner(store, filter).scan(part, null);
    snapshot.parts.set(part, state);
  }
  return snapshot;
}

/** Looks at the same parts again. Those in `fresh` have just been looked at. Throws if the time runs out. */
export async function lookAfter(store: Transaction, before: Snapshot, fresh?: Snapshot): Promise<Snapshot> {
  const filter = new Filter(store.settings);
  const after = new Snapshot(store.objects);
  for (const [path, earlier] of before.parts) {
    let state = isTooLarge(earlier) ? earlier : fresh?.parts.get(path);
    if (state === undefined || (isTooLarge(state) && !isTooLarge(earlier))) {
      const scanner = new Scanner(store, filter);
      state = missingAncestor(store.settings.root, path) === undefined ? await scanner.scan(path, earlier) : null;
      remember(store, path, state);
      if (scanner.timedOut) throw failure("ERR_UNDO_TIMEOUT", "Looking for changed files took too long.");
    }
    after.parts.set(path, state);
  }
  return after;
}

export function isTooLarge(state: State | undefined): boolean {
  return state?.type === "unsaved" && state.why === "tree-too-large";
}

async function saveFolder(store: Transaction, filter: Filter, path: string, earlier: State): Promise<State> {
  const { state, settings, objects } = store;
  const giveUp = (): State => {
    if (path === ROOT) state.tooLargeUntil = Date.now() + REMEMBER_TOO_LARGE_MS;
    return TOO_LARGE;
  };
  if (path === ROOT && Date.now() < (state.tooLargeUntil ?? 0)) return TOO_LARGE;
  // Counting first means that nothing is copied from a tree that will not fit.
  if (earlier?.type !== "directory" && measure(settings, filter, path, store.deadline).isTooLarge) return giveUp();

  const [scanner, bytesAtStart] = [new Scanner(store, filter), objects.addedBytes];
  const found = await scanner.scan(path, earlier);
  // What a look got through before its time ran out is kept, so the next one gets further.
  remember(store, path, found);
  if (scanner.entries > MAX_ENTRIES) return giveUp();
  if (scanner.timedOut) return objects.addedBytes > bytesAtStart ? TOO_LARGE : giveUp();
  return found;
}

function remember({ state }: Transaction, path: string, found: State): void {
  if (path !== ROOT && nameOf(path) !== ".git") return;
  // A look at the whole tree takes the place of those at its git folders.
  const others = state.latest.filter(([each]) => (path === ROOT ? each.startsWith("../") : each !== path));
  state.latest = [...others, [path, found]];
}

function depthOf(path: string): number {
  return path === ROOT ? 0 : path.split("/").length;
}
