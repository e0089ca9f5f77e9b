import { randomUUID } from "node:crypto";
import type { Decision, Effect, Judgement } from "@asw/core";
import { entryAt, messageOf } from "@asw/core/files";
import type { Eviction, WalkedTree } from "@asw/snapshots";
import type { Judge } from "../judge/judge.js";
import type { Conditions, GuardedRequest } from "../judge/requests.js";
import type { Journal, Outcome } from "../log/journal.js";
import { loggedRequest, loggedValue } from "../log/logged.js";
import { loggedStep } from "./logged-step.js";
import { evictionsInWords, notesOn } from "./notes.js";
import { scopeOf } from "./save-scope.js";
import { failedSave, shortfallOf } from "./shortfall.js";
import { type StepInfo, type Store, storeOf } from "./store.js";

const PROMPT_START = /^.{0,200}/su;

export interface RecorderOptions {
  /** What the user types to undo a step, such as "asw undo". Notes to the model name it, followed by the step's id. */
  undoCommand?: string;
  /** How long all of undo's work may take, once it has begun. A hook sets it to fit its deadline. */
  saveLimitMs?: number;
}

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
  /** An `ask`, if the save failed or left out something that the action may destroy. */
  shortfall?: Decision;
  /** For the person. A host shows it at once, since the process after the action will not know. */
  warning?: string;
  /** The names that the save came across, if it looked at the whole tree. */
  tree?: WalkedTree;
  /** Records what the action changed. Never rejects. */
  finish(): Promise<{ fields: Outcome; notes: string[] }>;
  /** The action will not run. Never rejects. */
  abandon(): Promise<void>;
}

/** Saves what a request may change, and records what it did change as a step. */
export class StepRecorder {
  /** The ids of the turns that were begun here. */
  readonly turns = new Set<string>();
  readonly undoCommand: string | undefined;
  readonly #judge: Judge;
  readonly #journal: Journal;
  readonly #limitMs: number | undefined;
  #deadline: number | undefined;
  /** The keys of saves whose end has not been reported, as that of `authorize` never is. */
  readonly #open = new Set<string>();

  constructor(judge: Judge, journal: Journal, { undoCommand, saveLimitMs }: RecorderOptions = {}) {
    this.#judge = judge;
    this.#journal = journal;
    this.undoCommand = undoCommand;
    this.#limitMs = saveLimitMs;
  }

  /** The session's steps from now on belong to this prompt, of which only the redacted start is kept. */
  async beginTurn(prompt: string, turn: string | undefined): Promise<void> {
    const { policy, secrets } = this.#judge;
    const { session } = this.#origin();
    if (turn !== undefined) this.turns.add(turn);
    if (!policy.undo.enabled || session === undefined) return;
    secrets.learnChangedFiles();
    const start = PROMPT_START.exec(secrets.redact(prompt).trim().replace(/\s+/g, " "))?.[0];
    await this.#store().beginTurn({ session, turn, prompt: start || undefined });
  }

  /** Undefined where undo is off, or the requests only read. Never rejects. */
  async save(admitted: Admitted): Promise<Saved | undefined> {
    const { root, policy } = this.#judge;
    // The job that gets the input has a save of its own.
    if (!policy.undo.enabled || admitted.op === "write-input") return undefined;
    const effects = admitted.judgements.flatMap((judgement) => judgement.effects);
    const scope = scopeOf(admitted.requests, effects, root);
    const paths = scope.wholeTree ? [root, ...scope.named] : scope.named;
    if (paths.length === 0) return undefined;
    const key = this.#keyOf(admitted.callId ?? randomUUID());
    try {
      const info = this.#infoOf(admitted, effects);
      const result = await this.#store().save({
        key,
        paths,
        info,
        session: info.session,
        // A subagent's turns are its own, and its work belongs to the prompt that the person gave.
        turn: info.agent === undefined ? info.turn : undefined,
        background: admitted.op === "start" || admitted.conditions?.background,
        tentative: admitted.hostAsks && admitted.judgements.some(({ verdict }) => verdict === "ask"),
      });
      this.#open.add(key);
      const warning = await this.#report(result.evictions);
      const shortfall = shortfallOf(result, { ...scope, effects, root, moves: admitted.conditions?.moves });
      return { ...this.#savedUnder(key, warning), shortfall, warning, tree: result.tree };
    } catch (error) {
      return this.#notSaved(messageOf(error), paths, admitted.callId);
    }
  }

  /** What an earlier process saved for a host's call. */
  resume(callId: string): Saved | undefined {
    return this.#judge.policy.undo.enabled ? this.#savedUnder(this.#keyOf(callId)) : undefined;
  }

  /** Ends the session's open saves, so that they claim nothing that happens later. Never rejects. */
  async endSession(): Promise<void> {
    const { session } = this.#origin();
    if (this.#open.size === 0 || session === undefined) return;
    // A save that stays behind is harmless, and goes in time.
    await this.#store()
      .closeSession(session)
      .catch(() => undefined);
  }

  #savedUnder(key: string, warning?: string): Saved {
    return {
      finish: async () => {
        try {
          const step = await this.#store().finish(key);
          this.#open.delete(key);
          const notes = [
            ...(step ? notesOn(step, this.undoCommand) : []),
            warning,
            await this.#report(step?.evictions),
          ];
          return {
            fields: step ? loggedStep(this.#judge, step) : { files: [] },
            notes: notes.flatMap((note) => (note ? this.#redact(note) : [])),
          };
        } catch (error) {
          const note = `Undo saved the files beforehand, but could not record the changes yet: ${messageOf(error)}`;
          return { fields: {}, notes: [this.#redact(note)] };
        }
      },
      abandon: async () => {
        this.#open.delete(key);
        await this.#store()
          .abandon(key)
          .catch(() => undefined);
      },
    };
  }

  async #notSaved(cause: string, paths: readonly string[], callId: string | undefined): Promise<Saved> {
    const warning = this.#redact(`Undo could not save the files beforehand: ${cause.replace(/\.?$/, ".")}`);
    await this.#journal.note("warning", { callId, rule: "undo.unsaved", reason: warning });
    const onlyCreates = paths.every((path) => entryAt(path) === undefined);
    return {
      warning,
      shortfall: onlyCreates ? undefined : failedSave(warning),
      finish: async () => ({ fields: { unsaved: ["."] }, notes: [warning] }),
      abandon: async () => {},
    };
  }

  /** Puts early evictions on record, and resolves with the same words for the person. */
  async #report(evictions: readonly Eviction[] = []): Promise<string | undefined> {
    const reason = evictionsInWords(evictions);
    if (reason !== undefined) await this.#journal.note("warning", { rule: "undo.evicted", reason });
    return reason && this.#redact(reason);
  }

  #infoOf({ op, requests }: Admitted, effects: readonly Effect[]): StepInfo {
    const changing = (requests.find(({ kind }) => kind !== "read") ?? requests[0]) as GuardedRequest;
    return {
      ...this.#origin(),
      op: loggedValue(op, this.#judge.secrets),
      request: loggedRequest(changing, this.#judge.secrets).request as StepInfo["request"],
      discards: effects.some(({ discards }) => discards) || undefined,
    };
  }

  #origin(): Journal["origin"] {
    return loggedValue(this.#journal.origin, this.#judge.secrets);
  }

  #redact(text: string): string {
    return this.#judge.secrets.redact(text);
  }

  #keyOf(callId: string): string {
    return JSON.stringify([this.#journal.origin.session, callId]);
  }

  #store(): Store {
    this.#deadline ??= this.#limitMs && Date.now() + this.#limitMs;
    return storeOf(this.#judge, this.#journal.file, this.#deadline && Math.max(1, this.#deadline - Date.now()));
  }
}
