import { isGitObject } from "../git/paths.js";
import { parentOf } from "../paths.js";
import { statsAt } from "../scan/disk.js";
import { type Difference, Snapshot } from "../snapshot.js";
import type { StepRecord } from "../store/formats.js";
import type { Transaction } from "../store/transaction.js";

/**
 * The objects that a repository had before these steps and has no more. A dropped branch is worthless without its
 * commits, which `git gc` may have pruned since. Any that were only repacked do no harm, and go with the next `gc`.
 */
export function missingGitObjects(store: Transaction, steps: StepRecord[]): { writes: Difference[]; lost: string[] } {
  const exists = (path: string): boolean => statsAt(`${store.settings.root}/${path}`) !== undefined;
  const writes = new Map<string, Difference>();
  const lost = new Set<string>();
  for (const [folder, state] of steps.flatMap((step) => step.gitObjects)) {
    // A repository that is gone altogether is restored, or not, by the steps' own changes.
    if (!exists(folder)) continue;
    const saved = new Snapshot(store.objects, [[folder, state]]);
    for (const [path, entry] of saved.under(folder)) {
      if (!isGitObject(path) || exists(path)) continue;
      if (entry.type === "unsaved") {
        lost.add(path);
        continue;
      }
      const parent = parentOf(path) ?? folder;
      if (!exists(parent)) writes.set(parent, { path: parent, before: null, after: saved.find(parent) ?? null });
      writes.set(path, { path, before: null, after: entry });
    }
  }
  return { writes: [...writes.values()], lost: [...lost] };
}
