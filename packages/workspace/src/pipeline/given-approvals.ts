import { coverageOf, type Judgement } from "@asw/core";
import type { Judge } from "../judge/judge.js";
import type { GuardedRequest } from "../judge/requests.js";
import type { Consent } from "../log/journal.js";
import { type Approvals, NOBODY_TO_ASK } from "./approvals.js";

/** Answers that a person gave before the request was sent, in an SDK's own approval step. Other questions are passed on. */
export class GivenApprovals implements Approvals {
  readonly #judge: Judge;
  readonly #otherwise: Approvals;
  readonly #unused = new Set<(now: Judgement) => boolean>();

  constructor(judge: Judge, otherwise: Approvals) {
    this.#judge = judge;
    this.#otherwise = otherwise;
  }

  /** Whether those other questions reach a person. */
  get asksPerson(): boolean {
    return this.#otherwise !== NOBODY_TO_ASK;
  }

  /** While `work` runs, each approved judgement answers one question, and only one with the same effects. */
  async during<T>(approved: readonly Judgement[], work: () => Promise<T>): Promise<T> {
    const answers = approved.map(coverageOf);
    for (const answer of answers) this.#unused.add(answer);
    try {
      return await work();
    } finally {
      for (const answer of answers) this.#unused.delete(answer);
    }
  }

  async ask(request: GuardedRequest, judgement: Judgement, signal: AbortSignal): Promise<Consent> {
    const answer = [...this.#unused].find((covers) => covers(this.#judge.present(judgement)));
    if (!answer) return this.#otherwise.ask(request, judgement, signal);
    this.#unused.delete(answer);
    return { approved: true };
  }
}
