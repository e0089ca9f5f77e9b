import type { Confinement } from "../confinement/confinement.js";
import { Judge, type JudgeOptions } from "../judge/judge.js";
import { Journal, type JournalOptions } from "../log/journal.js";
import { StartedProcesses } from "../operations/processes/started.js";
import type { WorkspaceState } from "../operations/state.js";
import { type Approvals, NOBODY_TO_ASK } from "../pipeline/approvals.js";
import { GivenApprovals } from "../pipeline/given-approvals.js";
import { Pipeline } from "../pipeline/pipeline.js";
import type { Policy } from "../policy/policy.js";
import { type SurroundingsOptions, surroundingsOf } from "../policy/surroundings.js";
import { type RecorderOptions, StepRecorder } from "../undo/step-recorder.js";

export interface StateOptions
  extends JournalOptions,
    RecorderOptions,
    SurroundingsOptions,
    Pick<JudgeOptions, "alsoInside" | "maxFolders"> {
  root: string;
  /** Validated already. */
  policy?: Policy;
}

/** The caller brings these, so that a hook, which starts cold on every call, does not load the ones that it never uses. */
export interface OptionalParts {
  approvals?: (judge: Judge) => Approvals;
  confinement?: (pipeline: Pipeline) => Confinement;
}

/** The one place where a workspace's parts are made and joined. It opens and writes nothing. */
export function buildState(options: StateOptions, parts: OptionalParts = {}): WorkspaceState {
  const { root, policy, audit, alsoInside, maxFolders } = options;
  const surroundings = surroundingsOf(options);
  const processes = new StartedProcesses();
  const isOwnProcess = (pid: number): boolean => processes.has(pid);
  const judge = new Judge(root, policy, { surroundings, isOwnProcess, logFile: audit?.file, alsoInside, maxFolders });
  const journal = new Journal(judge, options);
  const approvals = new GivenApprovals(judge, parts.approvals?.(judge) ?? NOBODY_TO_ASK);
  const pipeline = new Pipeline(judge, journal, approvals, new StepRecorder(judge, journal, options));
  const confinement = judge.policy.commands.confine ? parts.confinement?.(pipeline) : undefined;
  return { surroundings, judge, journal, approvals, pipeline, processes, confinement };
}
