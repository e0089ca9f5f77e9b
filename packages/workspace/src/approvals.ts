import { type DetailedJudgement, seekApproval } from "@asw/core/internal";
import { messageOf } from "./errors.js";
import type { Judge } from "./judge/judge.js";
import type { GuardedRequest } from "./judge/requests.js";
import type { OnAsk } from "./types.js";

/** How a question ended. `objection` is a sentence for the model. */
export type Consent = { approved: true; remember?: "session" | "project" } | { approved: false; objection: string };

/** Puts questions to the person behind `onAsk`. */
export class Approvals {
  readonly #judge: Judge;
  readonly #onAsk: OnAsk | undefined;

  constructor(judge: Judge, onAsk: OnAsk | undefined) {
    this.#judge = judge;
    this.#onAsk = onAsk;
  }

  /** Never rejects, and never waits past the signal. */
  async ask(request: GuardedRequest, judgement: DetailedJudgement, signal: AbortSignal): Promise<Consent> {
    const onAsk = this.#onAsk;
    // Only a host fetches, and a host asks by itself.
    if (!onAsk || request.kind === "fetch") return refusal("It needs approval, and there is nobody to ask.");
    // A copy, so that the callback cannot change what is run or logged.
    const question = structuredClone({ request, judgement: this.#judge.present(judgement) });
    try {
      const { approved, message } = await seekApproval(judgement, () => onAsk({ ...question, signal }), signal);
      if (approved) return { approved };
      return refusal(message ? `The user did not approve it, and said: ${message}` : "The user did not approve it.");
    } catch (error) {
      if (signal.aborted) return refusal("The request was withdrawn before it was approved.");
      return refusal(`Asking for approval failed: ${messageOf(error)}`);
    }
  }
}

function refusal(objection: string): Consent {
  return { approved: false, objection };
}
