import { resolve } from "node:path";
import { realOrSame } from "@asw/core/files";
import { type ChangedFile, type RecordedStep, SnapshotStore, type StoreOptions } from "@asw/snapshots";
import type { Judge } from "../judge/judge.js";
import type { Outcome } from "../log/journal.js";
import type { Step } from "./types.js";

/** So that the event stays well under the size that the log allows. */
const MAX_LOGGED_CHARACTERS = 100_000;
const CHARACTERS_BESIDE_A_PATH = 200;

/** What is kept with each step. It is stored data, so fields may only be added. */
export interface StepInfo extends Pick<Step, "actor" | "session" | "turn" | "agent" | "op" | "request"> {
  /** The request drops work on purpose. */
  discards?: true;
}

export function storeOf(judge: Judge, logFile?: string, timeLimitMs?: number): SnapshotStore<StepInfo> {
  const logs = logFile === undefined ? [] : [realOrSame(resolve(logFile))];
  const options: StoreOptions = { ...judge.policy.undo, root: judge.root, logs, timeLimitMs };
  return new SnapshotStore(options);
}

export function isSecretFile({ secrets, root }: Judge, path: string): boolean {
  return secrets.shield.checkName(resolve(root, path)).verdict !== "allow";
}

/** A step's fields for the outcome event. A secret file gets no hashes, since they would let its content be guessed. */
export function loggedStep(judge: Judge, step: RecordedStep<StepInfo>): Outcome {
  const logged = ({ path, change, before, after }: ChangedFile): object =>
    isSecretFile(judge, path) ? { path, change } : { path, change, before: before?.hash, after: after?.hash };
  const files = firstThatFit(step.files, ({ path }) => path);
  return {
    step: step.id,
    files: files.map(logged),
    moreFiles: step.files.length - files.length || undefined,
    unsaved: firstThatFit(step.unsaved, (path) => path),
    undoes: step.undoes && firstThatFit(step.undoes, (id) => id),
  };
}

function firstThatFit<T>(items: T[], textOf: (item: T) => string): T[] {
  let room = MAX_LOGGED_CHARACTERS;
  return items.filter((item) => {
    room -= JSON.stringify(textOf(item)).length + CHARACTERS_BESIDE_A_PATH;
    return room >= 0;
  });
}
