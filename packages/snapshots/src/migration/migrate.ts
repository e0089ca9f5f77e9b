import { rmSync } from "node:fs";
import { join } from "node:path";
import { entryAt } from "@asw/core/files";
import { LineCounter } from "../history/lines.js";
import { LARGE_BYTES } from "../model/entry.js";
import type { Origin, Save, StepRecord, TurnRecord } from "../model/records.js";
import { Filter } from "../scan/filter.js";
import { namesOf } from "../store/files.js";
import type { Location } from "../store/location.js";
import { withStoreLock } from "../store/lock.js";
import { notePlace, placeOf } from "../store/places.js";
import { SHELVES, stepFile } from "../store/records.js";
import { readState } from "../store/state.js";
import type { Transaction } from "../store/transaction.js";
import { withGitsTerms } from "./git-files.js";
import { type Numbers, renumber } from "./numbering.js";
import { type OldStore, oldStoresOf } from "./sources.js";
import { type OldSave, type OldStep, Version1 } from "./version-1.js";

const CHECKPOINT_BYTES = 64 * 1024 ** 2;

export function pendingMigration(location: Location): OldStore[] {
  const own = oldStoresOf(location, false);
  return own.length > 0 || readState(location.folder) === undefined ? oldStoresOf(location, true) : [];
}

/**
 * Brings a project's stores of version 1 into its one store. They stay whole until all of it is on the disk and the
 * state says so. A migration that was cut short before that starts again, and one cut short after it only tidies up.
 */
export async function migrate(store: Transaction, sources: readonly OldStore[]): Promise<void> {
  const others = sources.map(({ folder }) => folder).filter((folder) => folder !== store.location.folder);
  await withLocks(others.sort(), store.deadline, async () => {
    const fresh = sources.filter(({ identity }) => !store.state.imported.includes(identity));
    const timeLeft = store.deadline - Date.now();
    store.deadline = Number.POSITIVE_INFINITY;
    if (fresh.length > 0) await importAll(store, fresh);
    for (const source of sources) retire(source, source.folder === store.location.folder);
    store.deadline = Date.now() + timeLeft;
  });
}

async function importAll(store: Transaction, sources: readonly OldStore[]): Promise<void> {
  const { state } = store;
  removeEarlierTry(store, new Set(sources.map(({ identity }) => identity)));
  const olds = sources.map((source) => new Version1(source, store.objects));
  const steps: StepRecord[] = [];
  const saves: { save: Save; shelf: (typeof SHELVES)[number] }[] = [];
  for (const [old, numbers] of renumber(state, olds)) {
    notePlace(state.places, placeOf(old.source.root));
    for (const step of old.steps) {
      steps.push(await convertStep(store, old, numbers, step));
      // If this is cut short, the next try need not copy all of it again.
      if (store.objects.addedBytes > CHECKPOINT_BYTES) await store.commit({ isStateLeftOut: true });
    }
    for (const save of old.open) saves.push({ save: convertSave(store, old, numbers, save), shelf: "saves" });
    for (const save of old.lapsed) saves.push({ save: convertSave(store, old, numbers, save), shelf: "lapsed-saves" });
    for (const [id, text] of old.damaged) store.write(stepFile(numbers.ids.get(id) ?? id), { damaged: text });
  }
  numberTurns(store, [...steps, ...saves.map(({ save }) => save)]);
  for (const step of steps) store.writeStep(step);
  for (const { save, shelf } of saves) store.writeSave(save, shelf);
  await store.commit({ isStateLeftOut: true });
  state.imported.push(...sources.map(({ identity }) => identity));
  await store.commit();
}

function removeEarlierTry(store: Transaction, identities: ReadonlySet<string | undefined>): void {
  const { records, location, state } = store;
  for (const step of records.steps()) if (identities.has(step.importedFrom)) store.remove(stepFile(step.id));
  for (const save of SHELVES.flatMap((shelf) => records.saves(shelf))) {
    if (identities.has(save.importedFrom)) store.removeSave(save);
  }
  store.commitRemovals();
  if (readState(location.folder) !== undefined) return;
  // With no state, the counters were taken from the records, and so from that try too.
  const left = [...records.steps(), ...SHELVES.flatMap((shelf) => records.saves(shelf))];
  if (left.length === 0) Object.assign(state, { clock: 0, lastStep: 0, lastTurn: 0, prunedAt: Date.now() });
}

async function convertStep(store: Transaction, old: Version1, numbers: Numbers, step: OldStep): Promise<StepRecord> {
  const clock = (reading: number): number => numbers.clock.get(reading) ?? 0;
  const counter = new LineCounter(store.objects);
  const files = step.changes.map(({ path, before, after, from, to, doubt }) => {
    const sides = { before: old.state(before, true), after: old.state(after, true) };
    return { path: old.pathOf(path), ...sides, from: clock(from), to: clock(to), doubt };
  });
  const changes = await withGitsTerms(store, files);
  const unsaved = step.unsaved.map((path) => old.pathOf(path));
  return {
    ...convertOrigin(store, old, numbers, step),
    closed: clock(step.closed),
    endTime: step.time,
    unfinished: step.unfinished ?? false,
    changes: changes.map((change) => (change.gitFolder ? change : { ...change, lines: counter.count(change) })),
    unsaved,
    // Version 1 did not say what happened to an unsaved path. One that is gone now may have gone in this step.
    hasLoss: unsaved.some((path) => !entryAt(path) && !new Filter(store.settings).isRebuildable(path, [])),
    gitObjects: old.parts(step.gitObjects),
  };
}

function convertSave(store: Transaction, old: Version1, numbers: Numbers, save: OldSave): Save {
  const { key, background, tentative } = save;
  const [named, before] = [save.named.map((path) => old.pathOf(path)), old.parts(save.before)];
  const origin = convertOrigin(store, old, numbers, save);
  return {
    ...origin,
    session: save.session ?? origin.session,
    key,
    background,
    tentative,
    named,
    before,
    exclude: store.settings.exclude,
    checkouts: [],
    newGaps: [],
  };
}

/** Version 1 left the session and the turn to the caller's `info`. */
function convertOrigin(store: Transaction, old: Version1, numbers: Numbers, record: OldStep | OldSave): Origin {
  const { id, time, info, undoes } = record;
  const textIn = (key: string): string | undefined => {
    const value = (info as Record<string, unknown> | null | undefined)?.[key];
    return typeof value === "string" ? value : undefined;
  };
  return {
    id: numbers.ids.get(id) ?? id,
    opened: numbers.clock.get(id) ?? 0,
    time,
    root: placeOf(old.source.root),
    project: store.state.project,
    info,
    session: textIn("session"),
    turn: undoes ? undefined : { id: textIn("turn"), time },
    undoes: undoes?.flatMap((other) => numbers.ids.get(other) ?? []),
    importedFrom: old.source.identity,
  };
}

function numberTurns({ state }: Transaction, records: Origin[]): void {
  const turns = new Map<string, TurnRecord>();
  for (const record of records.sort((a, b) => a.id - b.id)) {
    if (record.turn === undefined) continue;
    const key = JSON.stringify([record.session, record.turn.id ?? record.session ?? record.id]);
    record.turn = turns.get(key) ?? { ...record.turn, number: ++state.lastTurn, firstStep: record.id };
    turns.set(key, record.turn);
  }
}

/** `steps` goes last, so that a store is known to need this until it is done. */
function retire({ folder }: OldStore, isInPlace: boolean): void {
  const remove = (name: string): void => rmSync(join(folder, name), { recursive: true, force: true });
  for (const name of ["open", "lapsed", "draft"]) remove(name);
  for (const name of namesOf(join(folder, "objects"))) {
    if (!isInPlace || (entryAt(join(folder, "objects", name))?.size ?? 0) < LARGE_BYTES) remove(`objects/${name}`);
  }
  remove("steps");
  if (!isInPlace) remove(".");
}

function withLocks(folders: readonly string[], deadline: number, work: () => Promise<void>): Promise<void> {
  const [first, ...rest] = folders;
  return first === undefined ? work() : withStoreLock(first, deadline, () => withLocks(rest, deadline, work));
}
