import { show } from "@asw/core";
import { failure } from "../errors.js";
import { isAtOrUnder } from "../paths.js";
import type { Change, StepRecord } from "../store/formats.js";
import type { Selection } from "../types.js";
import { isConfirmed } from "./describe.js";

/** With neither `step` nor `since`: the last step that is neither an undo nor undone, among those that touch `paths`. */
export function selectSteps(steps: StepRecord[], { step, since }: Selection, paths?: readonly string[]): StepRecord[] {
  if (step !== undefined && since !== undefined) throw new TypeError("Expected either step or since, got both.");
  const id = step ?? since;
  if (id === undefined) {
    const undone = undoneSteps(steps);
    const isRelevant = (each: StepRecord): boolean =>
      selectChanges([each], paths).length > 0 || (paths === undefined && !each.unfinished && each.unsaved.length > 0);
    return steps.filter((each) => !each.undoes && !undone.has(each.id) && isRelevant(each)).slice(-1);
  }
  const index = steps.findIndex((each) => String(each.id) === String(id));
  if (index < 0) throw failure("ERR_UNDO_STEP", `There is no step ${show(String(id))}. Old steps are removed in time.`);
  return steps.slice(index, step === undefined ? undefined : index + 1);
}

/** An unconfirmed change is selected only by its path. */
export function selectChanges(steps: readonly StepRecord[], paths?: readonly string[]): Change[] {
  const changes = steps.flatMap((step) => step.changes);
  return changes.filter((change) => paths?.some((path) => isAtOrUnder(path, change.path)) ?? isConfirmed(change));
}

/** An undo counts for as long as it has not been undone itself. */
export function undoneSteps(steps: readonly StepRecord[]): Set<number> {
  const undone = new Set<number>();
  for (const step of steps.toReversed()) {
    if (!undone.has(step.id)) for (const id of step.undoes ?? []) undone.add(id);
  }
  return undone;
}
