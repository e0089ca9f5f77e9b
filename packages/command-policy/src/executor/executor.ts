import { resolve } from "node:path";
import { type Answer, APPROVAL_STALE, type Approval, type Judgement, PolicyError, seekApproval } from "@asw/core";
import { type ExecOptions, type ExecResult, ownTurn, type PreparedCommand } from "@asw/core/processes";
import { CommandPolicyEngine } from "../engine/engine.js";
import { prepareCommand } from "./prepare.js";
import { runCommand } from "./run.js";

interface ExecRequest {
  kind: "exec";
  command: string | readonly string[];
  cwd: string;
  /** Its standard input, if the command runs that as code. */
  input?: string;
}

export interface ExecDecision extends Judgement {
  request: ExecRequest;
  /** The answer, if a person was asked. */
  approved?: boolean;
}

export interface CommandExecutorOptions {
  /** By default, the standard preset with `cwd` as its root. */
  engine?: CommandPolicyEngine;
  /** By default, the engine's root. */
  cwd?: string;
  timeoutMs?: number;
  maxOutputBytes?: number;
  /** Settles an `ask`, which is otherwise a refusal. The executor remembers no answer. */
  onAsk?: (question: { request: ExecRequest; judgement: Judgement; signal: AbortSignal }) => Answer | Promise<Answer>;
  /** Told of each command before it runs or is refused. If it throws or rejects, the command does not run. */
  onDecision?: (decision: ExecDecision) => unknown;
  /** @deprecated Turns every `ask` into `allow`. Give the engine `allow` rules instead. */
  trustCommands?: boolean;
}

let hasWarned = false;

/** Judges a command, and runs it if it may. */
export class CommandExecutor {
  readonly #options: CommandExecutorOptions;
  readonly #engine: CommandPolicyEngine;
  readonly #cwd: string;

  constructor(options: CommandExecutorOptions = {}) {
    this.#options = { ...options };
    this.#engine = options.engine ?? new CommandPolicyEngine({ root: options.cwd });
    this.#cwd = resolve(options.cwd ?? this.#engine.root);
    if (options.trustCommands === true) warnOnce();
  }

  /** Resolves however the command ends, and rejects with a `PolicyError` if it may not run. */
  async execute(command: string | readonly string[], options: ExecOptions = {}): Promise<ExecResult> {
    const { timeoutMs, maxOutputBytes } = this.#options;
    const prepared = prepareCommand(command, options, { cwd: this.#cwd, env: process.env, timeoutMs, maxOutputBytes });
    await ownTurn();
    prepared.signal?.throwIfAborted();
    const decision = await this.#decide(prepared);
    if (decision.verdict !== "allow" && !(decision.verdict === "ask" && decision.approved)) {
      throw new PolicyError(decision);
    }
    return runCommand(prepared);
  }

  async #decide(prepared: PreparedCommand): Promise<ExecDecision> {
    const { command, cwd, env, input, signal = new AbortController().signal } = prepared;
    const { onAsk, onDecision, trustCommands } = this.#options;
    const judge = (): Judgement => this.#engine.evaluate(command, { cwd, env, input });
    const { interpretsInput, ...judgement } = judge();
    const code = interpretsInput && { input: Buffer.from(input ?? "").toString() };
    const request: ExecRequest = { kind: "exec", command, cwd, ...code };
    let decision: ExecDecision = { ...judgement, request };
    try {
      if (judgement.verdict === "ask" && trustCommands === true) decision.verdict = "allow";
      else if (judgement.verdict === "ask" && onAsk) {
        decision.approved = false;
        const approval = await seekApproval(judgement, () => onAsk({ request, judgement, signal }), signal);
        if (approval.approved) decision = { ...confirm(approval, judge()), request, approved: true };
        else if (approval.message) decision.reason += ` The user did not approve it, and said: ${approval.message}`;
      }
    } finally {
      // Also when the question failed. A copy, so that a listener cannot change the verdict.
      await onDecision?.({ ...decision });
    }
    return decision;
  }
}

function confirm({ covers }: Approval, now: Judgement): Judgement {
  return now.verdict === "deny" || covers(now) ? now : { ...APPROVAL_STALE, effects: now.effects };
}

function warnOnce(): void {
  if (hasWarned) return;
  hasWarned = true;
  process.emitWarning(
    'trustCommands is deprecated: it runs every command that would have asked. Give the engine allow rules instead, such as allow: ["terraform plan"].',
    { type: "DeprecationWarning", code: "ASW_TRUST_COMMANDS" },
  );
}
