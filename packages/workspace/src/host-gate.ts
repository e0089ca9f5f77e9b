import { type Decision, PolicyError } from "@asw/core";
import { messageOf } from "./errors.js";
import { Judge } from "./judge/judge.js";
import type { AlsoInside } from "./judge/path-policy.js";
import type { GuardedRequest } from "./judge/requests.js";
import { Journal, type JournalOptions, type Outcome } from "./log/journal.js";
import { type Operation, Pipeline } from "./pipeline.js";
import type { Policy } from "./policy/policy.js";
import type { Secrets } from "./secrets/secrets.js";
import type { Judgement } from "./types.js";

/** A hook starts cold on every call, so it looks for .env files only in the upper part of a large tree. */
const MAX_FOLDERS = 300;

export interface HostGateOptions extends JournalOptions {
  root: string;
  /** Validated already. */
  policy?: Policy;
  alsoInside?: AlsoInside;
}

export interface HostCall extends Pick<Operation, "callId" | "watch"> {
  tool?: string;
  requests: readonly GuardedRequest[];
  /** Whether the host reliably puts an `ask` to a person. If not, an `ask` is refused. */
  canAsk: boolean;
}

/** What a host is to do with a call. An `ask` that the host cannot put keeps its decision, and is a "deny" here. */
export type Ruling = { verdict: "allow" } | { verdict: "ask" | "deny"; decision: Decision };

/** The pipeline for a host that acts by itself. The steps before and after its action run in separate processes. */
export class HostGate {
  readonly #pipeline: Pipeline;

  /** Opens nothing, so that redaction does not depend on the log. */
  constructor(options: HostGateOptions) {
    const { root, policy, alsoInside, audit } = options;
    const judge = new Judge(root, policy, { logFile: audit?.file, alsoInside, maxFolders: MAX_FOLDERS });
    this.#pipeline = new Pipeline(judge, new Journal(judge, options));
  }

  get root(): string {
    return this.#pipeline.judge.root;
  }

  /** What would be decided. Does and logs nothing. */
  check(request: GuardedRequest): Judgement {
    return this.#pipeline.judge.check(request, { byHost: true });
  }

  /** Judges, records and saves for undo. A call that could not be recorded is denied. */
  async before({ tool, canAsk, ...call }: HostCall): Promise<Ruling> {
    const confined = call.requests.some(({ kind }) => kind === "exec") ? false : undefined;
    const operation = { ...call, op: tool, confined, hostAsks: canAsk, conditions: { byHost: true } };
    try {
      const asked = (await this.#pipeline.authorize(operation)).judgements.find(({ verdict }) => verdict === "ask");
      return asked ? { verdict: "ask", decision: this.#pipeline.judge.present(asked) } : { verdict: "allow" };
    } catch (error) {
      if (error instanceof PolicyError) return { verdict: "deny", decision: error.decision };
      throw error;
    }
  }

  /** What redacts a tool's output. It has searched the tree for .env files. */
  secrets(): Secrets {
    const { secrets } = this.#pipeline.judge;
    secrets.learnChangedFiles();
    return secrets;
  }

  /** Ends the call's undo step and records its outcome. Resolves with notes for the model, and never rejects. */
  async after(outcome: Outcome & { callId?: string }): Promise<string[]> {
    const notes: string[] = [];
    const saved = outcome.callId === undefined ? undefined : await this.#pipeline.steps.resume(outcome.callId);
    await this.#pipeline.conclude(outcome, notes, saved);
    return notes;
  }

  /** Resolves with a warning if the log could not be signed. The events are written, so the answer stands. */
  close(): Promise<string | undefined> {
    return this.#pipeline.close().then(() => undefined, messageOf);
  }
}
