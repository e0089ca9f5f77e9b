import { hash } from "node:crypto";
import * as fs from "node:fs";
import { join } from "node:path";
import { failure, hasCode } from "../errors.js";
import { type Save, type StepRecord, type StoreState, VERSION } from "./formats.js";

export type Shelf = "open" | "lapsed";

const STEP_FILE = /^(\d+)-(\d+)\.json$/;

/** The store's JSON files. Only the lock's holder may write them. */
export class Records {
  readonly #folder: string;
  /** How much this instance has written in steps. */
  addedBytes = 0;

  constructor(folder: string) {
    this.#folder = folder;
  }

  /** Undefined for a new store, or after a power cut. */
  readState(): StoreState | undefined {
    const state = this.#read<StoreState>("state.json");
    if (state === undefined || state.version === VERSION) return state;
    const versions = `has version ${state.version}, and this release reads version ${VERSION}`;
    throw failure("ERR_UNDO_STORE", `The undo store in ${this.#folder} ${versions}.`);
  }

  /**
   * In place, and padded so that it never shrinks. Renaming over a file or truncating it makes ext4 write to the disk,
   * which costs more than all the rest of a step. If the state is torn, it is rebuilt from the other records.
   */
  writeState(state: StoreState): void {
    const fd = fs.openSync(join(this.#folder, "state.json"), fs.constants.O_WRONLY | fs.constants.O_CREAT, 0o600);
    try {
      const text = JSON.stringify(state);
      fs.writeFileSync(fd, text + " ".repeat(Math.max(0, fs.fstatSync(fd).size - Buffer.byteLength(text))));
    } finally {
      fs.closeSync(fd);
    }
  }

  saves(shelf: Shelf): Save[] {
    return this.#namesIn(shelf).flatMap((name) => this.#read<Save>(`${shelf}/${name}`) ?? []);
  }

  findSave(key: string): Save | undefined {
    return this.#read<Save>(saveFile("open", key)) ?? this.#read<Save>(saveFile("lapsed", key));
  }

  writeSave(save: Save): void {
    this.#write(saveFile("open", save.key), save);
  }

  markLapsed({ key }: Save): void {
    fs.renameSync(join(this.#folder, saveFile("open", key)), join(this.#folder, saveFile("lapsed", key)));
  }

  removeSave({ key }: Save): void {
    for (const shelf of ["open", "lapsed"] as const)
      fs.rmSync(join(this.#folder, saveFile(shelf, key)), { force: true });
  }

  /** In the order in which they began. */
  steps({ closedAfter = 0 } = {}): StepRecord[] {
    const files = this.#stepFiles().filter(({ closed }) => closed > closedAfter);
    // A crash can leave an unfinished step beside its finished form. The later one counts.
    const latest = new Map(files.sort((a, b) => a.id - b.id || a.closed - b.closed).map(({ id, name }) => [id, name]));
    return [...latest.values()].flatMap((name) => this.#read<StepRecord>(name) ?? []);
  }

  /** The files of steps that cannot be read, and that `steps` therefore leaves out. */
  damagedSteps(): string[] {
    const isDamaged = (name: string): boolean =>
      this.#read(name) === undefined && fs.existsSync(join(this.#folder, name));
    const files = fs.existsSync(join(this.#folder, "steps")) ? this.#stepFiles() : [];
    return files.flatMap(({ name }) => (isDamaged(name) ? join(this.#folder, name) : []));
  }

  writeStep(step: StepRecord): void {
    this.addedBytes += this.#write(`steps/${step.id}-${step.closed}.json`, step);
  }

  removeSteps(isUnwanted: (step: { id: number; closed: number }) => boolean): void {
    for (const { name } of this.#stepFiles().filter(isUnwanted)) fs.unlinkSync(join(this.#folder, name));
  }

  #stepFiles(): { id: number; closed: number; name: string }[] {
    return this.#namesIn("steps").flatMap((name) => {
      const [, id, closed] = STEP_FILE.exec(name) ?? [];
      return id === undefined ? [] : { id: Number(id), closed: Number(closed), name: `steps/${name}` };
    });
  }

  #namesIn(folder: string): string[] {
    return fs.readdirSync(join(this.#folder, folder));
  }

  /** A file that a power cut left empty counts as missing. */
  #read<T>(name: string): T | undefined {
    try {
      return JSON.parse(fs.readFileSync(join(this.#folder, name), "utf8")) as T;
    } catch (error) {
      if (error instanceof SyntaxError || hasCode(error, "ENOENT", "ENOTDIR")) return undefined;
      throw error;
    }
  }

  /** Every write uses the same draft, so crashes cannot pile up temporary files. */
  #write(name: string, value: unknown): number {
    const [draft, text] = [join(this.#folder, "draft"), JSON.stringify(value)];
    fs.writeFileSync(draft, text, { mode: 0o600 });
    fs.renameSync(draft, join(this.#folder, name));
    return text.length;
  }
}

function saveFile(shelf: Shelf, key: string): string {
  return `${shelf}/${hash("sha256", key).slice(0, 32)}.json`;
}
