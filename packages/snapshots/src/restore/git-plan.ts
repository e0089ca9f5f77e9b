import { join } from "node:path";
import { groupBy } from "@asw/core";
import { entryAt } from "@asw/core/files";
import { Git, unlessGitFails } from "../git/git.js";
import { nameInGit } from "../git/paths.js";
import { INDEX, readStaged } from "../git/staged.js";
import {
  MARKERS,
  readCheckedOut,
  readHead,
  readRefs,
  SYMBOLIC,
  stashEntries,
  textOf,
  type Values,
} from "../git/values.js";
import { byPath, netOf } from "../model/by-path.js";
import { isSame } from "../model/entry.js";
import type { Change } from "../model/records.js";
import type { View } from "../store/view.js";
import type { Conflicts } from "./conflicts.js";

/** What an undo would do in one git folder. */
export interface GitPlan {
  git: Git;
  now: Values;
  /** What each value is to become. */
  targets: Map<string, string | undefined>;
  /** The changes that this takes back. */
  changes: Change[];
  /** The branch has moved on, so `HEAD`, the index and a merge in progress stay as they are. */
  isHeld: boolean;
}

/**
 * Asks git itself for each value. A ref goes back only if it is where the steps left it, whatever `force` says.
 * `leaving` are the changes in worktrees that the undo removes, and whose branches are then free.
 */
export async function planGit(
  store: View,
  changes: readonly Change[],
  conflicts: Conflicts,
  leaving: readonly Change[] = [],
): Promise<GitPlan[]> {
  const heads = [...changes, ...leaving].filter((each) => nameInGit(each) === "HEAD");
  const leftBranches = new Set(heads.map(({ after }) => textOf(after)));
  const movedOn = new Set<string | undefined>();
  const plans: GitPlan[] = [];
  // A repository comes before its worktrees, whose branches it holds.
  const folders = [...groupBy(changes, ({ gitFolder }) => gitFolder as string)].sort(([a], [b]) => a.length - b.length);
  for (const [gitFolder, own] of folders) {
    const git = new Git(store, gitFolder);
    const histories = new Map([...byPath(own).values()].map((history) => [nameInGit(history[0] as Change), history]));
    const now = await unlessGitFails(readValues(git, [...histories.keys()]));
    if (now === undefined) {
      conflicts.refuse(gitFolder, "moved-on");
      continue;
    }
    const plan: GitPlan = { git, now, targets: new Map(), changes: [], isHeld: false };
    const isDeleting = [...histories].some(([name, [first]]) => name.startsWith("refs/heads/") && !first?.before);
    const checkedOut = isDeleting ? await readCheckedOut(git) : new Map<string, string>();
    const isInUse = (name: string): boolean => checkedOut.has(name) && !leftBranches.has(SYMBOLIC + name);

    for (const [name, history] of histories) {
      if (name === "stash") planStash(plan, history);
      if (name.startsWith("refs/") && !planRef(plan, name, history, isInUse(name), conflicts))
        movedOn.add(SYMBOLIC + name);
    }
    plan.isHeld = movedOn.has(now.get("HEAD"));
    const head = histories.get("HEAD");
    if (head && !plan.isHeld) plan.isHeld = !planRef(plan, "HEAD", head, false, conflicts);
    if (plan.isHeld) keepBranch(plan, conflicts);
    else planCheckout(plan, histories, conflicts);
    plan.changes = [...plan.targets.keys()].flatMap((name) => histories.get(name) ?? []);
    plans.push(plan);
  }
  return plans;
}

async function readValues(git: Git, names: readonly string[]): Promise<Values> {
  const isStaged = (name: string): boolean => name.startsWith(INDEX);
  const parts = await Promise.all([
    readHead(git),
    names.some((name) => name !== "HEAD" && !isStaged(name)) ? readRefs(git) : [],
    names.some(isStaged) ? readStaged(git) : [],
  ]);
  return new Map(parts.flatMap((part) => [...part]));
}

/** Returns false if the ref has to stay. */
function planRef(plan: GitPlan, name: string, history: Change[], isInUse: boolean, conflicts: Conflicts): boolean {
  const [target, now, { folder }] = [textOf(history[0]?.before), plan.now.get(name), plan.git];
  if (now === target) return true;
  if (!isAsLeft(now, history) || (target === undefined && isInUse)) conflicts.refuse(folder, "moved-on", name);
  else if (isLocked(folder, name, "packed-refs", "reftable/tables.list")) conflicts.refuse(folder, "busy", name);
  else if (
    now === undefined ||
    !history.some(({ doubt }) => doubt) ||
    conflicts.overcome(folder, "unconfirmed", name)
  ) {
    plan.targets.set(name, target);
  }
  return plan.targets.has(name);
}

/** A branch cannot go while it stays checked out. */
function keepBranch({ targets, now, git }: GitPlan, conflicts: Conflicts): void {
  const branch = now.get("HEAD")?.replace(SYMBOLIC, "") ?? "";
  if (targets.get(branch) === undefined && targets.delete(branch)) conflicts.refuse(git.folder, "moved-on", branch);
}

/** Entries come and go one by one, so what others have stashed or dropped since is no conflict. */
function planStash({ now, targets }: GitPlan, history: Change[]): void {
  let entries = stashEntries(now.get("stash"));
  for (const change of history.toReversed()) {
    const [before, after] = [stashEntries(textOf(change.before)), stashEntries(textOf(change.after))];
    const holds = (list: typeof entries, id: string): boolean => list.some((entry) => entry.id === id);
    entries = entries.filter(({ id }) => holds(before, id) || !holds(after, id));
    for (const [position, entry] of before.entries()) {
      if (holds(after, entry.id) || holds(entries, entry.id)) continue;
      const older = entries.findIndex(({ id }) => holds(before.slice(position), id));
      entries.splice(older < 0 ? entries.length : older, 0, entry);
    }
  }
  const target = entries.length > 0 ? JSON.stringify(entries) : undefined;
  if (target !== now.get("stash")) targets.set("stash", target);
}

/** The index, and the marks of work that is under way. */
function planCheckout(plan: GitPlan, histories: Map<string, Change[]>, conflicts: Conflicts): void {
  const { git, now, targets } = plan;
  const isBusy = isLocked(git.folder, "index");
  for (const [name, history] of histories) {
    if (MARKERS.includes(name)) planRef(plan, name, history, false, conflicts);
    const target = textOf(history[0]?.before);
    if (!name.startsWith(INDEX) || now.get(name) === target) continue;
    if (isBusy) conflicts.refuse(git.folder, "busy", "index");
    else if (isAsLeft(now.get(name), history) || conflicts.overcome(git.folder, "changed", "index"))
      targets.set(name, target);
  }
}

/** Nobody else has changed it, either since the steps or between them. */
export function isAsLeft(now: string | undefined, history: readonly Change[]): boolean {
  const isUnbroken = history.slice(1).every((change, index) => isSame(history[index]?.after ?? null, change.before));
  return isUnbroken && now === textOf(netOf("", history).after);
}

function isLocked(gitFolder: string, ...names: string[]): boolean {
  return names.some((name) => entryAt(join(gitFolder, `${name}.lock`)));
}
