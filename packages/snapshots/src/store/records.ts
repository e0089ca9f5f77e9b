import { hash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { attempt } from "@asw/core/files";
import { damagedRecord } from "../model/errors.js";
import type { Change, Origin, Save, StepRecord, StoreState, TurnRecord } from "../model/records.js";
import { ifThere, namesOf } from "./files.js";
import { relocateSave, relocateStep } from "./places.js";

export type Shelf = "saves" | "lapsed-saves";
export type OnDamaged = (file: string, id?: number) => void;

export const SHELVES = ["saves", "lapsed-saves"] as const;
const STEPS_A_FOLDER = 100;

const skipDamaged: OnDamaged = () => {};
export const refuseDamaged: OnDamaged = (file) => {
  throw damagedRecord(file);
};

/** Reads the store's JSON files, with their paths as they are today. Each appears whole, so this needs no lock. */
export class Records {
  readonly #folder: string;
  readonly #places: StoreState["places"];

  constructor(folder: string, places: StoreState["places"]) {
    this.#folder = folder;
    this.#places = places;
  }

  saves(shelf: Shelf, onDamaged = skipDamaged): Save[] {
    const names = namesOf(join(this.#folder, shelf));
    return names.flatMap((name) => this.#save(`${shelf}/${name}`, onDamaged) ?? []).sort((a, b) => a.id - b.id);
  }

  findSave(key: string, onDamaged = skipDamaged): Save | undefined {
    return this.#save(saveFile("saves", key), onDamaged) ?? this.#save(saveFile("lapsed-saves", key), onDamaged);
  }

  step(id: number, onDamaged = skipDamaged): StepRecord | undefined {
    const step = this.#read(stepFile(id), isStep, (file) => onDamaged(file, id));
    return step && relocateStep(this.#places, step);
  }

  /** Newest first. A folder of older steps is listed only when they are reached. */
  *stepIds(): Generator<number> {
    const numbersIn = (folder: string): number[] =>
      namesOf(join(this.#folder, folder))
        .flatMap((name) => (/^\d+(?:\.json)?$/.test(name) ? Number.parseInt(name, 10) : []))
        .sort((a, b) => b - a);
    for (const hundreds of numbersIn("history")) yield* numbersIn(`history/${hundreds}`);
  }

  /** Newest first. */
  steps(onDamaged = skipDamaged): StepRecord[] {
    return [...this.stepIds()].flatMap((id) => this.step(id, onDamaged) ?? []);
  }

  turn(file: string): TurnRecord | undefined {
    return this.#read(file, (turn: TurnRecord) => Number.isFinite(turn.time), skipDamaged);
  }

  #save(name: string, onDamaged: OnDamaged): Save | undefined {
    const save = this.#read(name, isSave, onDamaged);
    return save && relocateSave(this.#places, save);
  }

  #read<T>(name: string, isWhole: (value: T) => boolean, onDamaged: OnDamaged): T | undefined {
    const file = join(this.#folder, name);
    const text = ifThere(() => readFileSync(file, "utf8"));
    if (text === undefined) return undefined;
    const value = attempt(() => JSON.parse(text) as T);
    if (value !== undefined && attempt(() => isWhole(value))) return value;
    onDamaged(file);
    return undefined;
  }
}

export function stepFile(id: number): string {
  return `history/${Math.floor(id / STEPS_A_FOLDER)}/${id}.json`;
}

export function saveFile(shelf: Shelf, key: string): string {
  return `${shelf}/${nameFor(key)}`;
}

/** Without an id, the file that says which turn a session is in. */
export function turnFile(session: string | undefined, id?: string): string {
  return `turns/${nameFor(JSON.stringify([session, id]))}`;
}

function nameFor(key: string): string {
  return `${hash("sha256", key).slice(0, 32)}.json`;
}

function isOrigin({ id, opened, time, root, project }: Origin): boolean {
  return [id, opened, time].every(Number.isFinite) && [root.path, project.path].every(isText);
}

function isSave(save: Save): boolean {
  const { key, named, exclude, before, checkouts, newGaps } = save;
  return isOrigin(save) && isText(key) && [named, exclude, before, checkouts, newGaps].every(Array.isArray);
}

function isStep(step: StepRecord): boolean {
  const { closed, endTime, changes, unsaved, gitObjects } = step;
  const hasTimes = [closed, endTime].every(Number.isFinite);
  return isOrigin(step) && hasTimes && changes.every(isChange) && unsaved.every(isText) && Array.isArray(gitObjects);
}

function isChange({ path, before, after }: Change): boolean {
  return isText(path) && [before, after].every((state) => state === null || isText(state.type));
}

function isText(value: unknown): boolean {
  return typeof value === "string";
}
