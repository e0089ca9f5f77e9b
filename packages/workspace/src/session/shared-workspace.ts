import type { FullPolicy } from "../policy/policy.js";
import type { Environment } from "../policy/surroundings.js";
import type { HostGateOptions } from "./host-gate.js";
import { AgentSafeWorkspace } from "./workspace.js";

export interface SharedWorkspace {
  /** Makes a gate judge, log and save as the workspace does. It is JSON, and holds no secret. */
  gate: HostGateOptions & { policy: FullPolicy; stateDir: string };
  env: Environment;
  home: string;
  /** Aborts when the workspace is closed. */
  closing: AbortSignal;
}

/** What a hook, in a process of its own, needs in order to act for this workspace. */
export function shareWorkspace(ws: AgentSafeWorkspace): SharedWorkspace {
  const { surroundings, journal, pipeline } = AgentSafeWorkspace.stateOf(ws);
  const { env, home, stateDir } = surroundings;
  const { actor, session } = journal.origin;
  const { undoCommand } = pipeline.steps;
  const gate = { root: ws.root, policy: ws.policy, stateDir, audit: journal.settings, actor, session, undoCommand };
  return { gate, env, home, closing: pipeline.closing };
}
