import type { Pipeline } from "../pipeline/pipeline.js";
import { AutoConfinement } from "./auto/auto-confinement.js";
import type { Confinement } from "./confinement.js";
import { Isolation } from "./isolated/isolation.js";

/** For a policy whose `commands.confine` is not false. */
export function confinementFor(pipeline: Pipeline): Confinement {
  return pipeline.judge.policy.commands.confine === true ? new Isolation(pipeline) : new AutoConfinement(pipeline);
}
