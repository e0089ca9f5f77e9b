import type { AuditEvent, Step } from "@asw/workspace";

/** A save follows its decision at once, unless it waits for the store or for a large tree. */
const LONGEST_SAVE_MS = 10 * 60_000;

interface Started {
  time: number;
  /** The steps of the same session and the same request. */
  candidates: readonly Step[];
}

/**
 * Finds the request in the log that each step of the store belongs to. An id alone does not tell: every project counts
 * its steps from 1, and the outcome of an interrupted or background command names none.
 */
export class StepLinks {
  readonly #byRequest = new Map<string, Step[]>();
  readonly #started = new Map<number, Started>();
  /** What an outcome has confirmed. */
  readonly #named = new Map<Step, number>();
  /** The latest request that could have led to the step. */
  readonly #likely = new Map<Step, number>();

  constructor(steps: readonly Step[]) {
    for (const step of steps) {
      if (!this.#byRequest.get(keyOf(step))?.push(step)) this.#byRequest.set(keyOf(step), [step]);
    }
  }

  /** Takes every event in turn. */
  see(event: AuditEvent, request: number): void {
    const time = Date.parse(event.time);
    if (event.type === "decision" && event.verdict !== "deny" && event.approved !== false) {
      const candidates = this.#byRequest.get(keyOf(event)) ?? [];
      if (candidates.length > 0 && !this.#started.has(request)) this.#started.set(request, { time, candidates });
      for (const step of candidates) if (follows(step, time, LONGEST_SAVE_MS)) this.#likely.set(step, request);
    }
    const started = event.type === "outcome" ? this.#started.get(request) : undefined;
    const step = started?.candidates.find(({ id }) => id === event.step);
    if (started && step && follows(step, started.time - LONGEST_SAVE_MS, time - started.time + LONGEST_SAVE_MS)) {
      this.#named.set(step, request);
    }
  }

  /** Each request has one step at most. */
  links(): Map<Step, number> {
    const links = new Map(this.#named);
    const taken = new Set(links.values());
    for (const [step, request] of this.#likely) {
      if (links.has(step) || taken.has(request)) continue;
      links.set(step, request);
      taken.add(request);
    }
    return links;
  }
}

function keyOf({ session, op, request }: AuditEvent | Step): string {
  return JSON.stringify([session, op === "undo" ? op : request]);
}

function follows(step: Step, time: number, withinMs: number): boolean {
  const delay = Date.parse(step.time) - time;
  return delay >= 0 && delay <= withinMs;
}
