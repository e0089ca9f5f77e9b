import type { Decision } from "@asw/core";
import type { DetailedJudgement } from "@asw/core/internal";
import type { Judge } from "../judge/judge.js";
import type { GuardedRequest } from "../judge/requests.js";
import type { Origin, Outcome } from "../log/journal.js";

export interface Admitted {
  op?: string;
  /** Set where the action is a host's, so that another process finishes the step. */
  callId?: string;
  requests: readonly GuardedRequest[];
  judgements: readonly DetailedJudgement[];
}

/** The state before an action. */
export interface Saved {
  /** An `ask`, where the verdict relied on a save that failed or left something out. */
  shortfall?: Decision;
  /** Records what the action changed. Never rejects. */
  finish(): Promise<{ fields: Outcome; notes: string[] } | undefined>;
  /** The action will not run. */
  abandon(): Promise<void>;
}

/** Saves what a request may change, and records what it did change as a step. */
export class StepRecorder {
  constructor(
    readonly judge: Judge,
    readonly origin: Origin,
  ) {}

  /** Undefined where undo is off, or the requests only read. Never rejects. */
  async save(_admitted: Admitted): Promise<Saved | undefined> {
    return undefined;
  }

  /** What an earlier process saved for a host's call. Never rejects. */
  async resume(_callId: string): Promise<Saved | undefined> {
    return undefined;
  }
}
