import { resolve } from "node:path";
import { entryAt } from "@asw/core/files";
import { Git } from "../git/git.js";
import { isValueChange } from "../git/paths.js";
import { isObjectId, textOf } from "../git/values.js";
import { describeStep } from "../history/describe.js";
import { finishSave, lapse, openSave } from "../history/lifecycle.js";
import { isConfirmed, selectSteps } from "../history/select.js";
import { type Step, Timeline } from "../history/timeline.js";
import { ancestorsOf, relativeTo } from "../model/paths.js";
import type { Change, StepRecord } from "../model/records.js";
import type { UndoOptions, UndoResult } from "../model/types.js";
import type { Transaction } from "../store/transaction.js";
import type { View } from "../store/view.js";
import { applyFiles } from "./apply-files.js";
import { applyGit, keepReachable } from "./apply-git.js";
import { provideObjects } from "./git-objects.js";
import { planGit } from "./git-plan.js";
import { commonFolderOf, describePlan, makePlan, type Plan, pathsOf } from "./plan.js";

interface Preview<Info> {
  result: UndoResult<Info>;
  selected: Step[];
  plan: Plan;
}

/** select → look at what is there now → plan → stop at a conflict. It changes nothing. */
export async function preview<Info>(store: View, options: UndoOptions<Info>): Promise<Preview<Info>> {
  const { root } = store.settings;
  const paths = options.paths?.map((path) => resolve(root, path));
  const selected = selectSteps(await Timeline.of(store), options, paths);
  const plan = await makePlan(store, selected, paths, options);
  const described = describePlan(root, plan);
  const conflicts = describeConflicts(root, plan);
  const isStopped = conflicts.conflicts.length > 0 && !options.force && !options.skipConflicts;
  const restored = isStopped ? [] : described.restored;
  const steps = selected.map((step) => describeStep<Info>(root, step));
  const result = { steps, ...described, ...conflicts, restored };
  if (restored.length === 0) return { result: { ...result, nothing: whyNothing(selected, plan) }, selected, plan };
  await options.beforeRestore?.(pathsOf(plan).map((path) => relativeTo(root, path)));
  return { result, selected, plan };
}

/** preview → save what is there now → restore files → restore git → record the undo as a step */
export async function undo<Info>(store: Transaction, options: UndoOptions<Info>): Promise<UndoResult<Info>> {
  const { result, selected, plan } = await preview(store, options);
  if (result.nothing) return result;
  // From here on, these steps stay what they were when they were selected.
  for (const save of store.records.saves("saves")) {
    if (selected.some(({ id }) => id === save.id)) await lapse(store, save);
  }
  const details = { key: `undo ${store.state.clock}`, info: options.info, session: options.ownSession };
  const save = await openSave(store, { ...details, named: plan.named, undoes: [] }, plan.now);
  try {
    await applyFiles(store, plan.files);
    await restoreGit(store, plan, selected);
  } catch (error) {
    // If this fails too, the save stays open, and shows as an unfinished step.
    await finishSave(store, save).catch(() => undefined);
    throw error;
  }
  const step = await finishSave(store, { ...save, undoes: coveredSteps(selected, plan) });
  const { root } = store.settings;
  const made = step && { step: describeStep<Info>(root, { ...step, undone: false }) };
  return { ...result, ...describeConflicts(root, plan), ...made };
}

/** Restored objects and settings can change what git sees, so if there are any, it is asked again. */
async function restoreGit(store: Transaction, plan: Plan, steps: readonly StepRecord[]): Promise<void> {
  const values = [...plan.git.flatMap(({ changes }) => changes), ...plan.laterValues];
  const isAskedAgain = plan.changes.some((change) => change.gitFolder !== undefined && !isValueChange(change));
  for (const each of isAskedAgain ? await planGit(store, values, plan.conflicts) : plan.git) {
    if (await provideObjects(store.objects, each, steps)) await applyGit(each);
    else plan.conflicts.refuse(each.git.folder, "not-saved");
  }
  // A worktree that goes takes the reflog of its `HEAD` along.
  for (const { gitFolder = "", after } of plan.leaving.filter(isValueChange)) {
    const [common, id] = [commonFolderOf(gitFolder), textOf(after)];
    if (isObjectId(id) && entryAt(`${common}/HEAD`)) await keepReachable(new Git(store, common), [id]);
  }
}

function describeConflicts(root: string, plan: Plan): Pick<UndoResult<unknown>, "conflicts" | "conflictDetails"> {
  const conflictDetails = plan.conflicts.remaining.map((each) => ({ ...each, path: relativeTo(root, each.path) }));
  return { conflicts: [...new Set(conflictDetails.map(({ path }) => path))], conflictDetails };
}

function whyNothing(selected: readonly Step[], { changes, conflicts }: Plan): UndoResult<unknown>["nothing"] {
  if (selected.length === 0) return "no-step";
  if (conflicts.remaining.length > 0) return "conflicts";
  if (selected.some(({ unsaved }) => unsaved.length > 0)) return "not-saved";
  const hasUnconfirmed = selected.some((step) => !step.changes.every(isConfirmed));
  return changes.length === 0 && hasUnconfirmed ? "unconfirmed" : "already-as-before";
}

/** The steps that have been taken back in full. */
function coveredSteps(steps: readonly StepRecord[], { changes, conflicts }: Plan): number[] {
  const [selected, stuck] = [new Set(changes), new Set(conflicts.remaining.map(({ path }) => path))];
  const isTakenBack = (change: Change): boolean =>
    selected.has(change) &&
    (stuck.size === 0 ||
      ![change.path, ...ancestorsOf(change.path), change.gitFolder ?? ""].some((path) => stuck.has(path)));
  const isCovered = (step: StepRecord): boolean =>
    step.changes.some(isTakenBack) && step.changes.every((change) => isTakenBack(change) || !isConfirmed(change));
  return steps.filter(isCovered).map(({ id }) => id);
}
