// A save is open until its action's end is reported. If that seems not to come, it lapses: what has changed so far
// becomes an unfinished step. The save is kept even so, and a late report replaces that step with the whole one.

import { ROOT } from "../paths.js";
import { isTooLarge, lookAfter, lookBefore } from "../scan/look.js";
import { Snapshot } from "../snapshot.js";
import type { Save, StepRecord } from "../store/formats.js";
import type { Transaction } from "../store/transaction.js";
import { LONG_STEP_MS, stepOf } from "./attribute.js";

export type NewSave = Omit<Save, "id" | "time" | "before">;

export function openSave(store: Transaction, details: NewSave, before: Snapshot): Save {
  const save = { ...details, id: store.tick(), time: Date.now(), before: [...before.parts] };
  store.records.writeSave(save);
  return save;
}

/** Saves paths, and lapses the earlier saves that this one suggests are over. */
export async function beginSave(store: Transaction, details: NewSave): Promise<{ save: Save; before: Snapshot }> {
  // A host may use one key twice. The first save must not be lost to the second.
  const namesake = store.records.findSave(details.key);
  const before = await lookBefore(store, details.named);
  for (const earlier of store.records.saves("open")) {
    if (earlier.key !== details.key && !seemsOver(earlier, details, before)) continue;
    // Failing to sum up an earlier request is no reason to leave this one unsaved.
    await lapse(store, earlier, before).catch(() => undefined);
  }
  if (namesake) store.records.removeSave(namesake);
  return { save: openSave(store, details, before), before };
}

export async function finishSave(store: Transaction, save: Save): Promise<StepRecord | undefined> {
  const step = await record(store, save, false);
  store.records.removeSave(save);
  return step;
}

export async function lapse(store: Transaction, save: Save, fresh?: Snapshot): Promise<void> {
  await record(store, save, true, fresh);
  store.records.markLapsed(save);
}

/** The recorded steps, and what the open saves come to at this moment. */
export async function allSteps(store: Transaction): Promise<StepRecord[]> {
  const steps = new Map(store.records.steps().map((step) => [step.id, step]));
  for (const save of store.records.saves("open")) {
    if (steps.has(save.id)) continue;
    const step = await stepSoFar(store, save);
    if (step) steps.set(step.id, step);
  }
  return [...steps.values()].sort((a, b) => a.id - b.id);
}

async function stepSoFar(store: Transaction, save: Save): Promise<StepRecord | undefined> {
  const closed = store.state.clock + 1;
  try {
    const after = await lookAfter(store, new Snapshot(store.objects, save.before));
    return stepOf(store, save, { after, closed, unfinished: true });
  } catch {
    // On a full disk, say. The other steps can still be shown, and this one owns up to what it cannot tell.
    const { id, time, info, named } = save;
    return { id, time, info, closed, unfinished: true, changes: [], unsaved: named, gitObjects: [] };
  }
}

async function record(
  store: Transaction,
  save: Save,
  unfinished: boolean,
  fresh?: Snapshot,
): Promise<StepRecord | undefined> {
  const after = await lookAfter(store, new Snapshot(store.objects, save.before), fresh);
  const closed = store.tick();
  const step = stepOf(store, save, { after, closed, unfinished });
  if (step) store.records.writeStep(step);
  // Only a save that others overlapped can have lapsed into a step before.
  if (closed > save.id + 1) store.records.removeSteps((other) => other.id === save.id && other.closed < closed);
  return step;
}

/** A request that names its files never pays for another's look at the tree. */
function seemsOver(earlier: Save, next: NewSave, fresh: Snapshot): boolean {
  const isFollowed = earlier.session !== undefined && earlier.session === next.session;
  if (earlier.background || !(isFollowed || Date.now() - earlier.time > LONG_STEP_MS)) return false;
  return fresh.parts.has(ROOT) || earlier.before.every(([path, state]) => path !== ROOT || isTooLarge(state));
}
