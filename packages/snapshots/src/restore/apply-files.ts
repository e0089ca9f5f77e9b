import { show } from "@asw/core";
import { hasCode } from "@asw/core/files";
import { copyAttributes } from "@asw/core/locks";
import { moveExactly, type Replacement, replaceExactly } from "@asw/symlink-barrier/restoring";
import { isSame, type State } from "../model/entry.js";
import { UndoError } from "../model/errors.js";
import { relativeTo } from "../model/paths.js";
import type { Difference } from "../model/records.js";
import { statsAt, withWayTo } from "../scan/disk.js";
import { Scanner } from "../scan/scanner.js";
import type { Objects } from "../store/objects.js";
import type { Transaction } from "../store/transaction.js";
import type { FilePlan } from "./file-plan.js";

/** Each path changes in one step, through the barrier. If this fails part way, every file is either old or new. */
export async function applyFiles(store: Transaction, { writes, moves }: FilePlan): Promise<void> {
  const stillFull: Difference[] = [];
  const scanner = new Scanner(store, { unlocksAll: true });
  for (const write of writes) if (!(await replace(store, scanner, write))) stillFull.push(write);
  for (const [place, { path }] of moves) await withWayTo(place, () => moveExactly(place, path));
  for (const write of stillFull) await replace(store, scanner, write);
}

/** Returns false for a folder that stays because something is in it. */
function replace(store: Transaction, scanner: Scanner, { path, before, after }: Difference): Promise<boolean> {
  return withWayTo(path, async () => {
    // A large undo takes seconds, and an edit made meanwhile has not been saved.
    const stats = statsAt(path);
    if (stats && !stats.isDirectory() && !isSame(await scanner.scan(path, before), before)) {
      const name = show(relativeTo(store.settings.root, path));
      throw new UndoError("ERR_UNDO_CHANGED", `${name} changed while the undo was running, so the undo stopped there.`);
    }
    try {
      replaceExactly(path, replacementFor(store.objects, after));
      return true;
    } catch (error) {
      if (after !== null || !hasCode(error, "ENOTEMPTY")) throw error;
      return false;
    }
  });
}

function replacementFor(objects: Objects, state: State): Replacement | undefined {
  if (state?.type === "unsaved" || state?.type === "git")
    throw new TypeError(`Expected a saved entry, got ${state.type}.`);
  if (state?.type !== "file") return state ?? undefined;
  return {
    type: "file",
    mode: state.mode,
    copyAttributes,
    content: (fd, ref) => objects.copyTo(state.hash, { fd, ref }),
  };
}
