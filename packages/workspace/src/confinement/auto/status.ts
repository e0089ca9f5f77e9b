import { type Backend, findBackend, whyNoBackend } from "@asw/sandbox/auto";
import { type Surroundings, surroundingsOf } from "../../policy/surroundings.js";
import { hasUnconfinedConsent } from "../../project/unconfined-consent.js";

export interface ConfinementStatus {
  backend?: Pick<Backend, "name" | "holds">;
  /** Why there is no back end, or none that holds everything. */
  obstacle?: { reason: string; hint: string };
  /** Whether the person has agreed that code runs unconfined where nothing can confine it. */
  acceptsUnconfined: boolean;
}

/** What `"auto"` would confine a project's code with on this machine. */
export function confinementStatus(root: string, surroundings: Surroundings = surroundingsOf()): ConfinementStatus {
  const backend = findBackend(surroundings.env, [root]);
  return {
    backend: backend && { name: backend.name, holds: backend.holds },
    obstacle: backend?.holdsInsideProject ? undefined : whyNoBackend(surroundings.env, [root]),
    acceptsUnconfined: hasUnconfinedConsent(surroundings),
  };
}
