import { readdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { attempt, entriesOf, entryAt } from "@asw/core/files";
import type { State } from "../entry.js";
import type { Parts } from "../snapshot.js";
import type { StepRecord } from "./formats.js";
import { storeSize, storesFolder } from "./location.js";
import { LOCK_FILE, withStoreLock } from "./lock.js";
import type { Objects } from "./objects.js";
import { Records } from "./records.js";
import type { Transaction } from "./transaction.js";

const DAY_MS = 24 * 60 * 60 * 1000;
/** Pruning frees this share of the limit, so that it does not have to run again at once. */
const HEADROOM = 0.1;

/** Drops old steps, by age and then by size, and every object that nothing refers to. */
export async function pruneIfDue(store: Transaction): Promise<void> {
  const { state, settings } = store;
  const isFull = state.bytes > Math.max(settings.maxBytes, state.bytesAfterPruning * (1 + HEADROOM));
  if (!isFull && Date.now() - state.prunedAt < Math.min(1, settings.keepDays / 10) * DAY_MS) return;
  // Pruning is not cut short, so it starts only if most of the caller's time is left.
  if (store.deadline - Date.now() < settings.timeLimitMs / 2) return;
  try {
    prune(store);
    if (dirname(settings.folder) === storesFolder()) await emptyAbandonedStores();
  } catch {
    // The caller's own work is on record by now, and the next call tries again.
  }
}

function prune(store: Transaction): void {
  const { records, objects, state, settings } = store;
  const oldest = Date.now() - settings.keepDays * DAY_MS;
  const needed = new NeededObjects(objects);
  const hasRoom = (): boolean => needed.bytes <= settings.maxBytes * (1 - HEADROOM);

  needed.add(statesOf(state.latest));
  for (const save of records.saves("open")) {
    if (save.time < oldest) records.removeSave(save);
    else needed.add(statesOf(save.before));
  }
  const kept = new Set<number>();
  for (const step of records.steps().sort((a, b) => b.closed - a.closed)) {
    if (step.time < oldest) continue;
    needed.add(statesIn(step), JSON.stringify(step).length);
    // The newest stays whatever its size, since a verdict may have relied on it.
    if (!hasRoom() && kept.size > 0) {
      needed.takeBackLast();
      break;
    }
    kept.add(step.id);
  }
  for (const save of records.saves("lapsed").sort((a, b) => b.id - a.id)) {
    needed.add(statesOf(save.before));
    if (hasRoom() && save.time >= Math.max(oldest, Date.now() - DAY_MS)) continue;
    needed.takeBackLast();
    records.removeSave(save);
  }

  // Records go first, so that a crash leaves none without its objects.
  records.removeSteps(({ id }) => !kept.has(id));
  store.writeState();
  for (const name of readdirSync(objects.folder)) if (!needed.names.has(name)) rmSync(objects.pathOf(name));
  state.bytes = state.bytesAfterPruning = storeSize(settings.folder);
  state.prunedAt = Date.now();
  store.writeState();
}

/** Nobody else would prune the store of a project that has been deleted, or is no longer worked on. */
async function emptyAbandonedStores(): Promise<void> {
  for (const { name } of entriesOf(storesFolder())) {
    const folder = join(storesFolder(), name);
    const isAbandoned = (): boolean => {
      const keepDays = attempt(() => new Records(folder).readState())?.keepDays ?? Number.POSITIVE_INFINITY;
      return Date.now() - (entryAt(join(folder, "state.json"))?.mtimeMs ?? 0) > keepDays * DAY_MS;
    };
    if (!isAbandoned()) continue;
    const empty = (): void => {
      // The state and records go before the objects. The lock stays, since another process may be waiting on it.
      const names = isAbandoned() ? readdirSync(folder).sort().reverse() : [];
      for (const each of names) if (each !== LOCK_FILE) rmSync(join(folder, each), { recursive: true });
    };
    // A store that is locked is in use after all.
    await withStoreLock(folder, 0, empty).catch(() => undefined);
  }
}

function statesOf(parts: Parts): State[] {
  return parts.map(([, state]) => state);
}

/** A changed folder's entries are changes of their own, so its listing is not needed. */
function statesIn({ changes, gitObjects }: StepRecord): State[] {
  const files = changes.flatMap(({ before, after }) => [before, after]).filter((state) => state?.type === "file");
  return [...files, ...statesOf(gitObjects)];
}

class NeededObjects {
  readonly names = new Set<string>();
  bytes = 0;
  readonly #objects: Objects;
  /** Apart from `names`, since a file may have the very bytes of a listing. */
  readonly #opened = new Set<string>();
  #last = { names: [] as string[], opened: [] as string[], bytesBefore: 0 };

  constructor(objects: Objects) {
    this.#objects = objects;
  }

  add(states: State[], recordBytes = 0): void {
    this.#last = { names: [], opened: [], bytesBefore: this.bytes };
    this.bytes += recordBytes;
    for (const state of states) this.#visit(state);
  }

  takeBackLast(): void {
    for (const name of this.#last.names) this.names.delete(name);
    for (const name of this.#last.opened) this.#opened.delete(name);
    this.bytes = this.#last.bytesBefore;
  }

  #visit(state: State): void {
    if (state?.type === "file") this.#keep(state.hash, state.size);
    if (state?.type !== "directory" || this.#opened.has(state.listing)) return;
    this.#opened.add(state.listing);
    this.#last.opened.push(state.listing);
    this.#keep(state.listing, entryAt(this.#objects.pathOf(state.listing))?.size ?? 0);
    for (const [, entry] of this.#objects.readListingIfWhole(state.listing) ?? []) this.#visit(entry);
  }

  #keep(name: string, size: number): void {
    if (this.names.has(name)) return;
    this.names.add(name);
    this.#last.names.push(name);
    this.bytes += size;
  }
}
