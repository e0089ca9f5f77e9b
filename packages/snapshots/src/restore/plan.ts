import { dirname } from "node:path";
import { gitFolderAround, isValueChange } from "../git/paths.js";
import { worthListing } from "../history/describe.js";
import { gitFacts } from "../history/git-facts.js";
import { selectChanges } from "../history/select.js";
import { relativeTo } from "../model/paths.js";
import type { Change, Difference, StepRecord } from "../model/records.js";
import type { PlannedFile, UndoOptions, UndoResult } from "../model/types.js";
import { Look } from "../scan/look.js";
import type { View } from "../store/view.js";
import { Conflicts } from "./conflicts.js";
import { FilePlan } from "./file-plan.js";
import { sortChanges, withoutHeld } from "./git-files.js";
import { type GitPlan, planGit } from "./git-plan.js";

export interface Plan {
  /** The changes that were selected. */
  changes: Change[];
  /** The paths that the undo saves first, and what is there now. */
  named: string[];
  now: Look;
  files: FilePlan;
  git: GitPlan[];
  laterValues: Change[];
  /** The changes in git folders that the undo removes. */
  leaving: Change[];
  conflicts: Conflicts;
}

export async function makePlan(
  store: View,
  steps: readonly StepRecord[],
  paths: readonly string[] | undefined,
  { force = false, skipConflicts = false }: Pick<UndoOptions<unknown>, "force" | "skipConflicts">,
): Promise<Plan> {
  const changes = selectChanges(steps, paths);
  const named = [...new Set(changes.map(({ path, gitFolder }) => (gitFolder ? commonFolderOf(gitFolder) : path)))];
  const now = await Look.before(store, named, { unlocksAll: true });
  const conflicts = new Conflicts(force);
  const { files, values, laterValues, settled } = sortChanges(store.objects, now, changes, conflicts);
  const leaving = changes.filter(({ gitFolder = "" }) => settled.get(gitFolder) === null);
  const git = await planGit(store, values, conflicts, leaving);
  const held = new Set(git.flatMap((each) => (each.isHeld ? each.git.folder : [])));
  const plan = new FilePlan(store.objects, now, conflicts, {
    changes: withoutHeld(files, held),
    all: steps.flatMap((step) => step.changes).filter((change) => !isValueChange(change)),
    settled,
    hasLoss: steps.some((step) => step.hasLoss),
    skipsDamage: skipConflicts,
  });
  return { changes, named, now, files: plan, git, laterValues, leaving, conflicts };
}

/** The plan as a caller sees it. `restored` is what it would be if the plan were carried out. */
export function describePlan(root: string, plan: Plan): Pick<UndoResult<unknown>, "plan" | "git" | "restored"> {
  const { files, changes } = plan;
  const gitFolders = [...new Set(changes.flatMap(({ gitFolder }) => gitFolder ?? []))];
  const moves = [...files.moves].flatMap(([place, move]) => [move, { path: place, before: move.after, after: null }]);
  const writes = [...files.writes, ...moves];
  const actionOf = ({ path, before, after }: Difference): PlannedFile["action"] => {
    if (after === null) return "delete";
    if (before === null) return "bring-back";
    return files.merged.has(path) ? "merge" : "overwrite";
  };
  const listed = worthListing(writes).filter(({ path }) => gitFolderAround(path, gitFolders) === undefined);
  const planned = listed.map((write) => ({ path: relativeTo(root, write.path), action: actionOf(write) }));

  const written = new Set(writes.map(({ path }) => path));
  const takenBack = [...plan.git.flatMap((each) => each.changes), ...plan.laterValues];
  const git = gitFacts(root, [...takenBack, ...changes.filter(({ path }) => written.has(path))]);
  const restored = [...new Set([...planned.map(({ path }) => path), ...git.map(({ repository }) => repository)])];
  return { plan: planned, git, restored: restored.sort() };
}

/** Every path that carrying out the plan changes. */
export function pathsOf({ files, git }: Plan): string[] {
  const moved = [...files.moves].flatMap(([place, { path }]) => [place, path]);
  const folders = git.flatMap((each) => (each.targets.size > 0 ? each.git.folder : []));
  return [...files.writes.map(({ path }) => path), ...moved, ...folders];
}

/** Git reads a linked worktree's folder only together with the repository around it. */
export function commonFolderOf(gitFolder: string): string {
  return dirname(gitFolder).endsWith("/worktrees") && !gitFolder.endsWith("/.git")
    ? dirname(dirname(gitFolder))
    : gitFolder;
}
