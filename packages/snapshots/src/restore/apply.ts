import { join } from "node:path";
import { show } from "@asw/core";
import { type Replacement, replaceExactly } from "@asw/symlink-barrier/restoring";
import { isSame, type State } from "../entry.js";
import { failure, hasCode } from "../errors.js";
import { statsAt } from "../scan/disk.js";
import { Filter } from "../scan/filter.js";
import { Scanner } from "../scan/scanner.js";
import type { Difference } from "../snapshot.js";
import type { Objects } from "../store/objects.js";
import type { Transaction } from "../store/transaction.js";

/** Throws if any content is missing or altered, so that a damaged store stops an undo before it starts. */
export function verifyContents(objects: Objects, writes: readonly Difference[]): void {
  for (const { after } of writes) if (after?.type === "file") objects.read(after.hash);
}

/** Each path changes in one step, through the barrier. If this fails part way, every file is either old or new. */
export async function applyWrites(store: Transaction, writes: readonly Difference[]): Promise<void> {
  const scanner = new Scanner(store, new Filter(store.settings));
  for (const { path, before, after } of writes) {
    const real = join(store.settings.root, path);
    // A large undo takes seconds, and an edit made meanwhile has not been saved.
    const stats = statsAt(real);
    if (stats && !stats.isDirectory() && !isSame(await scanner.scan(path, null), before)) {
      throw failure("ERR_UNDO_CHANGED", `${show(path)} changed while the undo was running, so the undo stopped there.`);
    }
    try {
      replaceExactly(real, replacementFor(store.objects, after));
    } catch (error) {
      // A folder stays if something has just been put in it.
      if (after !== null || !hasCode(error, "ENOTEMPTY")) throw error;
    }
  }
}

function replacementFor(objects: Objects, state: State): Replacement | undefined {
  if (state?.type === "unsaved") throw new TypeError("Expected a saved entry, got one that was left out.");
  if (state?.type === "file") return { type: "file", content: objects.read(state.hash), mode: state.mode };
  return state ?? undefined;
}
