import { dirname, join } from "node:path";
import { replaceExactly } from "@asw/symlink-barrier/restoring";
import { roleOf } from "../git/paths.js";
import { INDEX, stagedIds } from "../git/staged.js";
import { isObjectId, stashEntries } from "../git/values.js";
import { relativeTo } from "../model/paths.js";
import type { StepRecord } from "../model/records.js";
import { statsAt } from "../scan/disk.js";
import type { Objects } from "../store/objects.js";
import { Snapshot } from "../store/snapshot.js";
import type { GitPlan } from "./git-plan.js";

/**
 * A dropped branch is worthless without its commits, which `git gc` may have pruned since. If any are missing, this puts
 * back the object files of that time. Those that were only repacked do no harm, and go with the next `gc`.
 */
export async function provideObjects(objects: Objects, plan: GitPlan, steps: readonly StepRecord[]): Promise<boolean> {
  if (await hasAllObjects(plan)) return true;
  for (const [folder, state] of steps.flatMap((step) => step.gitObjects)) {
    if (!plan.git.folder.startsWith(dirname(folder)) || !statsAt(folder)) continue;
    for (const [path, entry] of new Snapshot(objects, [[folder, state]]).under(folder)) {
      if (roleOf(join("objects", relativeTo(folder, path))) !== "object" || statsAt(path)) continue;
      if (entry.type === "directory") replaceExactly(path, entry);
      if (entry.type !== "file" || !objects.isIntact(entry)) continue;
      replaceExactly(path, { ...entry, content: (fd, ref) => objects.copyTo(entry.hash, { fd, ref }) });
    }
  }
  return hasAllObjects(plan);
}

/** The objects that a value refers to. */
export function idsIn(name: string, value: string | undefined): string[] {
  if (name.startsWith(INDEX)) return stagedIds(value);
  return name === "stash" ? stashEntries(value).map(({ id }) => id) : [value].filter(isObjectId);
}

async function hasAllObjects({ git, targets }: GitPlan): Promise<boolean> {
  const ids = [...targets].flatMap(([name, value]) => idsIn(name, value));
  const args = ["rev-list", "--objects", "--quiet", "--missing=allow-promisor", "--stdin", "--not", "--all"];
  return ids.length === 0 || (await git.attempt(args, { input: `${ids.join("\n")}\n` })) !== undefined;
}
