import { PolicyError } from "@asw/core";
import type { Judgement } from "../judge/requests.js";
import type { GivenApprovals } from "../pipeline/given-approvals.js";
import { AgentSafeWorkspace } from "../session/workspace.js";

/** A question that is declined is never heard of again, so the oldest are dropped. */
const MAX_OPEN = 1_000;
const SEND_AGAIN = "Send the same call again, and the user will be asked.";

/** One call of a tool, as an SDK sends it. */
export interface SdkCall {
  /** The tool and its input. */
  input: unknown;
  id?: string;
  foresee(): Judgement[] | Promise<Judgement[]>;
}

/** Turns our questions into an SDK's approval step: the SDK asks whether a call needs approval, gets it, and then runs the call. */
export class ApprovalStep {
  readonly #approvals: GivenApprovals;
  /** The questions that each waiting call was stopped for. */
  readonly #shown = new Map<string, Judgement[]>();
  /** Questions that only came up while a call ran, as when its save for undo failed. */
  readonly #late = new Map<string, Judgement[]>();

  constructor(ws: AgentSafeWorkspace) {
    this.#approvals = AgentSafeWorkspace.stateOf(ws).approvals;
  }

  async isNeeded(call: SdkCall): Promise<boolean> {
    const questions = await this.#questionsOf(call);
    // An SDK may ask again once it has the answer, and the answer was to the first questions.
    const first = call.id !== undefined && questions.length > 0 ? this.#shown.get(keyOf(call)) : undefined;
    remember(this.#shown, keyOf(call), first?.length ? first : questions);
    return questions.length > 0;
  }

  /** `isApproved` tells of an approval whose question this process has not seen, as after a run was stored and resumed. */
  async run<T>(call: SdkCall, isApproved: boolean, work: () => Promise<T>): Promise<T> {
    const approved = this.#shown.get(keyOf(call)) ?? (isApproved ? await this.#questionsOf(call) : []);
    const input = JSON.stringify(call.input);
    this.#shown.delete(keyOf(call));
    this.#late.delete(input);
    try {
      return await this.#approvals.during(approved, work);
    } catch (error) {
      throw this.noteIfUnasked(call, error);
    }
  }

  /** A request that was refused for want of anybody to ask is put to the person when the model sends it again. */
  noteIfUnasked(call: SdkCall, error: unknown): unknown {
    if (this.#approvals.asksPerson) return error;
    if (!(error instanceof PolicyError) || error.decision.verdict !== "ask" || !("effects" in error.decision))
      return error;
    remember(this.#late, JSON.stringify(call.input), [error.decision as Judgement]);
    return new PolicyError({ ...error.decision, hint: SEND_AGAIN });
  }

  async #questionsOf(call: SdkCall): Promise<Judgement[]> {
    try {
      const judgements = await call.foresee();
      // Nobody is asked about a call that will be refused anyway.
      if (judgements.some(({ verdict }) => verdict === "deny")) return [];
      return [
        ...judgements.filter(({ verdict }) => verdict === "ask"),
        ...(this.#late.get(JSON.stringify(call.input)) ?? []),
      ];
    } catch {
      // Bad input fails in the same way when the call runs, where the model can read why.
      return [];
    }
  }
}

function keyOf({ id, input }: SdkCall): string {
  return JSON.stringify([id, input]);
}

function remember(map: Map<string, Judgement[]>, key: string, questions: Judgement[]): void {
  map.set(key, questions);
  const [oldest] = map.keys();
  if (map.size > MAX_OPEN && oldest !== undefined) map.delete(oldest);
}
