import { resolve } from "node:path";
import { AuditChain, type AuditChainOptions } from "@asw/audit-chain";
import { explainLogError } from "@asw/audit-chain/maintenance";
import { type Approval, type Judgement, PolicyError } from "@asw/core";
import { codeOf, messageOf } from "@asw/core/files";
import type { Judge } from "../judge/judge.js";
import type { GuardedRequest } from "../judge/requests.js";
import { defaultLogFile, ROTATE_AT_BYTES } from "./log-file.js";
import { loggedRequest, loggedValue } from "./logged.js";
import { loggedPlacement } from "./placement.js";

/** Who makes the requests. It stands on every event. */
export interface Origin {
  actor?: string;
  session?: string;
  turn?: string;
  /** A subagent. */
  agent?: string;
}

export interface AuditOptions
  extends Pick<AuditChainOptions, "durable" | "onCheckpoint" | "onEvent" | "onSigningError" | "rotateAtBytes"> {
  /** Default: one log for each root, in the user's state folder. */
  file?: string;
}

export interface JournalOptions extends Origin {
  audit?: AuditOptions;
  /** Sign on close only once the log has grown by so many events. Default: on every close. */
  checkpointEvery?: number;
}

/** What a decision event says besides the request and its verdict. */
export interface Circumstances {
  /** The workspace's method, or the host's tool. */
  op?: string;
  callId?: string;
  confined?: boolean;
  /** The names of the variables that the caller set. */
  env?: string;
}

/** How a question ended. `objection` is a sentence for the model. */
export type Consent = { approved: true; remember?: Approval["remember"] } | { approved: false; objection: string };

/** The fields of an event, as JSON values. */
export type Outcome = Record<string, unknown>;

/** Writes the workspace's events, each text redacted and then cut to fit. The log is opened on first use. */
export class Journal {
  readonly #judge: Judge;
  readonly #options: JournalOptions;
  #opening: Promise<AuditChain> | undefined;
  #chain: AuditChain | undefined;
  #origin: Origin;
  #loggedOrigin: Origin | undefined;

  constructor(judge: Judge, options: JournalOptions) {
    const { actor, session, turn, agent } = options;
    this.#origin = { actor, session, turn, agent };
    this.#judge = judge;
    this.#options = options;
  }

  get origin(): Origin {
    return this.#origin;
  }

  /** Events from now on carry this turn's id. */
  beginTurn(turn: string): void {
    this.#origin = { ...this.#origin, turn };
    this.#loggedOrigin = undefined;
  }

  get file(): string {
    return (
      this.#chain?.file ??
      this.#options.audit?.file ??
      defaultLogFile(this.#judge.root, this.#judge.surroundings.stateDir)
    );
  }

  /** The options by which another process writes to the same log. */
  get settings(): AuditOptions {
    const { file, durable, rotateAtBytes } = this.#options.audit ?? {};
    return { file: file === undefined ? undefined : resolve(this.file), durable, rotateAtBytes };
  }

  async open(): Promise<AuditChain> {
    const { file, durable, onCheckpoint, onEvent, onSigningError, rotateAtBytes } = this.#options.audit ?? {};
    this.#opening ??= AuditChain.open(this.file, {
      keyFile: this.#judge.surroundings.keyFile,
      durable,
      onCheckpoint,
      onEvent,
      onSigningError,
      checkpointOnClose: this.#options.checkpointEvery ?? true,
      perWriterFallback: file === undefined,
      rotateAtBytes: rotateAtBytes ?? (file === undefined ? ROTATE_AT_BYTES : undefined),
      // Below a hook's deadline, so that the refusal can name the process that holds the lock.
      lockTimeoutMs: 5000,
    });
    this.#chain = await this.#opening;
    return this.#chain;
  }

  /** Resolves with the event's `seq`. No record, no action: a failure here is a refusal. */
  async decision(
    { request, judgement, consent }: { request: GuardedRequest; judgement: Judgement; consent?: Consent },
    { op, callId, confined, env }: Circumstances,
    firstOfOperation?: number,
  ): Promise<number> {
    try {
      const { verdict, rule, reason, effects } = judgement;
      const hosts = [...new Set(effects.flatMap(({ host }) => host ?? []))];
      const said = { op, callId, reason, env, hosts: hosts.length > 0 ? hosts : undefined };
      const suggestion = this.#judge.suggest(judgement);
      return await this.#append("decision", {
        decision: firstOfOperation,
        ...loggedRequest(request, this.#judge.secrets),
        verdict,
        rule,
        ...loggedValue({ ...said, suggestion }, this.#judge.secrets),
        approved: consent?.approved,
        remember: consent?.approved ? consent.remember : undefined,
        ...loggedPlacement(judgement, this.#judge, confined),
        policy: this.#judge.policyDigest,
      });
    } catch (cause) {
      const reason = `The request was refused, since it could not be written to the audit log: ${explainLogError(cause)}`;
      throw new PolicyError({ verdict: "deny", rule: "audit.failed", reason }, { cause });
    }
  }

  /** Records an event that must be on record before something is done. Rejects if it is not. */
  async record(type: "network" | "outcome" | "warning", fields: Outcome): Promise<void> {
    await this.#append(type, loggedValue(fields, this.#judge.secrets));
  }

  /** Records what has happened already, so a failure to log it must not pass for a failure to do it. */
  async note(type: "outcome" | "warning", fields: Outcome): Promise<void> {
    try {
      await this.record(type, fields);
    } catch (error) {
      process.emitWarning(`An audit event of type "${type}" was lost: ${explainLogError(error)}`, {
        code: "ASW_AUDIT",
      });
    }
  }

  /** The outcome of an action that threw. A refusal carries its verdict and rule, so that filters find it. */
  failureOf(error: unknown): Outcome {
    if (!(error instanceof PolicyError)) return { ok: false, code: codeOf(error), error: messageOf(error) };
    return { ok: false, verdict: "deny", rule: error.decision.rule, reason: error.decision.reason };
  }

  async close(): Promise<void> {
    await this.#chain?.close();
  }

  async #append(type: string, fields: Outcome): Promise<number> {
    const chain = this.#chain ?? (await this.open());
    this.#loggedOrigin ??= loggedValue(this.origin, this.#judge.secrets);
    return (await chain.append({ type, ...this.#loggedOrigin, ...fields })).seq;
  }
}
