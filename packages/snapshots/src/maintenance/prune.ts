import { rmSync } from "node:fs";
import { join } from "node:path";
import { entryAt } from "@asw/core/files";
import { LARGE_BYTES, type State } from "../model/entry.js";
import type { StepRecord } from "../model/records.js";
import { DAY_MS } from "../model/settings.js";
import { namesOf, storeSize } from "../store/files.js";
import { stepFile } from "../store/records.js";
import type { Transaction } from "../store/transaction.js";
import { Needs, statesOf, wantedBy } from "./needs.js";
import { purgeAbandoned } from "./stores.js";

/** Pruning frees this share of the limit, so that it does not have to run again at once. */
const HEADROOM = 0.1;
/** However much the latest snapshot takes, steps get this share of the limit. */
const STEPS_SHARE = 0.25;
const REMEMBERED_EVICTIONS = 50;

/** Drops what is too old, then what does not fit, and every object that nothing refers to. */
export async function pruneIfDue(store: Transaction): Promise<void> {
  const { state, settings, location } = store;
  const isFull = state.bytes > Math.max(settings.maxBytes, state.bytesAfterPruning * (1 + HEADROOM));
  if (!isFull && Date.now() - state.prunedAt < Math.min(1, settings.keepDays / 10) * DAY_MS) return;
  // Pruning is not cut short, so it starts only if most of the caller's time is left.
  if (store.deadline - Date.now() < settings.timeLimitMs / 2) return;
  try {
    await prune(store);
    if (location.stores !== undefined) await purgeAbandoned(location.stores);
  } catch {
    // The caller's own work is on record by now, and the next call tries again.
    store.rollBack();
  }
}

async function prune(store: Transaction): Promise<void> {
  const { records, objects, state, settings, location } = store;
  const oldest = Date.now() - settings.keepDays * DAY_MS;
  const needs = new Needs(objects);
  forgetWhatIsGone(store, oldest);
  const trees = Object.values(state.trees).map(({ entry }) => entry);
  needs.add({ states: trees, hashes: Object.values(state.git).map(({ hash }) => hash) });
  for (const save of records.saves("saves")) {
    if (save.time < oldest) store.removeSave(save);
    else needs.add(wantedBy(save));
  }
  const limit = Math.max(settings.maxBytes * (1 - HEADROOM), needs.bytes + settings.maxBytes * STEPS_SHARE);

  const recent = records.steps().filter(({ endTime }) => endTime >= oldest);
  const kept = keepSteps(store, needs, recent, limit);
  for (const save of records.saves("lapsed-saves").reverse()) {
    const isRecent = save.time >= Math.max(oldest, Date.now() - DAY_MS);
    if (!isRecent || !needs.add(wantedBy(save), limit)) store.removeSave(save);
  }
  const keptIds = new Set(kept.map(({ id }) => id));
  for (const id of records.stepIds()) if (!keptIds.has(id)) store.remove(stepFile(id));
  state.evictions = state.evictions.slice(-REMEMBERED_EVICTIONS);

  // Records go first, so that a crash leaves none without its objects.
  await store.commit();
  await objects.keepOnly(needs.hashes);
  state.bytes = state.bytesAfterPruning = storeSize(location.folder);
  state.prunedAt = Date.now();
  await store.commit();
}

/**
 * Room goes first to what is small in every step, then to the earlier versions of large files, and last to their later
 * versions and git's packs. Each time the newest step comes first, and what it needs for an undo always stays.
 */
function keepSteps(store: Transaction, needs: Needs, steps: StepRecord[], limit: number): StepRecord[] {
  const sides = (step: StepRecord, side: "before" | "after"): State[] => step.changes.map((change) => change[side]);
  const byEnd = steps.toSorted((a, b) => b.closed - a.closed);
  if (byEnd[0]) needs.add({ states: sides(byEnd[0], "before") });
  const firstLeft = byEnd.findIndex((step, position) => {
    const states = [...sides(step, "before"), ...sides(step, "after"), ...statesOf(step.gitObjects)];
    const wanted = { states, onlySmall: true, recordBytes: JSON.stringify(step).length };
    return !needs.add(wanted, position === 0 ? undefined : limit);
  });
  const kept = firstLeft < 0 ? byEnd : byEnd.slice(0, firstLeft);
  if (firstLeft >= 0) store.state.evictions.push({ step: String(byEnd[firstLeft]?.id) });

  const isLarge = (state: State): boolean => state?.type === "file" && state.size >= LARGE_BYTES && !state.evicted;
  for (const side of ["before", "after"] as const) {
    for (const state of kept.flatMap((step) => sides(step, side)).filter(isLarge))
      needs.add({ states: [state] }, limit);
  }
  for (const step of kept) needs.add({ states: statesOf(step.gitObjects) }, limit);

  for (const step of kept.toReversed()) {
    for (const { path, before, after } of step.changes) {
      for (const state of [before, after]) {
        if (state?.type !== "file" || !isLarge(state) || needs.hashes.has(state.hash)) continue;
        state.evicted = true;
        store.writeStep(step);
        if (state === before) store.state.evictions.push({ step: String(step.id), path });
      }
    }
  }
  return kept;
}

function forgetWhatIsGone({ state, location }: Transaction, oldest: number): void {
  for (const [top, { time }] of Object.entries(state.trees))
    if (time < oldest || !entryAt(top)) delete state.trees[top];
  for (const key of Object.keys(state.git)) if (!entryAt(key.slice(key.indexOf(" ") + 1))) delete state.git[key];
  state.knownGaps = state.knownGaps.filter((path) => entryAt(path));
  const removeOld = (folder: string, names: string[], before: number): void => {
    for (const file of names.map((name) => join(folder, name))) {
      if ((entryAt(file)?.mtimeMs ?? before) < before) rmSync(file, { recursive: true });
    }
  };
  removeOld(join(location.folder, "turns"), namesOf(join(location.folder, "turns")), oldest);
  const scratch = namesOf(location.folder).filter((name) => name.startsWith("scratch-"));
  removeOld(location.folder, scratch, Date.now() - DAY_MS);
}
