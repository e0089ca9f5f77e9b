import { join } from "node:path";
import { isWithin } from "@asw/core";
import { entriesOf } from "@asw/core/files";
import { findRepository } from "@asw/core/git";
import { isSame, type State } from "../model/entry.js";
import type { Change, Checkout, Difference } from "../model/records.js";
import type { Snapshot } from "../store/snapshot.js";
import type { View } from "../store/view.js";
import { valuesOf } from "./checkouts.js";
import { commitsOf } from "./commits.js";
import { Git, unlessGitFails } from "./git.js";
import { gitFolderAround, nameInGit, roleOf } from "./paths.js";
import { readSavedStaged } from "./staged.js";
import { differingValues, readCheckedOut, type Values } from "./values.js";

const MAX_DESCRIBED_BRANCHES = 10;

export interface Moment {
  snapshot: Snapshot;
  checkouts: Checkout[];
}

export type GitDifference = Difference & Pick<Change, "gitFolder" | "commits">;

/**
 * Turns the differences between two looks into git's terms wherever git can read the repository at both. One that
 * comes, goes or breaks is only files.
 */
export async function inGitsTerms(store: View, before: Moment, after: Moment): Promise<GitDifference[]> {
  const files = [...before.snapshot.differences(after.snapshot)];
  const checkouts = new Map([...after.checkouts, ...before.checkouts].map((each) => [each.gitFolder, each]));
  const values: GitDifference[] = [];
  const understood = new Set<string>();
  for (const later of after.checkouts) {
    const earlier = before.checkouts.find(({ gitFolder }) => gitFolder === later.gitFolder);
    const isNew = !before.snapshot.find(later.gitFolder);
    // A new repository's refs are recorded too, to tell later whether anybody has worked in it since.
    if (isNew && later.values) values.push(...(await changedRefs(store, { ...later, values: [] }, later)));
    if (!earlier?.values || !later.values) continue;
    const staged = later.isForeign ? [] : await changedStaged(store, later.gitFolder, before, after);
    if (staged === undefined) continue;
    understood.add(later.gitFolder);
    for (const each of [staged, await changedRefs(store, earlier, later)].flat()) values.push(each);
  }

  const folders = [...checkouts.keys()];
  const kept = files.flatMap((difference): GitDifference[] => {
    const isFolderItself =
      difference.path.endsWith("/.git") && (difference.before ?? difference.after)?.type === "directory";
    const gitFolder = isFolderItself ? difference.path : gitFolderAround(difference.path, folders);
    if (gitFolder === undefined) return [difference];
    const [change, checkout] = [{ ...difference, gitFolder }, checkouts.get(gitFolder)];
    const isWhole = !before.snapshot.find(gitFolder) !== !after.snapshot.find(gitFolder);
    if (checkout?.isForeign && !isShared(change, checkout) && after.snapshot.find(checkout.commonFolder)) return [];
    return isWhole || isWorthUndoing(change, understood.has(gitFolder)) ? [change] : [];
  });
  return [...kept, ...values];
}

/** For a file in a repository that stays. Undo adds to its objects and reflogs, and never takes from them. */
export function isWorthUndoing(change: GitDifference, isUnderstood: boolean): boolean {
  const { before, after } = change;
  const sizeOf = (state: State): number => (state?.type === "file" ? state.size : 0);
  switch (roleOf(nameInGit(change))) {
    case "plumbed":
      return !isUnderstood;
    case "scratch":
      return false;
    case "reflog":
      return sizeOf(after) < sizeOf(before);
    case "object":
      return before?.type === "file";
    case "other":
      // These come with the first worktree or submodule, and may be another's.
      return !(before === null && /^(?:worktrees|modules|info|objects\/info)$/.test(nameInGit(change)));
  }
}

/** Undefined if git cannot read one of the two. */
export async function stagedDifferences(
  store: View,
  gitFolder: string,
  before: State,
  after: State,
): Promise<GitDifference[] | undefined> {
  if (before?.type === "unsaved" || after?.type === "unsaved") return undefined;
  const git = new Git(store, gitFolder);
  const read = (index: State): Promise<Values | undefined> =>
    unlessGitFails(readSavedStaged(git, store.objects, index));
  const [earlier, later] = await Promise.all([read(before), read(after)]);
  return earlier && later && [...differingValues(gitFolder, earlier, later)].map((each) => ({ ...each, gitFolder }));
}

async function changedStaged(
  store: View,
  gitFolder: string,
  before: Moment,
  after: Moment,
): Promise<GitDifference[] | undefined> {
  const indexAt = ({ snapshot }: Moment): State => snapshot.find(join(gitFolder, "index")) ?? null;
  const [earlier, later] = [indexAt(before), indexAt(after)];
  return isSame(earlier, later) ? [] : stagedDifferences(store, gitFolder, earlier, later);
}

async function changedRefs(store: View, earlier: Checkout, later: Checkout): Promise<GitDifference[]> {
  if (String(earlier.values) === String(later.values)) return [];
  const { gitFolder } = later;
  const [git, before, after] = [
    new Git(store, gitFolder),
    valuesOf(store.objects, earlier),
    valuesOf(store.objects, later),
  ];
  const hasWorktrees = entriesOf(join(gitFolder, "worktrees")).length > 0;
  const checkedOut = hasWorktrees ? await readCheckedOut(git) : new Map<string, string>();
  const top = findRepository(store.settings.root)?.top ?? store.settings.root;
  const changes: GitDifference[] = [];
  let described = earlier.values?.length === 0 ? MAX_DESCRIBED_BRANCHES : 0;
  for (const difference of differingValues(gitFolder, before, after)) {
    const name = nameInGit({ ...difference, gitFolder });
    if (isRemotesOwn(name, difference)) continue;
    // A branch that moves in a worktree elsewhere was moved by whoever works there.
    if (difference.before && !isWithin(top, checkedOut.get(name) ?? top)) continue;
    const isDescribed = name.startsWith("refs/heads/") && described++ < MAX_DESCRIBED_BRANCHES;
    changes.push({
      ...difference,
      gitFolder,
      commits: isDescribed ? await commitsOf(git, name, before, after) : undefined,
    });
  }
  return changes;
}

/** These follow a server, which an undo does not reach, and an editor fetches at any time. Only a deletion counts. */
export function isRemotesOwn(name: string, { after }: Difference): boolean {
  return /^refs\/(?:remotes|prefetch)\//.test(name) && after !== null;
}

/** What all worktrees have in common, as against one's own `HEAD`, index and merge in progress. */
function isShared(change: GitDifference, { gitFolder, commonFolder }: Checkout): boolean {
  const isPrivate = /^(?:[A-Z_]+$|index$|sharedindex|logs\/HEAD$|rebase-|sequencer)/.test(nameInGit(change));
  return gitFolder === commonFolder && !isPrivate;
}
