import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { attempt } from "@asw/core/files";
import type { Save, StepRecord } from "../model/records.js";
import type { Settings } from "../model/settings.js";
import { flush, namesOf, PRIVATE_FILE, PRIVATE_FOLDER } from "./files.js";
import { type Location, writePointers } from "./location.js";
import { withStoreLock } from "./lock.js";
import { ObjectWriter } from "./object-writer.js";
import { SHELVES, type Shelf, saveFile, stepFile } from "./records.js";
import { STATE_FILE } from "./state.js";
import { View } from "./view.js";

const FOLDERS = ["objects", "packs", "drafts", "history", "turns", ...SHELVES];

/** The store, for as long as its lock is held. Nothing is written for good before `commit`. */
export class Transaction extends View<ObjectWriter> {
  #writes = new Map<string, string>();
  #removals = new Set<string>();

  /** If `work` throws, all that it has not committed is removed. */
  static run<T>(settings: Settings, location: Location, work: (store: Transaction) => T | Promise<T>): Promise<T> {
    const deadline = Date.now() + settings.timeLimitMs;
    return withStoreLock(location.folder, deadline, async () => {
      const store = new Transaction(settings, location, new ObjectWriter(location.folder), deadline);
      try {
        await store.#open();
        return await work(store);
      } finally {
        attempt(() => store.rollBack());
        store.objects.packs.close();
      }
    });
  }

  write(name: string, record: unknown): void {
    this.#removals.delete(name);
    this.#writes.set(name, JSON.stringify(record));
  }

  remove(name: string): void {
    this.#writes.delete(name);
    this.#removals.add(name);
  }

  writeStep(step: StepRecord): void {
    this.write(stepFile(step.id), step);
  }

  writeSave(save: Save, shelf: Shelf = "saves"): void {
    this.removeSave(save);
    this.write(saveFile(shelf, save.key), save);
  }

  removeSave({ key }: Save): void {
    for (const shelf of SHELVES) this.remove(saveFile(shelf, key));
  }

  /**
   * Puts everything on the disk, in an order that a crash cannot turn into a loss: objects before the records that need
   * them, the counters before the records that use them, and a step before its save is removed.
   */
  async commit({ isStateLeftOut = false } = {}): Promise<void> {
    const { state, objects } = this;
    state.bytes += objects.addedBytes;
    for (const [name, text] of this.#writes) if (name.startsWith("history/")) state.bytes += text.length;
    const published = objects.publish();
    state.packs = objects.packWriter.names;
    const first = isStateLeftOut ? [] : [[STATE_FILE, JSON.stringify(state)] as const];
    const writes = [...first, ...this.#writes].map(([name, text], position) => {
      const draft = this.#fileOf(`drafts/${position}`);
      fs.writeFileSync(draft, text, { mode: PRIVATE_FILE });
      return { draft, file: this.#fileOf(name) };
    });
    await flush([...published, ...writes.map(({ draft }) => draft)]);
    objects.settle();

    const folders = writes.flatMap(({ draft, file }) => {
      const isNew = fs.mkdirSync(dirname(file), { recursive: true, mode: PRIVATE_FOLDER }) !== undefined;
      fs.renameSync(draft, file);
      return isNew ? [dirname(file), dirname(dirname(file))] : [dirname(file)];
    });
    await flush(folders);
    this.#writes.clear();
    this.commitRemovals();
  }

  /** Works on a full disk too. */
  commitRemovals(): void {
    for (const name of this.#removals) fs.rmSync(this.#fileOf(name), { force: true });
    this.#removals.clear();
  }

  rollBack(): void {
    this.#writes.clear();
    this.#removals.clear();
    this.objects.rollBack();
    for (const name of namesOf(this.#fileOf("drafts"))) fs.rmSync(this.#fileOf(`drafts/${name}`));
  }

  async #open(): Promise<void> {
    const { state, objects } = this;
    const present = namesOf(this.location.folder);
    for (const name of FOLDERS) if (!present.includes(name)) fs.mkdirSync(this.#fileOf(name), PRIVATE_FOLDER);
    writePointers(this.location);
    const outcome = await objects.packWriter.repair(state.packs);
    if (outcome === "lost") {
      // The next look reads every file, and so saves again what has been lost.
      [state.trees, state.git] = [{}, {}];
      if (state.packs.length > 0) await this.commit();
    }
    if (outcome !== "sealed") objects.packWriter.sealAll();
  }

  #fileOf(name: string): string {
    return join(this.location.folder, name);
  }
}
