import { findBackend, whyNoBackend } from "@asw/sandbox";
import { sharedPlacesOf } from "@asw/sandbox/auto";
import { isLocked } from "../../policy/keys.js";
import type { FullPolicy } from "../../policy/policy.js";
import type { Surroundings } from "../../policy/surroundings.js";
import { hasUnconfinedConsent } from "../../project/unconfined-consent.js";
import type { Conditions } from "../requests.js";
import type { Machine } from "./repositories.js";

/** Why nothing can be confined. */
export interface Obstacle {
  reason: string;
  hint?: string;
}

/** All that a placement depends on, besides the line's effects. */
export interface Setting extends Machine {
  preset: FullPolicy["preset"];
  /** Whether every question about confinement is refused. */
  neverAsks: boolean;
  /** It may start a probe, so it is called only for a line with code. */
  obstacle(): Obstacle | undefined;
  /** Whether the person has agreed that code runs unconfined where nothing can confine it. */
  acceptsUnconfined(): boolean;
}

interface Workspace {
  policy: FullPolicy;
  surroundings: Surroundings;
  roots: readonly string[];
  /** The same agreement, for this session only. */
  acceptsUnconfined: boolean;
}

export function settingOf(workspace: Workspace, cwd: string, conditions: Conditions): Setting {
  const { policy, surroundings, roots } = workspace;
  const { env = surroundings.env, hostObstacle } = conditions;
  let isShared: Machine["isShared"] | undefined;
  return {
    env,
    cwd,
    roots,
    home: surroundings.home,
    isShared: (path) => {
      isShared ??= sharedPlacesOf({ ...surroundings, env });
      return isShared(path);
    },
    preset: policy.preset,
    neverAsks: policy.commands.confine === true,
    obstacle: () => hostObstacle ?? missingBackend(workspace),
    acceptsUnconfined: () =>
      !isLocked("commands.confine", policy.locked) &&
      (workspace.acceptsUnconfined || hasUnconfinedConsent(surroundings)),
  };
}

function missingBackend({ surroundings: { env }, roots }: Workspace): Obstacle | undefined {
  if (findBackend(env, roots)) return undefined;
  const { reason, hint } = whyNoBackend(env, roots);
  return { reason: `Nothing can confine it here: ${reason}`, hint };
}
