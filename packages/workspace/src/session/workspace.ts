import { randomUUID } from "node:crypto";
import type { ExecOptions, ExecResult } from "@asw/command-policy";
import type { Judgement as BareJudgement } from "@asw/core";
import { ownTurn } from "@asw/core/processes";
import type { Entry } from "@asw/symlink-barrier";
import { confinementFor } from "../confinement/choose.js";
import type { Judgement, Request } from "../judge/requests.js";
import { editFile, mkdir, move, remove, writeFile } from "../operations/files/change.js";
import { list, readBytes, readFile, stat } from "../operations/files/read.js";
import { applyPatch } from "../operations/patch/apply-patch.js";
import { dispatch } from "../operations/processes/dispatch.js";
import { start } from "../operations/processes/job.js";
import { LastingShell } from "../operations/processes/shell.js";
import type { Job, Shell } from "../operations/processes/types.js";
import { glob } from "../operations/search/glob.js";
import { grep } from "../operations/search/grep.js";
import { scan } from "../operations/search/scan.js";
import type { WorkspaceState } from "../operations/state.js";
import type * as types from "../operations/types.js";
import { PersonsApprovals } from "../pipeline/approvals.js";
import type { FullPolicy } from "../policy/policy.js";
import { parsePolicy } from "../policy/schema.js";
import { expectString } from "../text/errors.js";
import { History } from "../undo/history.js";
import type { ChangesOptions, DiffOptions, Step, UndoOptions, UndoResult } from "../undo/types.js";
import { buildState } from "./build-state.js";
import { type AuthorizeOptions, checkedOptions, type WorkspaceOptions } from "./options.js";
import { assertRuntimeFits } from "./runtime.js";

/** Files and commands for an agent, under one policy and with one log. Every refusal is a `PolicyError`. */
export class AgentSafeWorkspace {
  /** The real path. */
  readonly root: string;
  /** The real paths of the policy's further roots. */
  readonly readRoots: readonly string[];
  readonly writeRoots: readonly string[];
  readonly auditFile: string;
  readonly #state: WorkspaceState;

  private constructor(state: WorkspaceState) {
    const { root, readRoots, writeRoots } = state.judge.pathGuard;
    this.root = root;
    this.readRoots = readRoots.filter((folder) => !writeRoots.includes(folder));
    this.writeRoots = writeRoots.filter((folder) => folder !== root);
    this.auditFile = state.journal.file;
    this.#state = state;
  }

  /** Reads no policy file: `loadPolicy` does that. */
  static async open(options: WorkspaceOptions): Promise<AgentSafeWorkspace> {
    const {
      root,
      policy = {},
      actor,
      session = randomUUID(),
      audit,
      onAsk,
      env,
      stateDir,
      undoCommand,
    } = checkedOptions(options);
    const state = buildState(
      { root, policy: parsePolicy(policy), actor, session, audit, env, stateDir, undoCommand },
      {
        approvals: onAsk && ((judge) => new PersonsApprovals(judge, onAsk)),
        confinement: confinementFor,
      },
    );
    assertRuntimeFits(state.judge.policy);
    state.judge.secrets.learnAllFiles();
    await state.journal.open();
    return new AgentSafeWorkspace(state);
  }

  /** @internal For this package's tools and adapters, which need more than the public methods give. */
  static stateOf(workspace: AgentSafeWorkspace): WorkspaceState {
    if (#state in Object(workspace)) return workspace.#state;
    throw new TypeError("Expected a workspace that AgentSafeWorkspace.open has made.");
  }

  /** A copy of the policy, with every default filled in. */
  get policy(): FullPolicy {
    return structuredClone(this.#state.judge.policy);
  }

  /** What would be decided. Does and logs nothing. */
  check(request: Request): Judgement {
    return this.#state.judge.check(request);
  }

  /** Judges, asks and logs, for hosts that act themselves. Resolves only if the host may go ahead. */
  async authorize(request: Request, { callId, signal }: AuthorizeOptions = {}): Promise<Judgement> {
    const { secrets } = this.#state.judge;
    const isCommand = request?.kind === "exec";
    if (isCommand) secrets.readEnvironment();
    secrets.learnChangedFiles();
    // The host runs a command outside our confinement, so it gets none of the verdicts that rely on that.
    const unconfined = isCommand && { confined: false, conditions: { byHost: true } };
    const requests = [structuredClone(request)];
    const { judgements } = await this.#state.pipeline.authorize({
      op: "authorize",
      requests,
      callId,
      signal,
      ...unconfined,
    });
    return this.#state.judge.present(judgements[0] as BareJudgement);
  }

  redact(text: string): string {
    expectString("text", text);
    const { secrets } = this.#state.judge;
    secrets.learnChangedFiles();
    return secrets.redact(text);
  }

  /** The redacted text. Its line numbers are the file's. */
  readFile(path: string, range: types.LineRange = {}): Promise<string> {
    return readFile(this.#state, path, range);
  }

  /** Refuses a file that holds a secret. */
  readBytes(path: string): Promise<Buffer> {
    return readBytes(this.#state, path);
  }

  /** Atomic. Creates parents and keeps the mode. */
  writeFile(path: string, content: string | Uint8Array): Promise<void> {
    return writeFile(this.#state, path, content);
  }

  /** Each `oldText` must match exactly once; all edits apply or none does. Resolves with a unified diff. */
  editFile(path: string, edits: readonly types.Edit[], { dryRun = false } = {}): Promise<string> {
    return editFile(this.#state, path, edits, dryRun);
  }

  /** Applies a patch in the "*** Begin Patch" format. Every file is judged first, and all change or none, as one step. */
  applyPatch(patch: string, options: types.PatchOptions = {}): Promise<types.PatchResult> {
    return applyPatch(this.#state, patch, options);
  }

  /** Creates parents too, and accepts a folder that exists. */
  mkdir(path: string): Promise<void> {
    return mkdir(this.#state, path);
  }

  /** Never overwrites. */
  move(from: string, to: string): Promise<void> {
    return move(this.#state, from, to);
  }

  /** A folder that holds anything needs `recursive`. A link is removed itself. */
  remove(path: string, { recursive = false } = {}): Promise<void> {
    return remove(this.#state, path, recursive);
  }

  stat(path: string): Promise<types.FileInfo> {
    return stat(this.#state, path);
  }

  list(path = "."): Promise<Entry[]> {
    return list(this.#state, path);
  }

  glob(pattern: string, options: types.GlobOptions = {}): Promise<types.GlobResult> {
    return glob(this.#state, pattern, options);
  }

  grep(pattern: string | RegExp, options: types.GrepOptions = {}): Promise<types.GrepResult> {
    return grep(this.#state, pattern, options);
  }

  scan(options: types.ScanOptions = {}): Promise<types.ScanReport> {
    return scan(this.#state, options);
  }

  /** Runs a shell line or an argv array. The output is redacted, streamed or not. */
  exec(command: string | readonly string[], options: ExecOptions = {}): Promise<ExecResult> {
    return dispatch(this.#state, command, options);
  }

  /** Runs a command in the background. It is judged as by `exec`, and has no time limit by default. */
  start(command: string | readonly string[], options: ExecOptions = {}): Promise<Job> {
    return start(this.#state, command, options);
  }

  /** A new shell, which keeps its folder and its exported variables between commands. */
  shell(): Shell {
    return new LastingShell(this.#state);
  }

  /** Starts a turn: the steps from now on belong to this prompt. Resolves with the turn's id. */
  beginTurn(prompt = ""): Promise<string> {
    const { pipeline } = this.#state;
    return pipeline.track(async () => {
      expectString("prompt", prompt);
      const id = randomUUID();
      await pipeline.steps.beginTurn(prompt, id);
      pipeline.journal.beginTurn(id);
      return id;
    });
  }

  /** The requests that changed files, oldest first. */
  changes(options?: ChangesOptions): Promise<Step[]> {
    return this.#withHistory((history) => history.changes(options));
  }

  /** What a step, a turn or a session changed, as a redacted unified diff. */
  diff(options?: DiffOptions): Promise<string> {
    return this.#withHistory((history) => history.diff(options));
  }

  /** Takes steps back. Later edits to other lines are kept. On a true conflict nothing is restored, unless an option says so. */
  async undo(options?: UndoOptions): Promise<UndoResult> {
    const { restored, conflicts, reason } = await this.#withHistory((history) => history.undo(options));
    return { restored, conflicts, ...(reason !== undefined && { reason }) };
  }

  /** Ends open questions, searches and all processes, lets file operations finish, and signs a checkpoint of the log. */
  close(): Promise<void> {
    const { pipeline, processes, confinement } = this.#state;
    return pipeline
      .close()
      .finally(() => processes.endAll())
      .finally(() => pipeline.steps.endSession())
      .finally(() => ownTurn().then(() => confinement?.close?.()));
  }

  /** For `await using`. */
  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }

  #withHistory<T>(use: (history: History) => Promise<T>): Promise<T> {
    const { pipeline, judge, journal } = this.#state;
    return pipeline.track(() => use(new History(judge, journal, pipeline.steps.turns)));
  }
}
