import { isGitPath } from "../git/paths.js";
import { describeStep, isConfirmed, worthListing } from "../history/describe.js";
import { allSteps, finishSave, lapse, openSave } from "../history/lifecycle.js";
import { selectChanges, selectSteps, undoneSteps } from "../history/select.js";
import { relativeTo } from "../paths.js";
import { lookBefore } from "../scan/look.js";
import type { Difference } from "../snapshot.js";
import type { Change, StepRecord } from "../store/formats.js";
import type { Transaction } from "../store/transaction.js";
import type { UndoOptions, UndoResult } from "../types.js";
import { applyWrites, verifyContents } from "./apply.js";
import { missingGitObjects } from "./git-objects.js";
import { Plan } from "./plan.js";

/** select → save what is there now → plan → stop at a conflict → verify → restore → record the undo as a step */
export async function undo<Info>(store: Transaction, options: UndoOptions<Info>): Promise<UndoResult<Info>> {
  const paths = options.paths?.map((path) => relativeTo(store.settings.root, path));
  const history = await allSteps(store);
  const selected = selectSteps(history, options, paths);
  const undone = undoneSteps(history);
  const steps = selected.map((step) => describeStep<Info>(step, undone.has(step.id)));
  if (selected.length === 0) return { steps, restored: [], conflicts: [] };

  const changes = selectChanges(selected, paths);
  const named = [...new Set(changes.map(({ path }) => path))];
  const now = await lookBefore(store, named);
  const plan = new Plan(
    store,
    now,
    changes,
    selected.flatMap((step) => step.changes),
  );
  const planned = plan.writes;
  const objects = missingGitObjects(store, needsGitObjects(planned) ? selected : []);
  const conflicts = (options.force ? [...plan.impossible] : [...plan.conflicts, ...objects.lost]).sort();
  if (conflicts.length > 0 && !options.force) return { steps, restored: [], conflicts };

  // Objects come first, so that no ref ever points at nothing.
  const early = new Set(objects.writes.map(({ path }) => path));
  const writes = [...objects.writes, ...planned.filter(({ path }) => !early.has(path))];
  const restored = worthListing(planned).map(({ path }) => path);
  verifyContents(store.objects, writes);
  await options.beforeRestore?.(writes.map(({ path }) => path));
  if (options.dryRun) return { steps, restored, conflicts };

  // From here on, these steps stay what they were when they were selected.
  for (const save of store.records.saves("open")) {
    if (selected.some(({ id }) => id === save.id)) await lapse(store, save);
  }
  const undoes = coveredSteps(selected, changes);
  const save = openSave(store, { key: `undo ${store.state.clock}`, info: options.info, named, undoes }, now);
  try {
    await applyWrites(store, writes);
  } catch (error) {
    // If this fails too, the save stays open, and shows as an unfinished step.
    await finishSave(store, { ...save, undoes: [] }).catch(() => undefined);
    throw error;
  }
  const step = await finishSave(store, save);
  return { steps, restored, conflicts, ...(step?.changes.length && { step: describeStep<Info>(step, false) }) };
}

function needsGitObjects(writes: Difference[]): boolean {
  return writes.some(({ path, after }) => after !== null && isGitPath(path));
}

function coveredSteps(steps: StepRecord[], selected: Change[]): number[] {
  const covered = new Set(selected);
  return steps
    .filter(({ changes }) => changes.every((change) => covered.has(change) || !isConfirmed(change)))
    .map(({ id }) => id);
}
