import type { CheckedLog } from "../audit/evidence.js";

type Checked = ReturnType<CheckedLog["events"]> extends AsyncIterable<infer Item> ? Item : never;

export type NumberedEvent = Checked & { request: number };

/** Every event, with a number that it shares with the other events of its request. Each reading gives the same numbers. */
export async function* numberedEvents(log: CheckedLog): AsyncGenerator<NumberedEvent> {
  // The library refers to a request by the `seq` of its first decision, and a host by its own id of the call.
  const open = new Map<string, number>();
  let count = 0;
  for await (const checked of log.events()) {
    const { type, session, seq, decision, callId, verdict } = checked.event;
    const bySeq = (number: unknown): string => JSON.stringify([session, number]);
    const byCall = callId === undefined ? undefined : JSON.stringify([session, "call", callId]);
    const starts = type === "decision" && decision === undefined;
    const reference = starts ? undefined : decision === undefined ? byCall : bySeq(decision);
    const request = (reference === undefined ? undefined : open.get(reference)) ?? count++;
    if (starts && verdict !== "deny") open.set(bySeq(seq), request);
    if (starts && byCall !== undefined) open.set(byCall, request);
    if (type === "outcome" && reference !== undefined) open.delete(reference);
    yield { ...checked, request };
  }
}
