import { isWithin } from "@asw/core";
import type { Launch } from "@asw/core/processes";
import { worktreeRecords, worktreeRemovedBy } from "../git/worktrees.js";
import { isWithinAny } from "../paths.js";
import { changesGit, type Situation } from "./plan.js";
import type { TempFolder } from "./temp-folder.js";

type Facts = Pick<Situation, "rules" | "grants" | "special" | "system">;

/** Works out which repositories and worktrees a command must be able to remove, and which it must not. */
export function situationOf(facts: Facts, launch: Launch, temp: TempFolder): Situation {
  const { rules, grants, special } = facts;
  const holdsRoot = (folder: string): boolean => rules.writeRoots.some((root) => isWithin(folder, root));
  const holdsRepository = (folder: string): boolean =>
    special.some(({ kind, path }) => kind === "repository" && path !== folder && isWithin(folder, path));

  const records = changesGit(grants) ? worktreeRecords(special) : [];
  const isInSight = (tree: string): boolean => isWithinAny(rules.writeRoots, tree) || temp.holds(tree);
  // Git would take a worktree that it cannot see for a deleted one, and prune its record.
  const alsoReadOnly = records.flatMap(({ folder, tree }) => (isInSight(tree) ? [] : folder));
  if (grants.background) return { ...facts, removable: [], alsoReadOnly };

  const named = changesGit(grants) ? worktreeRemovedBy(launch, special) : undefined;
  const removed = named === undefined || holdsRoot(named) ? [] : [named];
  return {
    ...facts,
    // No other program runs then, so git may see the secret files that it is about to delete.
    special: special.filter(({ kind, path }) => kind !== "secret" || !isWithinAny(removed, path)),
    removable: [
      ...removed,
      ...grants.deletes.filter((folder) => holdsRepository(folder) && !holdsRoot(folder)),
      ...records.flatMap(({ folder, tree }) => (isInSight(tree) && !holdsRoot(tree) ? folder : [])),
    ],
    alsoReadOnly,
  };
}
