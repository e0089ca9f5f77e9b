import type { Access, Decision, Effect, Judgement } from "@asw/core";
import type { Request } from "../types.js";

/** A `Request`, or what only a host sends: a fetch, or a write that comes with the new text that it brings. */
export type GuardedRequest =
  Request | { kind: Access; path: string; content?: string } | { kind: "fetch"; url: string };

/** What a verdict depends on besides the request and the policy. */
export interface Conditions {
  /** A host acts by itself: unconfined, and in a folder where its shell stands already. */
  byHost?: boolean;
  /** A command's whole environment. */
  env?: Record<string, string>;
  input?: string | Uint8Array;
  /** The delete is one half of a move, so no content is lost. */
  moves?: boolean;
  /** A host leaves the command running after its call has ended. */
  background?: boolean;
  /** Why undo cannot save what the request would change. It is an `ask`. */
  unsaved?: Decision;
}

export function decidedBy(effect: Effect, effects = [effect]): Judgement {
  const { verdict, rule, reason, hint } = effect;
  return { verdict, rule, reason, hint, effects };
}
