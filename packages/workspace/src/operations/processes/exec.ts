import type { ExecOptions, ExecResult } from "@asw/command-policy";
import { prepareCommand, type RunSetup, runCommand } from "@asw/command-policy/running";
import type { Judgement } from "@asw/core";
import { BACKGROUND_ENDED, ownTurn, type PreparedCommand, type StartedProcess } from "@asw/core/processes";
import type { Request } from "../../judge/requests.js";
import type { Operation, Permit } from "../../pipeline/pipeline.js";
import { expandHome } from "../../policy/surroundings.js";
import type { WorkspaceState } from "../state.js";
import { signalJobs } from "./signal-jobs.js";
import type { TrackedCommand } from "./started.js";

/** Finding what a command has left behind takes a look at every process, so only a line with a lone & pays for it. */
const LONE_AMPERSAND = /(?<![&<>|])&(?![&>])/;
const LEFT_RUNNING = "What the command left in the background runs until the workspace is closed.";
const OUT_OF_SIGHT =
  "A confined command can signal only its own processes. To end a job, use stop_job, or `kill ID` as a command of its own.";

/** How a job, a lasting shell or a tool differs from a plain `exec`. */
export interface ExecMode extends Pick<RunSetup, "keepEnd" | "onState"> {
  /** Makes the command a job, whose input stays open. */
  onJobStart?: (running: RunningJob) => void;
  onPermit?: (judgement: Judgement) => void;
}

export interface RunningJob extends StartedProcess {
  operation: Operation;
  request: Extract<Request, { kind: "exec" }>;
  tracked: TrackedCommand;
}

/** Judges a command and runs it, with no secrets in its environment or its output. */
export async function exec(
  state: WorkspaceState,
  command: string | readonly string[],
  options: ExecOptions,
  mode: ExecMode = {},
): Promise<ExecResult> {
  const { root, secrets } = state.judge;
  const confined = state.confinement?.isolates ?? false;
  const cwd = options.cwd === undefined ? undefined : expandHome(options.cwd, state.surroundings.home);
  const tracked = state.processes.track();
  const inherited = { ...secrets.readEnvironment(), ...tracked.env };
  const prepared = prepareCommand(command, { ...options, cwd }, { cwd: root, env: inherited });
  // The caller's own variables are passed on, but their secret values are masked like any others.
  if (options.env) secrets.shield.filterEnv(options.env);

  const operation: Operation = {
    op: mode.onJobStart ? "start" : "exec",
    requests: [{ kind: "exec", command: prepared.command, ...(cwd !== undefined && { cwd }) }],
    conditions: { env: prepared.env, input: prepared.input },
    confined,
    env: Object.keys(options.env ?? {}).join(" ") || undefined,
    signal: options.signal,
    precondition: async () => {
      await ownTurn();
      // A confined command cannot open or remove the .env files, so their values can be learnt once it prints.
      if (confined) secrets.learnTopFiles();
      else secrets.learnAllFiles();
      return state.confinement?.problem?.();
    },
  };
  // Undo adds to the notes after the action, so they are read last.
  const { result, notes } = await state.pipeline.perform(operation, async (permit) => ({
    result: await run({ state, operation, permit, prepared, tracked, mode }),
    notes: permit.notes,
  }));
  return notes.length > 0 ? { ...result, notes: notes.map((note) => secrets.redact(note)) } : result;
}

interface Permitted {
  state: WorkspaceState;
  operation: Operation;
  permit: Permit;
  prepared: PreparedCommand;
  tracked: TrackedCommand;
  mode: ExecMode;
}

async function run({ state, operation, permit, prepared, tracked, mode }: Permitted): Promise<ExecResult> {
  const { secrets } = state.judge;
  const judgement = permit.judgements[0] as Judgement;
  const { keepEnd, onState, onJobStart, onPermit } = mode;
  onPermit?.(judgement);
  const request = operation.requests[0] as RunningJob["request"];
  const { confinedJobs } = state.processes;
  const sandbox = state.confinement?.sandbox(permit, { request, background: onJobStart !== undefined });
  const isIsolated = state.confinement?.isolates ?? false;
  let forgetJob = (): unknown => undefined;
  const setup: RunSetup = {
    sandbox,
    keepEnd,
    onState,
    interactive: onJobStart !== undefined,
    filter: () => secrets.createRedactor(judgement.effects, prepared.cwd),
    onStart(started): void {
      // Isolation ends all of a command's processes by itself, but a job's id must still be known as our own.
      if (!isIsolated || onJobStart) tracked.started(started.pid);
      if (sandbox && onJobStart) {
        confinedJobs.set(started.pid, started);
        forgetJob = (): unknown => confinedJobs.delete(started.pid);
      }
      onJobStart?.({ ...started, operation, request, tracked });
    },
  };
  const command = signalJobs(prepared.command, confinedJobs) ? "true" : prepared.command;
  const running = runCommand({ ...prepared, command, signal: permit.signal }, setup);
  const { notes = [], ...result } = await running.finally(() => forgetJob());

  const { exitCode, signal, timedOut, durationMs } = result;
  Object.assign(permit.outcome, { ok: exitCode === 0, exitCode, signal, timedOut, durationMs });
  permit.notes.push(...notes);
  const mayLeaveChildren =
    !isIsolated &&
    signal === null &&
    !notes.includes(BACKGROUND_ENDED) &&
    LONE_AMPERSAND.test([prepared.command].flat().join(" "));
  if (mayLeaveChildren && tracked.isAlive()) permit.notes.push(LEFT_RUNNING);
  if (isIsolated && exitCode !== 0 && judgement.effects.some(({ kind }) => kind === "signal")) {
    permit.notes.push(OUT_OF_SIGHT);
  }
  if (result.stdout === "" && result.stderr === "") return result;

  await ownTurn();
  // The command may have written a .env file somewhere that the filter has not looked yet.
  if (isIsolated) secrets.learnChangedFiles();
  else secrets.learnAllFiles();
  return { ...result, stdout: secrets.redact(result.stdout), stderr: secrets.redact(result.stderr) };
}
