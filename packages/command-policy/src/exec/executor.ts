import { resolve } from "node:path";
import { type Decision, PolicyError } from "@asw/core";
import { CommandPolicyEngine } from "../engine.js";
import type { Judgement } from "../types.js";
import { prepareCommand } from "./prepare.js";
import { runCommand } from "./run.js";
import { ownTurn } from "./turns.js";
import type { ExecOptions, ExecResult, PreparedCommand } from "./types.js";

interface ExecRequest {
  kind: "exec";
  command: string | readonly string[];
  cwd: string;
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
  /** Settles an `ask`, which is otherwise a refusal. */
  onAsk?: (question: { request: ExecRequest; judgement: Judgement; signal: AbortSignal }) => boolean | Promise<boolean>;
  /** Told of each command before it runs or is refused. If it throws or rejects, the command does not run. */
  onDecision?: (decision: ExecDecision) => unknown;
  /** @deprecated Turns every `ask` into `allow`. Give the engine `allow` rules instead. */
  trustCommands?: boolean;
}

const CHANGED: Decision = {
  verdict: "deny",
  rule: "approval.stale",
  reason: "What the command would do changed while it was waiting for approval.",
  hint: "Run it again.",
};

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
    const { command, cwd, env, signal = new AbortController().signal } = prepared;
    const { onAsk, onDecision, trustCommands } = this.#options;
    const judge = (): Judgement => this.#engine.evaluate(command, { cwd, env });
    const request: ExecRequest = { kind: "exec", command, cwd };
    const judgement = judge();
    let decision: ExecDecision = { ...judgement, request };
    try {
      if (judgement.verdict === "ask" && trustCommands === true) decision.verdict = "allow";
      else if (judgement.verdict === "ask" && onAsk) {
        decision.approved = false;
        const approved = (await untilAborted(onAsk({ request, judgement, signal }), signal)) === true;
        if (approved) decision = { ...confirm(judgement, judge()), request, approved };
      }
    } finally {
      // Also when the question failed. A copy, so that a listener cannot change the verdict.
      await onDecision?.({ ...decision });
    }
    return decision;
  }
}

/** An approval holds only for the effects that the person saw. */
function confirm(shown: Judgement, now: Judgement): Judgement {
  if (now.verdict === "deny") return now;
  return JSON.stringify(now.effects) === JSON.stringify(shown.effects) ? now : { ...CHANGED, effects: now.effects };
}

function untilAborted<T>(answer: T | Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((settle, reject) => {
    const abort = (): void => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener("abort", abort);
    Promise.resolve(answer)
      .then(settle, reject)
      .finally(() => signal.removeEventListener("abort", abort));
  });
}

function warnOnce(): void {
  if (hasWarned) return;
  hasWarned = true;
  process.emitWarning(
    'trustCommands is deprecated: it runs every command that would have asked. Give the engine allow rules instead, such as allow: ["terraform plan"].',
    { type: "DeprecationWarning", code: "ASW_TRUST_COMMANDS" },
  );
}
