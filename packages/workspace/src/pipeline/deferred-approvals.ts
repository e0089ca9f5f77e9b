import { hash } from "node:crypto";
import type { Judgement } from "@asw/core";
import { attempt } from "@asw/core/files";
import type { Judge } from "../judge/judge.js";
import type { GuardedRequest } from "../judge/requests.js";
import type { Consent } from "../log/journal.js";
import { type OpenQuestion, OpenQuestions } from "../project/open-questions.js";
import { type Approvals, NOBODY_TO_ASK } from "./approvals.js";

export interface Asked {
  request: GuardedRequest;
  judgement: Judgement;
}

/** For one call of a host: its questions are kept for `asw allow`, and are settled by the answer that was given there. */
export class DeferredApprovals implements Approvals {
  /** The questions for which there was no answer. */
  readonly unanswered: Asked[] = [];
  readonly #judge: Judge;
  readonly #store: OpenQuestions;
  readonly #call: string;
  readonly #answer: OpenQuestion | undefined;
  #isUsed = false;

  constructor(judge: Judge, requests: readonly unknown[]) {
    this.#judge = judge;
    this.#store = new OpenQuestions(judge.surroundings);
    this.#call = hash("sha256", JSON.stringify([judge.root, requests]));
    this.#answer = this.#store.answerTo(this.#call);
  }

  get hasAnswer(): boolean {
    return this.#answer !== undefined;
  }

  async ask(request: GuardedRequest, judgement: Judgement, signal: AbortSignal): Promise<Consent> {
    if (this.#answer?.effects.includes(digestOf(judgement))) {
      this.#isUsed ||= this.#store.useAnswer(this.#call);
      if (this.#isUsed) return { approved: true };
    } else if (this.#answer) this.#store.useAnswer(this.#call);
    this.unanswered.push({ request, judgement });
    return NOBODY_TO_ASK.ask(request, judgement, signal);
  }

  /** Returns the question's id. Without a state folder to write to there is none, and the verdict stands all the same. */
  keep(questions: readonly Asked[], actor: string | undefined): string | undefined {
    const byDigest = new Map(questions.map((each) => [digestOf(each.judgement), each]));
    const asked = [...byDigest.values()].map((each) => this.#shown(each));
    const question = { call: this.#call, effects: [...byDigest.keys()], root: this.#judge.root, actor, asked };
    return attempt(() => this.#store.add(question));
  }

  /** The call has run, so the host has had its answer. */
  withdraw(): void {
    attempt(() => this.#store.withdraw(this.#call));
  }

  #shown({ request, judgement }: Asked): OpenQuestion["asked"][number] {
    const { verdict, rule, reason, suggestion } = this.#judge.present(judgement);
    const cwd = request.kind === "exec" ? request.cwd : undefined;
    return {
      request: this.#judge.secrets.redact(textOf(request)),
      cwd,
      decision: { verdict, rule, reason },
      suggestion,
    };
  }
}

function digestOf({ effects, placement }: Judgement): string {
  const places = effects.map(({ kind, target, realPath, host, verdict, rule }) => [
    kind,
    realPath ?? target,
    host,
    verdict === "ask" && rule,
  ]);
  return hash("sha256", JSON.stringify([places, placement?.runs]));
}

function textOf(request: GuardedRequest): string {
  if (request.kind === "fetch") return `fetch ${request.url}`;
  if (request.kind !== "exec") return `${request.kind} ${request.path}`;
  return typeof request.command === "string" ? request.command : JSON.stringify(request.command);
}
