import type { Confinement } from "../confinement/confinement.js";
import type { Judge } from "../judge/judge.js";
import type { Journal } from "../log/journal.js";
import type { GivenApprovals } from "../pipeline/given-approvals.js";
import type { Pipeline } from "../pipeline/pipeline.js";
import type { Surroundings } from "../policy/surroundings.js";
import type { StartedProcesses } from "./processes/started.js";

/** All the state of one workspace, or of one hook call. `buildState` makes it, and no field changes afterwards. */
export interface WorkspaceState {
  readonly surroundings: Surroundings;
  readonly judge: Judge;
  readonly journal: Journal;
  readonly approvals: GivenApprovals;
  readonly pipeline: Pipeline;
  readonly processes: StartedProcesses;
  /** Undefined if the policy confines nothing. */
  readonly confinement: Confinement | undefined;
}
