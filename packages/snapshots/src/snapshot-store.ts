import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { isWithin, show } from "@asw/core";
import { ownGitFolder } from "./git/checkouts.js";
import { isGitPath } from "./git/paths.js";
import { describeStep, netChanges } from "./history/describe.js";
import { beginSave, finishSave, lapse } from "./history/lifecycle.js";
import { LineCounter } from "./history/lines.js";
import { describeGaps, describeSave } from "./history/save-result.js";
import { isConfirmed, listSteps, selectSteps } from "./history/select.js";
import { type Step, Timeline } from "./history/timeline.js";
import { beginTurn } from "./history/turns.js";
import { checkStore } from "./maintenance/check.js";
import { takeEvictions } from "./maintenance/evictions.js";
import { prepare } from "./maintenance/prepare.js";
import { pruneIfDue } from "./maintenance/prune.js";
import { migrate, pendingMigration } from "./migration/migrate.js";
import { SaveError } from "./model/errors.js";
import type { Save } from "./model/records.js";
import { type Settings, withDefaults } from "./model/settings.js";
import type * as Api from "./model/types.js";
import { preview, undo } from "./restore/undo.js";
import { locate } from "./store/location.js";
import { Objects } from "./store/objects.js";
import { Records, refuseDamaged, stepFile } from "./store/records.js";
import { Transaction } from "./store/transaction.js";
import { View } from "./store/view.js";

/**
 * The saved history of one project: `save` before an action, `finish` after it, and `undo` to take it back. Any number
 * of instances and processes can share a store, and reading it holds up no save. `Info` is what you keep with a step.
 */
export class SnapshotStore<Info = unknown> {
  readonly #settings: Settings;
  /** Of the latest reading, which alone knows the newest content in a step that is still open. */
  #objects: Objects | undefined;

  constructor(options: Api.StoreOptions) {
    this.#settings = withDefaults(options);
  }

  /** Where the store lies, or will. */
  get folder(): string {
    return locate(this.#settings).folder;
  }

  /** Takes the first snapshot, so that no action has to wait for it. If it is interrupted, the next call goes on. */
  async prepare(options: Api.PrepareOptions = {}): Promise<{ gaps: Api.Gap[] }> {
    const gaps = await prepare(this.#settings, (work) => this.#write(work), options).catch((error: unknown) => {
      throw options.signal?.aborted ? error : new SaveError(error);
    });
    return { gaps: describeGaps(this.#settings.root, gaps) };
  }

  /** Notes a prompt. The session's saves belong to this turn until the next one begins. */
  async beginTurn(options: Api.TurnOptions): Promise<void> {
    await this.#write((store) => {
      beginTurn(store, options);
      return store.commit();
    });
  }

  /** Saves paths before an action changes them, and waits until they are on the disk. It rejects with a `SaveError`. */
  async save({
    paths,
    key,
    info,
    session,
    turn,
    background,
    tentative,
  }: Api.SaveOptions<Info>): Promise<Api.SaveResult> {
    const named = [...new Set(paths.map((path) => this.#inRoot(path)))];
    return this.#write(async (store) => {
      const { save, look } = await beginSave(store, { key, named, info, session, turn, background, tentative });
      await pruneIfDue(store);
      return { ...describeSave(store, save, look), evictions: await takeEvictions(store) };
    }).catch((error: unknown) => {
      throw new SaveError(error);
    });
  }

  /** Records what has changed since the save. Undefined if nothing has, or there is no such save. */
  async finish(key: string): Promise<Api.RecordedStep<Info> | undefined> {
    // Most calls of a host only read. They have no save, and need not wait for the lock to learn that.
    if (this.#records().findSave(key, refuseDamaged) === undefined) return undefined;
    return this.#write(async (store) => {
      const save = store.records.findSave(key);
      const step = save && (await finishSave(store, save));
      await pruneIfDue(store);
      const evictions = step ? await takeEvictions(store) : [];
      const described = step && describeStep<Info>(this.#settings.root, { ...step, undone: false });
      return described && { ...described, ...(evictions.length > 0 && { evictions }) };
    });
  }

  /** Forgets a save whose action will not run. */
  async abandon(key: string): Promise<void> {
    if (this.#records().findSave(key) === undefined) return;
    await this.#write((store) => {
      const save = store.records.findSave(key);
      if (save === undefined) return;
      store.remove(stepFile(save.id));
      store.removeSave(save);
      store.commitRemovals();
    });
  }

  /** Turns a session's open saves, such as those of its background jobs, into unfinished steps. */
  async closeSession(session: string): Promise<void> {
    const openIn = (records: Records): Save[] => records.saves("saves").filter((save) => save.session === session);
    if (openIn(this.#records()).length === 0) return;
    await this.#write(async (store) => {
      for (const save of openIn(store.records)) await lapse(store, save);
    });
  }

  /** Oldest first. */
  steps(options: Api.ListOptions = {}): Promise<Api.RecordedStep<Info>[]> {
    return this.#read(async (store) => this.#describe(listSteps(await Timeline.of(store), options)));
  }

  /** The same steps by turn, with what each turn surely did to files. An undo is a group of its own. Newest first. */
  byTurn(options: Api.ListOptions = {}): Promise<{ steps: Api.RecordedStep<Info>[]; files: Api.ChangedFile[] }[]> {
    return this.#read(async (store) => {
      const turns = new Map<number | Step, Step[]>();
      for (const step of listSteps(await Timeline.of(store), options).reverse()) {
        const key = step.turn?.number ?? step;
        if (!turns.get(key)?.push(step)) turns.set(key, [step]);
      }
      const counter = new LineCounter(store.objects);
      return Array.from(turns.values(), (newestFirst) => {
        const steps = newestFirst.reverse();
        const changes = steps.flatMap((step) => step.changes.filter(isConfirmed));
        return { steps: this.#describe(steps), files: netChanges(this.#settings.root, changes, counter) };
      }).filter(({ steps }) => steps.length > 0);
    });
  }

  /** The steps that `undo` would take back, oldest first. */
  select(selection: Api.Selection = {}): Promise<Api.RecordedStep<Info>[]> {
    return this.#read(async (store) => this.#describe(selectSteps(await Timeline.of(store), selection)));
  }

  /** What the selected steps did to files, taken together, unconfirmed changes included. */
  compare(selection: Api.Selection = {}): Promise<Api.ChangedFile[]> {
    return this.#read(async (store) => {
      const changes = selectSteps(await Timeline.of(store), selection).flatMap((step) => step.changes);
      return netChanges(this.#settings.root, changes, new LineCounter(store.objects));
    });
  }

  /** The content with this hash. It is not redacted. */
  read(hash: string): Buffer {
    if (!/^[\da-f]{64}$/.test(hash)) throw new TypeError(`Expected a SHA-256 in hex, got ${show(hash)}`);
    this.#objects ??= new Objects(this.folder);
    try {
      return this.#objects.read(hash);
    } finally {
      this.#objects.packs.close();
    }
  }

  /** With no selection, takes back the last step that is neither an undo nor undone. */
  async undo(options: Api.UndoOptions<Info>): Promise<Api.UndoResult<Info>> {
    // Once it has begun, a restore is never cut short for time.
    const unhurried = <Store extends View>(store: Store): Store =>
      Object.assign(store, { deadline: Number.POSITIVE_INFINITY });
    const hasStore = existsSync(this.folder) || pendingMigration(locate(this.#settings)).length > 0;
    if (options.dryRun || !hasStore)
      return this.#read(async (store) => (await preview(unhurried(store), options)).result);
    return this.#write((store) => undo(unhurried(store), options));
  }

  /** Reads the whole store, and says what is damaged. */
  check(): Promise<Api.StoreCheck> {
    return this.#read(checkStore);
  }

  #write<T>(work: (store: Transaction) => T | Promise<T>): Promise<T> {
    const location = locate(this.#settings);
    return Transaction.run(this.#settings, location, async (store) => {
      const sources = pendingMigration(location);
      if (sources.length > 0) await migrate(store, sources);
      return work(store);
    });
  }

  async #read<T>(work: (store: View) => T | Promise<T>): Promise<T> {
    const location = locate(this.#settings);
    if (pendingMigration(location).length > 0) await this.#write(() => {});
    const store = View.forReading(this.#settings, location);
    this.#objects = store.objects;
    try {
      return await work(store);
    } finally {
      store.objects.packs.close();
    }
  }

  #records(): Records {
    return new Records(this.folder, {});
  }

  #describe(steps: readonly Step[]): Api.RecordedStep<Info>[] {
    const shown = steps.filter(({ changes, unsaved }) => changes.length + unsaved.length > 0);
    return shown.map((step) => describeStep<Info>(this.#settings.root, step));
  }

  #inRoot(given: string): string {
    const { root } = this.#settings;
    const path = resolve(root, given);
    if (isWithin(root, path) || isGitPath(path) || path === ownGitFolder(root)) return path;
    throw new TypeError(`paths: expected a path in the root or a git folder, got ${show(given)}`);
  }
}
