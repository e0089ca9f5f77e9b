import { setMaxListeners } from "node:events";
import { APPROVAL_STALE, coverageOf, type Decision, type Judgement, PolicyError } from "@asw/core";
import type { Judge } from "../judge/judge.js";
import type { Conditions, GuardedRequest } from "../judge/requests.js";
import type { Circumstances, Consent, Journal, Outcome } from "../log/journal.js";
import { failure } from "../text/errors.js";
import type { Saved, StepRecorder } from "../undo/step-recorder.js";
import type { Approvals } from "./approvals.js";

/** One method call of the workspace, or one tool call of a host. All its requests must pass. */
export interface Operation extends Circumstances {
  requests: readonly GuardedRequest[];
  conditions?: Conditions;
  signal?: AbortSignal;
  /** Gives a refusal that does not come from the requests, such as a sandbox that cannot start. */
  precondition?: () => Promise<Decision | undefined> | undefined;
  /** The host puts any question to the person itself, after it has our answer. */
  hostAsks?: boolean;
  /** In place of the pipeline's own. */
  approvals?: Approvals;
  /** Runs the judging, which is synchronous, under a time limit. */
  watch?: <T>(work: () => T) => T;
}

/** What an action gets once its operation is allowed, on record and saved for undo. */
export interface Permit {
  /** One for each request, not redacted. */
  judgements: readonly Judgement[];
  /** Aborts with the caller's signal, and on close. */
  signal: AbortSignal;
  /** The action adds its fields for the outcome event here. */
  outcome: Outcome;
  /** What the caller could not know otherwise. The action may add to it, and undo does once the action has ended. */
  notes: string[];
  /** The `seq` of the first decision event. */
  seq: number;
  saved?: Saved;
}

interface Case {
  request: GuardedRequest;
  judgement: Judgement;
  consent?: Consent;
}

/** request → effects → decision → (ask a person) → audit record → (save) → action → redaction → outcome record */
export class Pipeline {
  readonly judge: Judge;
  readonly journal: Journal;
  readonly approvals: Approvals;
  readonly steps: StepRecorder;
  readonly #closer = new AbortController();
  readonly #pending = new Set<Promise<unknown>>();
  #closed: Promise<void> | undefined;

  constructor(judge: Judge, journal: Journal, approvals: Approvals, steps: StepRecorder) {
    this.judge = judge;
    this.journal = journal;
    this.approvals = approvals;
    this.steps = steps;
    setMaxListeners(0, this.#closer.signal);
  }

  /** Aborts when `close` is called. */
  get closing(): AbortSignal {
    return this.#closer.signal;
  }

  /** The whole pipeline. The action redacts its own result, since only it knows that result's shape. */
  perform<T>(operation: Operation, action: (permit: Permit) => Promise<T>): Promise<T> {
    return this.track(async () => {
      const permit = await this.#admit(operation);
      const { seq: decision, outcome, notes, saved } = permit;
      try {
        return await action(permit);
      } catch (error) {
        Object.assign(outcome, this.journal.failureOf(error));
        throw error;
      } finally {
        await this.conclude({ decision, ok: true, ...outcome }, notes, saved);
      }
    });
  }

  /** The steps before the action, for a host that acts itself. */
  authorize(operation: Operation): Promise<Permit> {
    return this.track(() => this.#admit(operation));
  }

  /** The steps after the action. What is done is done, so this never rejects. */
  async conclude(outcome: Outcome, notes: string[], saved: Saved | undefined): Promise<void> {
    const step = await saved?.finish();
    notes.push(...(step?.notes ?? []));
    await this.journal.note("outcome", { ...outcome, ...step?.fields, notes: notes.length > 0 ? notes : undefined });
  }

  /** Ends open questions, commands and searches, lets file operations finish, and signs the log. */
  close(): Promise<void> {
    this.#closed ??= Promise.allSettled(this.#pending).then(() => this.journal.close());
    this.#closer.abort(closedError());
    return this.#closed;
  }

  async #admit(operation: Operation): Promise<Permit> {
    operation.signal?.throwIfAborted();
    const signal = operation.signal ? AbortSignal.any([operation.signal, this.#closer.signal]) : this.#closer.signal;
    const unmet = operation.precondition && (await operation.precondition());

    const cases = this.#decide(operation);
    await this.#refuseIfDenied(operation, cases, unmet);
    const isAsked = !operation.hostAsks && cases.some(({ judgement }) => judgement.verdict === "ask");
    const shown = isAsked ? cases.map(({ judgement }) => coverageOf(judgement)) : [];
    if (isAsked) await this.#ask(operation, cases, signal);
    const seq = await this.#record(operation, cases);
    const judgements = cases.map(({ judgement }) => judgement);
    const saved = await this.steps.save({ ...operation, judgements });
    if (saved?.shortfall && !operation.conditions?.unsaved) return this.#admitUnsaved(operation, saved, seq);

    const permit = { judgements, signal, outcome: {}, notes: [], seq, saved };
    // Last of all, since the tree may have changed during any of the waits above.
    if (isAsked) await this.#refuseIfStale(operation, shown, permit);
    return permit;
  }

  #decide({ requests, conditions, watch = (work) => work() }: Operation): Case[] {
    const judgeOne = (request: GuardedRequest): Case => {
      const judgement = this.judge.judge(request, conditions);
      // Input that is run as code is part of what the person approves, and of what the log must show.
      const input = judgement.interpretsInput && conditions?.input;
      return { request: input ? withInput(request, input) : request, judgement };
    };
    return watch(() => requests.map(judgeOne));
  }

  /** An operation is all or nothing, so the log shows only the request that stopped it. */
  async #refuseIfDenied(operation: Operation, cases: readonly Case[], unmet: Decision | undefined): Promise<void> {
    for (const { request, judgement } of cases) {
      if (judgement.verdict === "deny") await this.#refuse(operation, { request, judgement });
      if (unmet) await this.#refuse(operation, { request, judgement: { ...unmet, effects: judgement.effects } });
    }
  }

  async #ask(operation: Operation, cases: readonly Case[], signal: AbortSignal): Promise<void> {
    for (const each of cases.filter(({ judgement }) => judgement.verdict === "ask")) {
      each.consent = await (operation.approvals ?? this.approvals).ask(each.request, each.judgement, signal);
      if (each.consent.approved) continue;
      const reason = `${each.judgement.reason} ${each.consent.objection}`;
      await this.#refuse(operation, { ...each, judgement: { ...each.judgement, reason } });
    }
  }

  /** Resolves with the `seq` of the first decision, to which the operation's other events refer. */
  async #record(operation: Operation, cases: readonly Case[]): Promise<number> {
    let first: number | undefined;
    for (const each of cases) {
      const seq = await this.journal.decision(each, operation, first);
      first ??= seq;
    }
    return first ?? 0;
  }

  async #refuseIfStale(operation: Operation, shown: ReturnType<typeof coverageOf>[], permit: Permit): Promise<void> {
    if (this.#decide(operation).every(({ judgement }, at) => shown[at]?.(judgement))) return;
    const error = new PolicyError(APPROVAL_STALE);
    await permit.saved?.abandon();
    await this.journal.note("outcome", { decision: permit.seq, ...this.journal.failureOf(error) });
    throw error;
  }

  /** The verdict relied on a save that fell short, so the operation starts again, now as a question. */
  async #admitUnsaved(operation: Operation, saved: Saved, seq: number): Promise<Permit> {
    const { shortfall: unsaved } = saved;
    await saved.abandon();
    await this.journal.note("outcome", { decision: seq, ok: false, rule: unsaved?.rule, reason: unsaved?.reason });
    return this.#admit({ ...operation, conditions: { ...operation.conditions, unsaved } });
  }

  async #refuse(operation: Operation, refused: Case): Promise<never> {
    await this.journal.decision(refused, operation);
    throw new PolicyError(this.judge.present(refused.judgement));
  }

  /** Runs work that `close` must wait for, and redacts its error. */
  async track<T>(work: () => Promise<T>): Promise<T> {
    if (this.#closed) throw closedError();
    // The work starts a tick later, so that it is on the list before any callback of it can close the workspace.
    const running = Promise.resolve().then(work);
    this.#pending.add(running);
    try {
      return await running;
    } catch (error) {
      throw this.judge.secrets.redactError(error);
    } finally {
      this.#pending.delete(running);
    }
  }
}

function withInput(request: GuardedRequest, input: string | Uint8Array): GuardedRequest {
  return request.kind === "exec" ? { ...request, input: Buffer.from(input).toString() } : request;
}

function closedError(): Error {
  return failure("ERR_WORKSPACE_CLOSED", "The workspace is closed.");
}
