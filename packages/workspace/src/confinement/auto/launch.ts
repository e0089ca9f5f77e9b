// Confinement for a host that starts the command itself: one process plans it, a shell runs it, and another finishes it.
import type { Judgement } from "@asw/core";
import { type Aftermath, type BackendName, type Reverted, refusalOf, scriptOf } from "@asw/sandbox/auto";
import type { Judge } from "../../judge/judge.js";
import type { Environment } from "../../policy/surroundings.js";
import { mayLoadSettings } from "../symptoms.js";
import { keptSandbox } from "./kept-sandbox.js";
import { type Ended, noteOn } from "./notes.js";
import { backendOf, factsOf } from "./request.js";
import { secretVariables, takenFromFiles } from "./variables.js";

export interface LaunchOptions {
  /** Absolute. */
  cwd: string;
  env: Environment;
  session?: string;
  background?: boolean;
  logFile?: string;
}

/** All of it is JSON. */
export interface PlannedLaunch {
  /** Text for a POSIX shell, which sets the variables and replaces the shell with "$@", confined. */
  script: string;
  backend: BackendName;
  after: AfterLaunch;
}

export type AfterLaunch = Omit<Ended, "limits" | "exitCode" | "output"> & { aftermath: Aftermath; logFile?: string };

export interface LaunchEnd extends Pick<Ended, "exitCode" | "output"> {
  /** When the command began, in milliseconds. What changed before that is not its doing. */
  startedAt?: number;
}

/** For a judgement whose placement is "confined" or "git". Throws a `PolicyError` if it cannot be confined. */
export function planLaunch(judge: Judge, judgement: Judgement, options: LaunchOptions): PlannedLaunch {
  const { cwd, env, session, background = false, logFile } = options;
  const backend = backendOf(judge);
  const withheld = secretVariables(judge, env);
  const unset = (hidden: readonly string[]): string[] => [...withheld, ...takenFromFiles(judge, hidden, env)];
  try {
    const request = { ...factsOf(judgement), cwd, env, background, unset, mayHaveTerminal: true };
    const { sandbox, keep } = keptSandbox(judge, logFile);
    const { launch, after: aftermath } = sandbox.plan(backend, request);
    keep();
    const after = { aftermath, cwd, session, withheld, logFile, loadsSettings: mayLoadSettings(judgement.effects) };
    return { script: scriptOf(launch), backend: backend.name, after };
  } catch (error) {
    throw refusalOf(error);
  }
}

/** Takes back what the command did to protected paths. `notes` are for the model, and include the reasons of `reverted`. */
export function finishLaunch(
  judge: Judge,
  after: AfterLaunch,
  { startedAt, ...end }: LaunchEnd = {},
): { notes: string[]; reverted: Reverted[] } {
  const { aftermath } = after;
  const { sandbox, keep } = keptSandbox(judge, after.logFile);
  const reverted = sandbox.check(aftermath, startedAt);
  keep();
  const note = sandbox.release(aftermath) ? noteOn({ ...after, ...end, limits: aftermath.limits }, judge) : undefined;
  return { notes: [...(note ? [note] : []), ...reverted.map(({ reason }) => reason)], reverted };
}
