// Looking after a project's store from outside a session: its first snapshot, its health, and its removal.
import { listStores, type Progress, type StoreCheck, type StoreSummary, storesOf } from "@asw/snapshots";
import { Judge } from "../judge/judge.js";
import type { Policy } from "../policy/policy.js";
import { surroundingsOf } from "../policy/surroundings.js";
import { evictionsInWords } from "./notes.js";
import { gapsInWords } from "./shortfall.js";
import { storeOf, storeOptionsOf } from "./store.js";

interface Project {
  root: string;
  /** Validated already. */
  policy?: Policy;
}

/** Saves the whole tree, so that no request has to wait for that. Resolves with what cannot be saved, in words. */
export async function takeFirstSnapshot(
  { root, policy }: Project,
  onProgress: (progress: Progress) => void,
): Promise<string | undefined> {
  const judge = new Judge(root, policy);
  if (!judge.policy.undo.enabled) return undefined;
  const { gaps } = await storeOf(judge).prepare({ onProgress });
  const notable = gaps.filter(({ why }) => why === "too-large" || why === "tree-too-large" || why === "unreadable");
  return notable.length > 0 ? gapsInWords(notable) : undefined;
}

export async function checkStore({ root, policy }: Project): Promise<StoreCheck & { evicted?: string }> {
  const check = await storeOf(new Judge(root, policy)).check();
  return { ...check, evicted: evictionsInWords(check.evictions) };
}

/** More than one, if an earlier release kept a store for each worktree. */
export async function storesOfProject({ root, policy }: Project): Promise<StoreSummary[]> {
  return storesOf(storeOptionsOf(new Judge(root, policy)));
}

export async function storesOfGoneProjects(): Promise<StoreSummary[]> {
  return (await listStores({ stateDir: surroundingsOf().stateDir })).filter(({ gone }) => gone);
}
