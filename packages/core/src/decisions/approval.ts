import type { Decision } from "./decision.js";
import type { Effect, Judgement } from "./effects.js";

/** A person's answer to a question. Only `true`, or `approved: true`, approves. */
export type Answer =
  | boolean
  | {
      approved: boolean;
      /** Stop asking about this, where the question came with a `suggestion`. */
      remember?: "session" | "project";
      /** For the model, with a refusal. */
      message?: string;
    };

export interface Approval extends Exclude<Answer, boolean> {
  /** Whether the request, judged again, still does what the person was shown. */
  covers(now: Judgement): boolean;
}

export const APPROVAL_STALE: Decision = {
  verdict: "deny",
  rule: "approval.stale",
  reason: "What the request would do has changed while it waited for approval.",
  hint: "Send it again.",
};

/** Puts a question to a person. Rejects if `ask` does, and with the signal's reason as soon as that aborts. */
export async function seekApproval(
  shown: Judgement,
  ask: () => Answer | Promise<Answer>,
  signal: AbortSignal,
): Promise<Approval> {
  signal.throwIfAborted();
  const covers = coverageOf(shown);
  const answer = await untilAborted(ask, signal);
  if (typeof answer !== "object" || answer === null) return { approved: answer === true, covers };
  const { approved, remember, message } = answer;
  if (approved !== true) return { approved: false, ...(typeof message === "string" && { message }), covers };
  return { approved, ...((remember === "session" || remember === "project") && { remember }), covers };
}

/** An approval holds for the same effects at the same places, and for no question that was not among them. */
export function coverageOf(shown: Judgement): (now: Judgement) => boolean {
  const places = placesOf(shown);
  const asked = new Set(questionsOf(shown));
  return (now) =>
    now.verdict !== "deny" && placesOf(now) === places && questionsOf(now).every((question) => asked.has(question));
}

function placesOf({ effects }: Judgement): string {
  // A question about confinement names no further place, and is gone once its answer has been remembered.
  const acting = effects.filter(({ rule }) => !rule.startsWith("confine."));
  return JSON.stringify([...new Set(acting.map(placeOf))]);
}

function questionsOf({ effects }: Judgement): string[] {
  return effects.filter(({ verdict }) => verdict === "ask").map((effect) => `${effect.rule} ${placeOf(effect)}`);
}

function placeOf({ kind, target, realPath, host }: Effect): string {
  return JSON.stringify([kind, realPath ?? target, host]);
}

async function untilAborted(ask: () => Answer | Promise<Answer>, signal: AbortSignal): Promise<Answer> {
  let onAbort = (): void => {};
  const aborted = new Promise<false>((resolve) => {
    onAbort = (): void => resolve(false);
    signal.addEventListener("abort", onAbort);
  });
  try {
    const answer = await Promise.race([ask(), aborted]);
    signal.throwIfAborted();
    return answer;
  } finally {
    signal.removeEventListener("abort", onAbort);
  }
}
