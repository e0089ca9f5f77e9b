import { randomUUID } from "node:crypto";
import { type Decision, type Effect, type Judgement, show } from "@asw/core";
import { isBesideGitState, isGitPath, type RecordedStep, type SaveResult, type SnapshotStore } from "@asw/snapshots";
import type { Judge } from "../judge/judge.js";
import type { Conditions, GuardedRequest } from "../judge/requests.js";
import { destroyedBy, pathsDiscardedBy, SAVED_RULE, tooLargeDecision } from "../judge/undo-verdicts.js";
import type { Journal, Outcome } from "../log/journal.js";
import { loggedRequest, loggedValue } from "../log/logged.js";
import { messageOf } from "../text/errors.js";
import { scopeOf } from "./save-scope.js";
import { loggedStep, type StepInfo, storeOf } from "./store.js";

const PATHS_IN_A_NOTE = 5;
const TREE_TOO_LARGE =
  "The workspace is too large for undo to look at, so only files that a request names can be restored. " +
  "The user can list large folders in undo.exclude.";

export interface Admitted {
  op?: string;
  /** Set where the action is a host's, so that another process finishes the step. */
  callId?: string;
  /** The host has yet to put any question to the person. */
  hostAsks?: boolean;
  conditions?: Conditions;
  requests: readonly GuardedRequest[];
  judgements: readonly Judgement[];
}

/** The state before an action. */
export interface Saved {
  /** An `ask`, where the verdict relied on a save that failed or left something out. */
  shortfall?: Decision;
  /** Why nothing could be saved. A host shows it at once, since the process after the action will not know. */
  warning?: string;
  /** Records what the action changed. Never rejects. */
  finish(): Promise<{ fields: Outcome; notes: string[] } | undefined>;
  /** The action will not run. Never rejects. */
  abandon(): Promise<void>;
}

/** Saves what a request may change, and records what it did change as a step. */
export class StepRecorder {
  readonly #timeLimitMs: number | undefined;
  readonly #judge: Judge;
  readonly #journal: Journal;

  /** `timeLimitMs`: how long a save, or the look after an action, may take. */
  constructor(judge: Judge, journal: Journal, timeLimitMs?: number) {
    this.#timeLimitMs = timeLimitMs;
    this.#judge = judge;
    this.#journal = journal;
  }

  /** Undefined where undo is off, or the requests only read. Never rejects. */
  async save(admitted: Admitted): Promise<Saved | undefined> {
    const { root, policy } = this.#judge;
    // The job that gets the input has a save of its own.
    if (!policy.undo.enabled || admitted.op === "write-input") return undefined;
    const effects = admitted.judgements.flatMap((judgement) => judgement.effects);
    const isAsked = admitted.judgements.some(({ verdict }) => verdict === "ask");
    const key = this.#keyOf(admitted.callId ?? randomUUID());
    try {
      const { wholeTree, named } = scopeOf(admitted.requests, effects, root);
      const paths = wholeTree ? [root, ...named] : named;
      if (paths.length === 0) return undefined;
      const result = await this.#store().save({
        key,
        paths,
        info: this.#infoOf(admitted, effects),
        session: this.#journal.origin.session,
        background: admitted.op === "start" || admitted.conditions?.background,
        tentative: isAsked && admitted.hostAsks,
      });
      // Whoever is asked anyway decides on the whole request, whatever was saved.
      const shortfall = isAsked ? undefined : shortfallOf(result, effects, root, admitted.conditions);
      return { ...this.#savedUnder(key), shortfall };
    } catch (error) {
      const warning = `Undo could not save the files beforehand: ${messageOf(error)}`;
      await this.#journal.note("warning", { callId: admitted.callId, rule: "undo.unsaved", reason: warning });
      const wasReliedOn = !isAsked && effects.some(({ rule }) => rule === SAVED_RULE);
      return {
        warning: this.#judge.secrets.redact(warning),
        shortfall: wasReliedOn ? unsaved(warning) : undefined,
        finish: async () => this.#failed(warning),
        abandon: async () => {},
      };
    }
  }

  /** What an earlier process saved for a host's call. Never rejects. */
  async resume(callId: string): Promise<Saved | undefined> {
    return this.#judge.policy.undo.enabled ? this.#savedUnder(this.#keyOf(callId)) : undefined;
  }

  #savedUnder(key: string): Saved {
    const store = this.#store();
    return {
      finish: async () => {
        try {
          const step = await store.finish(key);
          const redact = (note: string): string => this.#judge.secrets.redact(note);
          return step && { fields: loggedStep(this.#judge, step), notes: notesOn(step).map(redact) };
        } catch (error) {
          return this.#failed(`Undo saved the files beforehand, but could not record the changes: ${messageOf(error)}`);
        }
      },
      // A save that stays behind is harmless, and goes in time.
      abandon: () => store.abandon(key).catch(() => undefined),
    };
  }

  #failed(note: string): { fields: Outcome; notes: string[] } {
    return { fields: { unsaved: ["."] }, notes: [this.#judge.secrets.redact(note)] };
  }

  #infoOf({ op, requests }: Admitted, effects: readonly Effect[]): StepInfo {
    const { secrets } = this.#judge;
    const changing = (requests.find(({ kind }) => kind !== "read") ?? requests[0]) as GuardedRequest;
    return {
      ...loggedValue({ ...this.#journal.origin, op }, secrets),
      request: loggedRequest(changing, secrets).request as StepInfo["request"],
      discards: effects.some(({ discards }) => discards) || undefined,
    };
  }

  #keyOf(callId: string): string {
    return JSON.stringify([this.#journal.origin.session, callId]);
  }

  #store(): SnapshotStore<StepInfo> {
    return storeOf(this.#judge, this.#journal.file, this.#timeLimitMs);
  }
}

/** Holds the save against what the verdict took for granted. */
function shortfallOf(
  saved: SaveResult,
  effects: readonly Effect[],
  root: string,
  conditions: Conditions | undefined,
): Decision | undefined {
  for (const effect of effects) {
    if (effect.rule === SAVED_RULE) {
      const gaps = (pathsDiscardedBy(effect, effects, root) ?? [".."]).flatMap((path) => saved.gapsUnder(path));
      const gap = gaps.find(({ path, why }) => why === "tree-too-large" || !isBesideGitState(path));
      if (gap) return unsaved(`Undo could not save ${show(gap.path)} (${gap.why.replaceAll("-", " ")}).`);
    }
    const destroyed = conditions?.moves ? undefined : destroyedBy(effect, root);
    const large = destroyed && saved.gapsUnder(destroyed).find(({ why }) => why === "tree-too-large");
    if (large) return { verdict: "ask", ...tooLargeDecision(large.path) };
  }
  return undefined;
}

function unsaved(cause: string): Decision {
  const reason = `This discards work that could not be brought back. ${cause}`;
  return { verdict: "ask", rule: "undo.unsaved", reason, hint: "Ask the user to confirm it or to run it." };
}

/** An ordinary edit gets no note. Lost work does, so that the model can tell the user how to get it back. */
function notesOn({ id, info, files, unsaved }: RecordedStep<StepInfo>): string[] {
  const lost = files.filter(({ change }) => change === "deleted" || (info.discards && change === "modified"));
  // Only the first few are named, and the user's own files say more than git's.
  const paths = lost.map(({ path }) => path).sort((a, b) => Number(isGitPath(a)) - Number(isGitPath(b)));
  const others = unsaved.filter((path) => path !== ".");
  return [
    paths.length > 0 && `Saved ${listed(paths)} beforehand. The user can restore that with \`asw undo ${id}\`.`,
    others.length > 0 && `Not saved, so undo cannot restore it: ${listed(others)}.`,
    unsaved.includes(".") && TREE_TOO_LARGE,
  ].filter((note) => note !== false);
}

function listed(paths: readonly string[]): string {
  const more = paths.length - PATHS_IN_A_NOTE;
  return paths.slice(0, PATHS_IN_A_NOTE).map(show).join(", ") + (more > 0 ? ` and ${more} more` : "");
}
