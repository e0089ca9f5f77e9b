import { type Answer, type Approval, type Judgement, seekApproval } from "@asw/core";
import { messageOf } from "@asw/core/files";
import type { Judge } from "../judge/judge.js";
import type { GuardedRequest, Request, Judgement as ShownJudgement } from "../judge/requests.js";
import type { Consent } from "../log/journal.js";
import { rememberForProject } from "../project/remembered.js";
import { projectAt } from "../project/root.js";

/** `signal` aborts once the answer is no longer wanted. */
export type OnAsk = (question: {
  request: Request;
  judgement: ShownJudgement;
  signal: AbortSignal;
}) => Answer | Promise<Answer>;

export interface Approvals {
  /** Never rejects, and never waits past the signal. */
  ask(request: GuardedRequest, judgement: Judgement, signal: AbortSignal): Promise<Consent>;
}

/** Apart from `PersonsApprovals`, so that a hook does not load what it takes to store an answer. */
export const NOBODY_TO_ASK: Approvals = {
  ask: async () => refusal("It needs approval, and there is nobody to ask."),
};

/** Puts questions to the person behind `onAsk`, and remembers the answers that they want remembered. */
export class PersonsApprovals implements Approvals {
  readonly #judge: Judge;
  readonly #onAsk: OnAsk;

  constructor(judge: Judge, onAsk: OnAsk) {
    this.#judge = judge;
    this.#onAsk = onAsk;
  }

  async ask(request: GuardedRequest, judgement: Judgement, signal: AbortSignal): Promise<Consent> {
    const onAsk = this.#onAsk;
    // Only a host fetches, and a host asks by itself.
    if (request.kind === "fetch") return NOBODY_TO_ASK.ask(request, judgement, signal);
    // A copy, so that the callback cannot change what is run or logged.
    const question = structuredClone({ request, judgement: this.#judge.present(judgement) });
    try {
      const { approved, remember, message } = await seekApproval(
        judgement,
        () => onAsk({ ...question, signal }),
        signal,
      );
      if (approved) return { approved, remember: this.#remember(judgement, remember) };
      return refusal(
        message ? `The user did not approve it, and said: ${asSentence(message)}` : "The user did not approve it.",
      );
    } catch (error) {
      if (signal.aborted) return refusal("The request was withdrawn before it was approved.");
      return refusal(`Asking for approval failed: ${messageOf(error)}`);
    }
  }

  /** Returns for how long the answer was in fact remembered. */
  #remember(judgement: Judgement, wanted: Approval["remember"]): Approval["remember"] {
    const suggestion = wanted && this.#judge.suggest(judgement);
    if (!suggestion) return undefined;
    this.#judge.allowAlso(suggestion);
    try {
      const { root, surroundings } = this.#judge;
      if (wanted === "project") rememberForProject(projectAt(root, surroundings).home, suggestion, surroundings);
      return wanted;
    } catch (error) {
      process.emitWarning(`The approval holds for this session only: ${messageOf(error)}`, { code: "ASW_REMEMBER" });
      return "session";
    }
  }
}

/** A hint follows the message, and must not read as a part of it. */
function asSentence(text: string): string {
  return text.trim().replace(/(?<![.!?])$/, ".");
}

function refusal(objection: string): Consent {
  return { approved: false, objection };
}
