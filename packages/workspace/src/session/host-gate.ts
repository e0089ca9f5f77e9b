import { type Decision, type Effect, PolicyError, show } from "@asw/core";
import { readRegularFile } from "@asw/core/files";
import type { GuardedRequest, Judgement } from "../judge/requests.js";
import { searchTargets } from "../judge/search-targets.js";
import type { Outcome } from "../log/journal.js";
import type { WorkspaceState } from "../operations/state.js";
import type { Operation } from "../pipeline/pipeline.js";
import { redactResult } from "../secrets/redact-result.js";
import { searchedFolders } from "../secrets/search-output.js";
import type { Secrets } from "../secrets/secrets.js";
import { decode } from "../text/encoding.js";
import { messageOf } from "../text/errors.js";
import { buildState, type StateOptions } from "./build-state.js";

/** A hook starts cold on every call, so it looks for .env files only in the upper part of a large tree. */
const MAX_FOLDERS = 300;
/** More than any host attaches to a prompt. */
const MAX_ATTACHMENT_BYTES = 32 << 20;

export type HostGateOptions = Omit<StateOptions, "maxFolders">;

/** A host's own search tool is judged as a read of each path that it is aimed at. */
type HostRequest = GuardedRequest | { kind: "search"; folder: string; globs: string[] };

export interface HostCall extends Pick<Operation, "callId" | "watch"> {
  tool?: string;
  requests: readonly HostRequest[];
  /** Whether the host reliably puts an `ask` to a person. If not, an `ask` is refused. */
  canAsk: boolean;
  /** Whether the call returns while its command runs on. */
  background?: boolean;
}

/** What a host is to do with a call. An `ask` that the host cannot put keeps its decision, and is a "deny" here. */
export type Ruling = ({ verdict: "allow" } | { verdict: "ask" | "deny"; decision: Decision }) & {
  /** For the person, if what the call may change could not be saved. */
  warning?: string;
};

/** The pipeline for a host that acts by itself. The steps before and after its action run in separate processes. */
export class HostGate {
  readonly #state: WorkspaceState;

  /** Opens nothing, so that redaction does not depend on the log. */
  constructor(options: HostGateOptions) {
    this.#state = buildState({ ...options, maxFolders: MAX_FOLDERS });
  }

  get root(): string {
    return this.#state.judge.root;
  }

  /** What would be decided. Does and logs nothing. */
  check(request: GuardedRequest): Judgement {
    return this.#state.judge.check(request, { byHost: true });
  }

  /** Judges, records and saves for undo. A call that could not be recorded is denied. */
  before({ tool, canAsk, requests, watch = (work) => work(), callId, background }: HostCall): Promise<Ruling> {
    const confined = requests.some(({ kind }) => kind === "exec") ? false : undefined;
    const judged = watch(() => requests.flatMap((request) => this.#withoutSearch(request)));
    return this.#rule({ op: tool, callId, requests: judged, confined, hostAsks: canAsk, watch }, background);
  }

  /**
   * Judges a file that the host attaches to a prompt. The person named it, so there is nothing to ask.
   * No hook can redact a prompt, so a file that holds a secret is refused as well.
   */
  async attach(path: string): Promise<Ruling> {
    const request = { kind: "read", path } as const;
    const { verdict } = this.check(request);
    const refusal = verdict === "deny" ? undefined : this.#secretIn(path);
    if (verdict === "ask" && !refusal) return { verdict: "allow" };
    return this.#rule({ op: "prompt", requests: [request], precondition: async () => refusal });
  }

  /** Masks the secrets in the result of `requests`, and keeps its shape. A search may show lines of secret files. */
  redact(result: unknown, requests: readonly HostRequest[], cwd: string): { value: unknown; redacted: boolean } {
    const folders = requests.flatMap((request) => {
      if (request.kind === "search") return request.folder;
      return request.kind === "exec" ? searchedFolders(this.#effectsOf(request)) : [];
    });
    return redactResult(this.#state.judge.secrets, result, folders.length > 0 ? { cwd, folders } : undefined);
  }

  /** The same for one output stream of a command, while it runs. */
  createRedactor(command: string, cwd: string): ReturnType<Secrets["createRedactor"]> {
    return this.#state.judge.secrets.createRedactor(this.#effectsOf({ kind: "exec", command, cwd }), cwd);
  }

  /** Ends the call's undo step and records its outcome. Resolves with notes for the model, and never rejects. */
  async after(outcome: Outcome & { callId?: string }, background = false): Promise<string[]> {
    const notes: string[] = [];
    // A command in the background has yet to make its changes, so its step stays open.
    const saved =
      outcome.callId === undefined || background ? undefined : await this.#state.pipeline.steps.resume(outcome.callId);
    await this.#state.pipeline.conclude(outcome, notes, saved);
    return notes;
  }

  /** Resolves with a warning if the log could not be signed. The events are written, so the answer stands. */
  close(): Promise<string | undefined> {
    return this.#state.pipeline.close().then(() => undefined, messageOf);
  }

  async #rule(operation: Operation, background?: boolean): Promise<Ruling> {
    try {
      const conditions = { byHost: true, background };
      const { judgements, saved } = await this.#state.pipeline.authorize({ ...operation, conditions });
      const asked = judgements.find(({ verdict }) => verdict === "ask");
      if (!asked) return { verdict: "allow", warning: saved?.warning };
      return { verdict: "ask", decision: this.#state.judge.present(asked), warning: saved?.warning };
    } catch (error) {
      if (error instanceof PolicyError) return { verdict: "deny", decision: error.decision };
      throw error;
    }
  }

  #withoutSearch(request: HostRequest): GuardedRequest[] {
    if (request.kind !== "search") return [request];
    const targets = searchTargets(this.#state.judge.paths, request.folder, request.globs);
    return targets.map((path) => ({ kind: "read", path }));
  }

  #effectsOf(request: GuardedRequest): Effect[] {
    return this.#state.judge.judge(request, { byHost: true }).effects;
  }

  #secretIn(path: string): Decision | undefined {
    const { secrets } = this.#state.judge;
    const content = readRegularFile(path, MAX_ATTACHMENT_BYTES);
    secrets.learnChangedFiles();
    if (!content || secrets.find(decode(content).text).length === 0) return undefined;
    return {
      verdict: "deny",
      rule: "secret.file",
      reason: `${show(path)} holds a secret, and a file that is attached to a prompt cannot be redacted.`,
      hint: "Name the file without the @. The agent can then read it, with the secret masked.",
    };
  }
}
