import type { Access, Judgement as BareJudgement, Decision, Effect } from "@asw/core";
import type { Policy } from "../policy/policy.js";

/** Relative paths start at the root. A command is a shell line or an argv array, and `input` is code that it reads. */
export type Request =
  { kind: Access; path: string } | { kind: "exec"; command: string | readonly string[]; cwd?: string; input?: string };

export type CommandRequest = Extract<Request, { kind: "exec" }>;

export interface Judgement extends BareJudgement {
  /** On an `ask`: the narrowest policy that allows the request. Absent where nothing may be remembered. */
  suggestion?: Policy;
}

/** A `Request`, or what only a host sends: a fetch, or a write that comes with the new text that it brings. */
export type GuardedRequest =
  Request | { kind: Access; path: string; content?: string } | { kind: "fetch"; url: string };

/** What a verdict depends on besides the request and the policy. */
export interface Conditions {
  /** A host acts by itself, in a folder where its shell stands already. */
  byHost?: boolean;
  /** That host starts its commands through a launch of ours. Otherwise they run unconfined. */
  hostConfines?: boolean;
  /** Why that host has stopped doing so. */
  hostObstacle?: { reason: string; hint?: string };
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

export function decidedBy(effect: Effect, effects = [effect]): BareJudgement {
  const { verdict, rule, reason, hint } = effect;
  return { verdict, rule, reason, hint, effects };
}
