import { createHash } from "node:crypto";
import { dirname, join } from "node:path";
import { isWithin } from "@asw/core";
import { entryAt } from "@asw/core/files";
import { findRepository, worktreeOf } from "@asw/core/git";
import type { Checkout } from "../model/records.js";
import type { Objects } from "../store/objects.js";
import type { Snapshot } from "../store/snapshot.js";
import type { View } from "../store/view.js";
import { Git, unlessGitFails } from "./git.js";
import { isGitPath } from "./paths.js";
import { readHead, readRefs, type Values } from "./values.js";

/** Git is asked again only when one of these files has other content than at its last answer. */
const QUESTIONS = {
  head: { ask: readHead, files: ["HEAD", "reftable"] },
  refs: { ask: readRefs, files: ["refs", "packed-refs", "reftable", "logs/refs/stash"] },
};

/** The folder with the refs and objects of the repository around `folder`. */
export function gitFolderOf(folder: string): string | undefined {
  return findRepository(folder)?.commonFolder;
}

/** The same, unless a `.git` file of the agent's could have named it only to have some other folder copied. */
export function ownGitFolder(root: string): string | undefined {
  const repository = findRepository(root);
  if (repository === undefined) return undefined;
  const { commonFolder, isLinkedWorktree, isPointer } = repository;
  const isBelieved = isLinkedWorktree || !isPointer || isGitPath(commonFolder) || isWithin(root, commonFolder);
  return isBelieved ? commonFolder : undefined;
}

/** The repositories among these folders, with their worktrees and submodules. `lookedAt` is when the look began. */
export async function readCheckouts(
  store: View,
  snapshot: Snapshot,
  candidates: Iterable<string>,
  lookedAt: number,
): Promise<Checkout[]> {
  const found = new Map([...candidates].flatMap((folder) => [...checkoutsIn(snapshot, folder)]));
  const checkouts: Checkout[] = [];
  for (const [gitFolder, commonFolder] of found) {
    const isForeign = isSomebodyElses(store.settings.root, gitFolder, commonFolder);
    const questions = [
      ...(isForeign ? [] : ["head" as const]),
      ...(gitFolder === commonFolder ? ["refs" as const] : []),
    ];
    const answers = await Promise.all(questions.map((each) => answer(store, snapshot, gitFolder, each, lookedAt)));
    const values = answers.includes(undefined) ? undefined : (answers as string[]);
    checkouts.push({ gitFolder, commonFolder, isForeign, values });
  }
  return checkouts;
}

export function valuesOf(objects: Objects, { values = [] }: Pick<Checkout, "values">): Values {
  return new Map(values.flatMap((hash) => JSON.parse(objects.read(hash).toString()) as [string, string][]));
}

function* checkoutsIn(snapshot: Snapshot, folder: string): Generator<[gitFolder: string, commonFolder: string]> {
  const hasHead = (each: string): boolean => Boolean(snapshot.find(join(each, "HEAD")));
  if (!hasHead(folder)) return;
  const foldersIn = (parent: string): string[] => snapshot.namesIn(parent).map((name) => join(parent, name));
  const own = [folder, ...foldersIn(join(folder, "worktrees")).filter(hasHead)];
  for (const gitFolder of own) yield [gitFolder, folder];
  // A submodule's name may have slashes in it.
  const pending = own.flatMap((gitFolder) => foldersIn(join(gitFolder, "modules")));
  for (const module of pending) {
    if (hasHead(module)) yield* checkoutsIn(snapshot, module);
    else pending.push(...foldersIn(module));
  }
}

/** Worktrees share one git folder, and other agents or people may be at work in the others. */
function isSomebodyElses(root: string, gitFolder: string, commonFolder: string): boolean {
  const own = findRepository(root);
  if (gitFolder === own?.gitFolder) return false;
  if (gitFolder !== commonFolder) return !isWithin(root, worktreeOf(gitFolder) ?? dirname(gitFolder));
  return !isWithin(root, gitFolder) && !(own && isWithin(join(own.gitFolder, "modules"), gitFolder));
}

async function answer(
  store: View,
  snapshot: Snapshot,
  gitFolder: string,
  question: keyof typeof QUESTIONS,
  lookedAt: number,
): Promise<string | undefined> {
  const [{ ask, files: names }, key] = [QUESTIONS[question], `${question} ${gitFolder}`];
  const entries = names.flatMap((name) => {
    const path = join(gitFolder, name);
    return [[path, snapshot.find(path)] as const, ...snapshot.under(path)];
  });
  const digest = createHash("sha256");
  for (const [path, entry] of entries) {
    if (entry && entry.type !== "directory")
      digest.update(JSON.stringify([path, "hash" in entry ? entry.hash : entry]));
  }
  const files = digest.digest("hex");
  const known = store.state.git[key];
  if (known?.files === files && store.objects.readSmall(known.hash)) return known.hash;

  const values = await unlessGitFails(ask(new Git(store, gitFolder)));
  if (values === undefined) return undefined;
  const hash = store.objects.add(Buffer.from(JSON.stringify([...values])));
  // If a file has changed since the look, the answer is not about the content that the digest covers.
  const hasChanged = entries.some(([path, entry]) => entry && !((entryAt(path)?.ctimeMs ?? Number.NaN) < lookedAt + 1));
  if (!hasChanged) store.state.git[key] = { files, hash };
  return hash;
}
