import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import type { Settings } from "../settings.js";
import { type StoreState, VERSION } from "./formats.js";
import { withStoreLock } from "./lock.js";
import { Objects } from "./objects.js";
import { Records } from "./records.js";

const FOLDERS = ["objects", "open", "lapsed", "steps"];

/** The store, for as long as its lock is held. */
export class Transaction {
  readonly settings: Settings;
  deadline: number;
  readonly objects: Objects;
  readonly records: Records;
  readonly state: StoreState;

  static run<T>(settings: Settings, work: (store: Transaction) => T | Promise<T>): Promise<T> {
    const deadline = Date.now() + settings.timeLimitMs;
    mkdirSync(settings.folder, { recursive: true, mode: 0o700 });
    return withStoreLock(settings.folder, deadline, () => work(new Transaction(settings, deadline)));
  }

  private constructor(settings: Settings, deadline: number) {
    this.settings = settings;
    this.deadline = deadline;
    this.objects = new Objects(settings.folder);
    this.records = new Records(settings.folder);
    const stored = this.records.readState();
    for (const folder of FOLDERS.map((name) => join(settings.folder, name))) {
      if (!existsSync(folder)) mkdirSync(folder, 0o700);
    }
    this.state = stored ?? this.#newState();
    this.state.keepDays = settings.keepDays;
    const fingerprint = JSON.stringify([settings.maxBytes, settings.maxFileBytes, settings.exclude, settings.logs]);
    if (this.state.settings !== fingerprint) {
      Object.assign(this.state, { settings: fingerprint, latest: [], tooLargeUntil: undefined });
    }
  }

  /** Advances the clock, and writes the state. A record that bears the new time may be written only after this. */
  tick(): number {
    this.state.clock++;
    this.writeState();
    return this.state.clock;
  }

  writeState(): void {
    this.state.bytes += this.objects.addedBytes + this.records.addedBytes;
    this.objects.addedBytes = this.records.addedBytes = 0;
    this.records.writeState(this.state);
  }

  /** If only the state file was lost, the clock goes on from the records. */
  #newState(): StoreState {
    const { records, settings } = this;
    const saves = [...records.saves("open"), ...records.saves("lapsed")];
    const times = [...saves.map(({ id }) => id), ...records.steps().map(({ closed }) => closed)];
    return {
      version: VERSION,
      root: settings.root,
      keepDays: settings.keepDays,
      clock: times.reduce((latest, time) => Math.max(latest, time), 0),
      latest: [],
      settings: "",
      bytes: 0,
      prunedAt: times.length > 0 ? 0 : Date.now(),
      bytesAfterPruning: 0,
    };
  }
}
