import { existsSync } from "node:fs";
import { show } from "@asw/core";
import { isGitPath } from "./git/paths.js";
import { describeStep, netChanges } from "./history/describe.js";
import { allSteps, beginSave, finishSave } from "./history/lifecycle.js";
import { selectSteps, undoneSteps } from "./history/select.js";
import { isOutside, parentOf, relativeTo } from "./paths.js";
import { undo } from "./restore/undo.js";
import { type Settings, withDefaults } from "./settings.js";
import type { Snapshot } from "./snapshot.js";
import type { StepRecord } from "./store/formats.js";
import { Objects } from "./store/objects.js";
import { pruneIfDue } from "./store/prune.js";
import { Records } from "./store/records.js";
import { Transaction } from "./store/transaction.js";
import type * as Api from "./types.js";

/**
 * The saved history of one folder: `save` before an action, `finish` after it, and `undo` to take it back. It holds
 * nothing in memory, so any number of instances and processes can share a store. `Info` is what you keep with a step.
 */
export class SnapshotStore<Info = unknown> {
  readonly #settings: Settings;

  constructor(options: Api.StoreOptions) {
    this.#settings = withDefaults(options);
  }

  /** Saves paths before an action changes them. If this rejects, nothing counts as saved. */
  async save({ paths, ...details }: Api.SaveOptions<Info>): Promise<Api.SaveResult> {
    const named = [...new Set(paths.map((path) => this.#inRoot(path)))];
    return Transaction.run(this.#settings, async (store) => {
      const { save, before } = await beginSave(store, { ...details, named });
      await pruneIfDue(store);
      return { id: String(save.id), gapsUnder: (path) => gapsUnder(before, relativeTo(this.#settings.root, path)) };
    });
  }

  /** Records what has changed since the save. Undefined if nothing has, or there is no such save. */
  async finish(key: string): Promise<Api.RecordedStep<Info> | undefined> {
    // Most calls of a host only read. They have no save, and need not wait for the lock to learn that.
    if (new Records(this.#settings.folder).findSave(key) === undefined) return undefined;
    return Transaction.run(this.#settings, async (store) => {
      const save = store.records.findSave(key);
      if (save === undefined) return undefined;
      const step = await finishSave(store, save);
      await pruneIfDue(store);
      return step && describeStep<Info>(step, false);
    });
  }

  /** Forgets a save whose action will not run. */
  async abandon(key: string): Promise<void> {
    if (!existsSync(this.#settings.folder)) return;
    await Transaction.run(this.#settings, ({ records }) => {
      const save = records.findSave(key);
      if (save === undefined) return;
      records.removeSteps(({ id }) => id === save.id);
      records.removeSave(save);
    });
  }

  /** Oldest first. */
  async steps({ since }: Pick<Api.Selection, "since"> = {}): Promise<Api.RecordedStep<Info>[]> {
    const history = await this.#history();
    const undone = undoneSteps(history);
    return (since === undefined ? history : selectSteps(history, { since }))
      .filter(({ changes, unsaved }) => changes.length + unsaved.length > 0)
      .map((step) => describeStep<Info>(step, undone.has(step.id)));
  }

  /** What the selected steps changed, taken together, unconfirmed changes included. */
  async compare(selection: Api.Selection = {}): Promise<Api.ChangedFile[]> {
    return netChanges(selectSteps(await this.#history(), selection).flatMap((step) => step.changes));
  }

  /** The content with this hash. It is not redacted. */
  read(hash: string): Buffer {
    if (!/^[\da-f]{64}$/.test(hash)) throw new TypeError(`Expected a SHA-256 in hex, got ${show(hash)}`);
    return new Objects(this.#settings.folder).read(hash);
  }

  /** With neither `step` nor `since`, takes back the last step that is neither an undo nor undone. */
  async undo(options: Api.UndoOptions<Info>): Promise<Api.UndoResult<Info>> {
    return Transaction.run(this.#settings, (store) => {
      // Once it has the lock, a restore is never cut short for time.
      store.deadline = Number.POSITIVE_INFINITY;
      return undo(store, options);
    });
  }

  async #history(): Promise<StepRecord[]> {
    return existsSync(this.#settings.folder) ? Transaction.run(this.#settings, allSteps) : [];
  }

  #inRoot(given: string): string {
    const path = relativeTo(this.#settings.root, given);
    if (!isOutside(path) || isGitPath(path)) return path;
    throw new TypeError(`paths: expected a path in the root or a git folder, got ${show(given)}`);
  }
}

function gapsUnder(snapshot: Snapshot, path: string): Api.Gap[] {
  const state = snapshot.find(path);
  const parent = parentOf(path);
  // It lies in a folder that was left out, or was never asked for.
  if (state === undefined) return parent === undefined ? [{ path, why: "excluded" }] : gapsUnder(snapshot, parent);
  const entries = state ? [[path, state] as const, ...snapshot.under(path)] : [];
  return entries.flatMap(([each, entry]) => (entry.type === "unsaved" ? { path: each, why: entry.why } : []));
}
