import { resolve } from "node:path";
import { realOrSame } from "@asw/core/files";
import { type RecordedStep, SnapshotStore, type StoreOptions } from "@asw/snapshots";
import type { Judge } from "../judge/judge.js";
import type { Step } from "./types.js";

/** What is kept with each step. It is stored data, so fields may only be added. */
export interface StepInfo extends Pick<Step, "actor" | "session" | "turn" | "agent" | "op" | "request"> {
  /** The request drops work on purpose. */
  discards?: true;
}

export type Store = SnapshotStore<StepInfo>;
export type StoredStep = RecordedStep<StepInfo>;

export function storeOf(judge: Judge, logFile?: string, timeLimitMs?: number): Store {
  const logs = logFile === undefined ? [] : [realOrSame(resolve(logFile))];
  return new SnapshotStore({ ...storeOptionsOf(judge), logs, timeLimitMs });
}

export function storeOptionsOf({ policy, root, surroundings }: Judge): StoreOptions {
  const { stateDir, home, env } = surroundings;
  return { ...policy.undo, root, stateDir, home, env };
}

export function isSecretFile({ secrets, root }: Judge, path: string): boolean {
  return secrets.shield.checkName(resolve(root, path)).verdict !== "allow";
}
