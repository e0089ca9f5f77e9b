import { readFileSync } from "node:fs";
import { join } from "node:path";
import { attempt } from "@asw/core/files";
import { UndoError } from "../model/errors.js";
import { type Place, type StoreState, VERSION } from "../model/records.js";
import { ifThere } from "./files.js";

export const STATE_FILE = "state.json";

/** Undefined for a new store, for one of version 1, and if the file is damaged. */
export function readState(folder: string): StoreState | undefined {
  const text = ifThere(() => readFileSync(join(folder, STATE_FILE), "utf8"));
  const state = attempt(() => JSON.parse(text ?? "") as Partial<StoreState> | null);
  if (typeof state?.version === "number" && state.version > VERSION) {
    const versions = `has version ${state.version}, and this release reads version ${VERSION}`;
    throw new UndoError("ERR_UNDO_STORE", `The undo store in ${folder} ${versions}.`);
  }
  const isWhole = Object.entries(emptyState({ path: "" })).every(([key, example]) => {
    const value = state?.[key as keyof StoreState];
    return value !== null && typeof value === typeof example;
  });
  return isWhole && state?.version === VERSION ? (state as StoreState) : undefined;
}

/** What a store of any version says of itself. Version 1 has `root`. */
export function peekAtState(folder: string): (Partial<StoreState> & { root?: string }) | undefined {
  return attempt(() => JSON.parse(readFileSync(join(folder, STATE_FILE), "utf8"))) ?? undefined;
}

export function emptyState(project: Place): StoreState {
  return {
    version: VERSION,
    project,
    places: {},
    keepDays: 0,
    clock: 0,
    lastStep: 0,
    lastTurn: 0,
    lateSteps: [],
    trees: {},
    git: {},
    packs: [],
    knownGaps: [],
    evictions: [],
    imported: [],
    bytes: 0,
    prunedAt: Date.now(),
    bytesAfterPruning: 0,
  };
}
