import { type Decision, type Effect, PolicyError, show } from "@asw/core";
import { messageOf, readRegularFile } from "@asw/core/files";
import { decode } from "@asw/core/text";
import type { LaunchEnd, PlannedLaunch } from "../confinement/auto/launch.js";
import type { GuardedRequest, Judgement } from "../judge/requests.js";
import { searchTargets } from "../judge/search-targets.js";
import type { Outcome } from "../log/journal.js";
import type { WorkspaceState } from "../operations/state.js";
import { type Asked, DeferredApprovals } from "../pipeline/deferred-approvals.js";
import type { Operation, Permit } from "../pipeline/pipeline.js";
import { redactResult } from "../secrets/redact-result.js";
import { searchedFolders } from "../secrets/search-output.js";
import type { Secrets } from "../secrets/secrets.js";
import { buildState, type StateOptions } from "./build-state.js";
import { finishHostLaunch, launchAlone, launchFor } from "./host-launch.js";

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
  /** Whether the host will start the command through the ruling's `launch`. Otherwise it is judged, and runs unconfined. */
  confines?: boolean;
  /** Why it cannot be relied on to do so. Code then asks, as it does with no back end. */
  obstacle?: { reason: string; hint?: string };
  /** A refusal that comes from the caller. It is logged like any other. */
  refusal?: Decision;
}

/** What a host is to do with a call. An `ask` that the host cannot put keeps its decision, and is a "deny" here. */
export type Ruling = ({ verdict: "allow" } | { verdict: "ask" | "deny"; decision: Decision }) & {
  /** For the person, if what the call may change could not be saved. */
  warning?: string;
  /** How the command is to be started, unless it runs unconfined. */
  launch?: PlannedLaunch;
  /** Whether the call searches folders, so that its output may hold lines of secret files. */
  searches?: boolean;
  /** The id by which a person can approve the call with `asw allow`. */
  question?: string;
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

  /** The variables without the secret ones. */
  get environment(): Record<string, string> {
    return this.#state.judge.secrets.environment;
  }

  /** What would be decided. Does and logs nothing. */
  check(request: GuardedRequest): Judgement {
    return this.#state.judge.check(request, { byHost: true });
  }

  /** Judges, records, saves for undo and plans the confinement. A call that could not be recorded is denied. */
  async before(call: HostCall): Promise<Ruling> {
    const { tool, canAsk, watch = (work) => work(), callId, background, confines, obstacle, refusal } = call;
    const { judge, journal } = this.#state;
    const requests = watch(() => call.requests.flatMap((request) => this.#withoutSearch(request)));
    const approvals = new DeferredApprovals(judge, call.requests);
    const conditions = { byHost: true, background, hostConfines: confines, hostObstacle: obstacle };
    const confined = requests.some(({ kind }) => kind === "exec") ? false : undefined;
    const hostAsks = canAsk && !approvals.hasAnswer;
    const operation = { op: tool, callId, requests, conditions, confined, hostAsks, approvals, watch };
    const { asked, ...ruling } = await this.#rule({ ...operation, precondition: async () => refusal });

    // The pipeline stops at the first question that has no answer, and a person is to answer all of a call's at once.
    const isStopped = approvals.unanswered.length > 0;
    const others = isStopped
      ? requests.map((request) => ({ request, judgement: judge.judge(request, conditions) }))
      : asked;
    const open = [...approvals.unanswered, ...others.filter(({ judgement }) => judgement.verdict === "ask")];
    return open.length > 0 ? { ...ruling, question: approvals.keep(open, journal.origin.actor) } : ruling;
  }

  /** For a command that reaches a host's shell with no call before it. Throws a `PolicyError` if it may not run. */
  planAlone(command: string | undefined, cwd: string): PlannedLaunch | undefined {
    return launchAlone(this.#state, command, cwd);
  }

  /** Once a confined command has ended. Resolves with notes for the model, and never rejects. */
  finish(launch: PlannedLaunch, end: LaunchEnd): Promise<string[]> {
    return finishHostLaunch(this.#state, launch, end);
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
    const conditions = { byHost: true };
    return this.#rule({ op: "prompt", requests: [request], conditions, precondition: async () => refusal });
  }

  /** The session's steps from now on belong to this prompt. It is kept for the history, and is not logged. */
  beginTurn(prompt: string): Promise<void> {
    const { pipeline, journal } = this.#state;
    return pipeline.steps.beginTurn(prompt, journal.origin.turn);
  }

  /** Masks the secrets in the result of `requests`, and keeps its shape. A search may show lines of secret files. */
  redact(result: unknown, requests: readonly HostRequest[], cwd: string): { value: unknown; redacted: boolean } {
    const folders = requests.flatMap((request) => {
      if (request.kind === "search") return request.folder;
      return request.kind === "exec" ? searchedFolders(this.#effectsOf(request)) : [];
    });
    return redactResult(this.#state.judge.secrets, result, folders.length > 0 ? { cwd, folders } : undefined);
  }

  /** The same for one output stream of a command, while it runs. Its ruling's `searches` may spare judging it again. */
  createRedactor(command: string, cwd: string, searches = true): ReturnType<Secrets["createRedactor"]> {
    const { secrets } = this.#state.judge;
    // Now, so that it is done while the command runs.
    secrets.learnTopFiles();
    return secrets.createRedactor(searches ? this.#effectsOf({ kind: "exec", command, cwd }) : [], cwd);
  }

  /** Ends the call's undo step and records its outcome. Resolves with notes for the model, and never rejects. */
  async after(
    outcome: Outcome & { callId?: string },
    { background = false, requests }: Partial<HostCall> = {},
  ): Promise<string[]> {
    if (requests && outcome.ok !== false) new DeferredApprovals(this.#state.judge, requests).withdraw();
    const notes: string[] = [];
    // A command in the background has yet to make its changes, so its step stays open.
    const saved =
      outcome.callId === undefined || background ? undefined : this.#state.pipeline.steps.resume(outcome.callId);
    await this.#state.pipeline.conclude(
      background ? { ...outcome, ok: outcome.ok === false ? false : undefined, background } : outcome,
      notes,
      saved,
    );
    return notes;
  }

  /** Resolves with a warning if the log could not be signed. The events are written, so the answer stands. */
  close(): Promise<string | undefined> {
    return this.#state.pipeline.close().then(() => undefined, messageOf);
  }

  async #rule(operation: Operation): Promise<Ruling & { asked: Asked[] }> {
    try {
      const permit = await this.#state.pipeline.authorize(operation);
      const { judgements, saved } = permit;
      const searches = judgements.some(({ effects }) => effects.some((effect) => effect.searches));
      const granted = { warning: saved?.warning, searches, launch: await this.#launchOf(operation, permit) };
      const asked = operation.requests.flatMap((request, at) => {
        const judgement = judgements[at];
        return operation.hostAsks && judgement?.verdict === "ask" ? { request, judgement } : [];
      });
      if (!asked[0]) return { verdict: "allow", ...granted, asked };
      return { verdict: "ask", decision: this.#state.judge.present(asked[0].judgement), ...granted, asked };
    } catch (error) {
      if (error instanceof PolicyError) return { verdict: "deny", decision: error.decision, asked: [] };
      throw error;
    }
  }

  /** A command is judged in each folder that the host may mean, and one reading that is confined decides. */
  async #launchOf(
    { requests, conditions, callId }: Operation,
    { judgements, saved, seq }: Permit,
  ): Promise<PlannedLaunch | undefined> {
    const at = judgements.findIndex(({ placement }) => placement && placement.runs !== "unconfined");
    const [request, judgement] = [requests[at], judgements[at]];
    if (request?.kind !== "exec" || !judgement) return undefined;
    const { journal } = this.#state;
    try {
      return launchFor(this.#state, judgement, request.cwd ?? this.root, conditions?.background);
    } catch (error) {
      await saved?.abandon();
      await journal.note("outcome", { decision: seq, callId, ...journal.failureOf(error) });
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
