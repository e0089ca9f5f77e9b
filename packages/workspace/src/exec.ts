import type { ExecOptions, ExecResult, Judgement } from "@asw/command-policy";
import { type OutputFilter, prepareCommand, runCommand } from "@asw/command-policy/internal";
import { confinementOf } from "./confinement.js";
import { expandHome } from "./judge/path-policy.js";
import type { Operation, Pipeline } from "./pipeline.js";
import type { Secrets } from "./secrets/secrets.js";

/** Runs a command with no secrets in its environment or its output. */
export async function exec(
  pipeline: Pipeline,
  command: string | readonly string[],
  options: ExecOptions,
): Promise<ExecResult> {
  const { root, secrets, policy } = pipeline.judge;
  const confined = policy.commands.confine;
  // A confined command cannot open or remove the .env files, so their values can be learnt once it prints.
  secrets.refresh(confined ? "glance" : "sweep");
  const cwd = options.cwd === undefined ? undefined : expandHome(options.cwd);
  const run = prepareCommand(command, { ...options, cwd }, { cwd: root, env: secrets.readEnvironment() });
  // The caller's own variables are passed on, but their secret values are masked like any others.
  if (options.env) secrets.shield.filterEnv(options.env);

  const confinement = confinementOf(pipeline);
  const operation: Operation = {
    op: "exec",
    requests: [{ kind: "exec", command: run.command, ...(cwd !== undefined && { cwd }) }],
    conditions: { env: run.env, input: run.input },
    confined,
    env: Object.keys(options.env ?? {}).join(" ") || undefined,
    signal: options.signal,
    precondition: () => confinement?.problem(),
  };
  return pipeline.perform(operation, async ({ judgements, signal, outcome, seq }) => {
    const sandbox = confinement?.sandbox(judgements[0] as Judgement, (undone) => {
      pipeline.journal.note("warning", { decision: seq, rule: "confine.undone", ...undone });
    });
    const result = await runCommand({ ...run, signal }, { filter: () => outputFilter(secrets), sandbox });
    const { exitCode, timedOut, durationMs } = result;
    Object.assign(outcome, { ok: exitCode === 0, exitCode, signal: result.signal, timedOut, durationMs });
    if (result.stdout === "" && result.stderr === "") return result;
    // The command may have written a .env file somewhere that the filter has not looked yet.
    secrets.refresh(confined ? "refresh" : "sweep");
    return { ...result, stdout: secrets.redact(result.stdout), stderr: secrets.redact(result.stderr) };
  });
}

function outputFilter(secrets: Secrets): OutputFilter {
  const redactor = secrets.shield.createRedactor();
  return {
    write(text): string {
      secrets.refresh();
      return redactor.write(text);
    },
    end: () => redactor.end(),
  };
}
