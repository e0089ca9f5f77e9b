// A save is open until its action's end is reported. If that seems not to come, it lapses: what has changed so far
// becomes an unfinished step. The save is kept even so, and a late report replaces that step with the whole one.

import { hasCode } from "@asw/core/files";
import type { Moment } from "../git/changes.js";
import type { Save, StepRecord } from "../model/records.js";
import { Look } from "../scan/look.js";
import { stepFile } from "../store/records.js";
import type { Transaction } from "../store/transaction.js";
import { type View, viewFor } from "../store/view.js";
import { originOf, stepOf } from "./attribute.js";
import { savesThatSeemOver } from "./over.js";
import { turnOf } from "./turns.js";

const MAX_LATE_STEPS = 100;

export type NewSave = Pick<Save, "key" | "named" | "info" | "session" | "background" | "tentative" | "undoes"> & {
  turn?: string;
};

/** Saves paths, and lapses the earlier saves that this one suggests are over. */
export async function beginSave(store: Transaction, details: NewSave): Promise<{ save: Save; look: Look }> {
  const look = await keepingProgress(store, Look.before(store, details.named));
  for (const earlier of savesThatSeemOver(store, details, look)) {
    await store.commit();
    // Failing to sum up an earlier request is no reason to leave this one unsaved.
    await lapse(store, earlier, look).catch(() => store.rollBack());
  }
  return { save: await openSave(store, details, look), look };
}

export async function openSave(store: Transaction, details: NewSave, look: Look): Promise<Save> {
  const { state, location } = store;
  const id = ++state.lastStep;
  const known = new Set(state.knownGaps);
  const save: Save = {
    ...details,
    id,
    opened: ++store.state.clock,
    time: Date.now(),
    root: location.root,
    project: state.project,
    turn: details.undoes ? undefined : turnOf(store, id, details.session, details.turn),
    exclude: store.settings.exclude,
    before: [...look.snapshot.parts],
    checkouts: look.checkouts,
    newGaps: look.surprises.flatMap(({ path }) => (known.has(path) ? [] : path)),
  };
  store.writeSave(save);
  await store.commit();
  return save;
}

export async function finishSave(store: Transaction, save: Save): Promise<StepRecord | undefined> {
  const step = await keepingProgress(store, stepUpToNow(store, save, false));
  record(store, save, step);
  store.removeSave(save);
  if (!step && store.state.lastStep === save.id) {
    // Once nothing on the disk refers to the number, the next step can have it.
    store.commitRemovals();
    store.state.lastStep--;
  }
  await store.commit();
  return step;
}

export async function lapse(store: Transaction, save: Save, fresh?: Moment): Promise<void> {
  // A crash can leave a save beside the step that it became.
  if (store.records.step(save.id)?.unfinished === false) {
    store.removeSave(save);
  } else {
    const step = await stepUpToNow(store, save, true, fresh);
    record(store, save.tentative ? { ...save, newGaps: [] } : save, step);
    store.writeSave(save, "lapsed-saves");
  }
  await store.commit();
}

/** What the open saves come to at this moment. Those of one tree share one look at it. */
export async function stepsSoFar(store: View): Promise<StepRecord[]> {
  const steps: StepRecord[] = [];
  let fresh: Moment | undefined;
  for (const save of store.records.saves("saves")) {
    try {
      const look = await Look.after(viewFor(store, save), save, fresh);
      if (look.snapshot.parts.has(save.root.path)) fresh = look;
      steps.push(...[(await stepOf(viewFor(store, save), save, look, true)) ?? []].flat());
    } catch {
      // The other steps can still be shown, and this one owns up to what it cannot tell.
      const nothing = { changes: [], hasLoss: false, gitObjects: [], undoes: save.undoes && [] };
      steps.push({
        ...originOf(save),
        ...nothing,
        closed: ++store.state.clock,
        endTime: Date.now(),
        unfinished: true,
        unsaved: save.named,
      });
    }
  }
  return steps;
}

/** A look that is late still keeps what it has read, so that the next one gets further. */
export async function keepingProgress<T>(store: Transaction, look: Promise<T>): Promise<T> {
  try {
    return await look;
  } catch (error) {
    if (hasCode(error, "ERR_UNDO_TIMEOUT")) await store.commit();
    throw error;
  }
}

async function stepUpToNow(
  store: View,
  save: Save,
  unfinished: boolean,
  fresh?: Moment,
): Promise<StepRecord | undefined> {
  const view = viewFor(store, save);
  return stepOf(view, save, await Look.after(view, save, fresh), unfinished);
}

function record(store: Transaction, save: Save, step: StepRecord | undefined): void {
  const { state } = store;
  state.knownGaps = [...new Set([...state.knownGaps, ...save.newGaps])];
  if (step) store.writeStep(step);
  else store.remove(stepFile(save.id));
  if (step && step.id < state.lastStep) {
    state.lateSteps = [...state.lateSteps.slice(1 - MAX_LATE_STEPS), { id: step.id, closed: step.closed }];
  }
}
