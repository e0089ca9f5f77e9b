import { existsSync, rmdirSync, rmSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { show } from "@asw/core";
import { attempt, entriesOf, entryAt, readRegularFile } from "@asw/core/files";
import { oldStoresOf } from "../migration/sources.js";
import { UndoError } from "../model/errors.js";
import { DAY_MS } from "../model/settings.js";
import type { StoreOptions, StoreSummary } from "../model/types.js";
import { namesOf, storeSize } from "../store/files.js";
import { locate, POINTERS, storesFolder } from "../store/location.js";
import { LOCK_FILE, withStoreLock } from "../store/lock.js";
import { isRenamed } from "../store/places.js";
import { peekAtState, STATE_FILE } from "../store/state.js";

const WAIT_MS = 10_000;

/** The stores of all projects. */
export function listStores({ stateDir }: Pick<StoreOptions, "stateDir"> = {}): StoreSummary[] {
  return foldersIn(storesFolder(stateDir)).map(summaryOf);
}

/** The store of one project, and those that an earlier release left for its worktrees. */
export function storesOf(options: Pick<StoreOptions, "root" | "stateDir" | "folder" | "home">): StoreSummary[] {
  const location = locate(options);
  const folders = new Set([location.folder, ...oldStoresOf(location, true).map(({ folder }) => folder)]);
  return [...folders].filter((folder) => existsSync(folder)).map(summaryOf);
}

/** Removes a store with all its copies of files. It waits for a save that is under way. */
export async function purgeStore(folder: string): Promise<void> {
  const names = namesOf(folder);
  const hasAny = (...wanted: string[]): boolean => wanted.some((name) => names.includes(name));
  const isEmpty = names.every((name) => name === LOCK_FILE);
  if (!isEmpty && !(hasAny(LOCK_FILE, STATE_FILE) && hasAny("objects", "packs"))) {
    throw new UndoError("ERR_UNDO_STORE", `Expected an undo store, and ${show(folder)} is none.`);
  }
  if (existsSync(folder)) await withStoreLock(folder, Date.now() + WAIT_MS, () => remove(folder));
}

/** Nobody else would prune the store of a project that has been deleted, or is no longer worked on. */
export async function purgeAbandoned(stores: string): Promise<void> {
  for (const folder of foldersIn(stores)) {
    const isAbandoned = (): boolean => {
      const keepDays = peekAtState(folder)?.keepDays || Number.POSITIVE_INFINITY;
      return Date.now() - (entryAt(join(folder, STATE_FILE))?.mtimeMs ?? 0) > keepDays * DAY_MS;
    };
    // A store that is locked is in use after all.
    if (isAbandoned()) await withStoreLock(folder, 0, () => isAbandoned() && remove(folder)).catch(() => undefined);
  }
}

function foldersIn(stores: string): string[] {
  return entriesOf(stores).flatMap((entry) =>
    entry.isDirectory() && entry.name !== POINTERS ? join(stores, entry.name) : [],
  );
}

function summaryOf(folder: string): StoreSummary {
  const state = peekAtState(folder);
  const project = state?.project?.path ?? state?.root;
  const places = [project, ...Object.values(state?.places ?? {})];
  const isThere = places.some((path) => typeof path === "string" && existsSync(path));
  const gone = typeof project === "string" && !isThere && !isRenamed({ ...state?.project, path: project });
  return { folder, ...(typeof project === "string" && { project }), gone, bytes: storeSize(folder) };
}

/** The records go before the objects, so that a crash leaves no step that cannot be undone. The lock goes last. */
function remove(folder: string): void {
  const rank = (name: string): number => ["objects", "packs", LOCK_FILE].indexOf(name);
  for (const name of namesOf(folder).sort((a, b) => rank(a) - rank(b))) rmSync(join(folder, name), { recursive: true });
  attempt(() => rmdirSync(folder));
  const pointers = join(dirname(folder), POINTERS);
  for (const file of namesOf(pointers).map((name) => join(pointers, name))) {
    if (readRegularFile(file, 256)?.toString() === basename(folder)) rmSync(file, { force: true });
  }
}
