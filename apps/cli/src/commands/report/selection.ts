import type { CheckedLog } from "../audit/evidence.js";
import type { Filters } from "../audit/filters.js";

/** The events that match the filters, with the outcomes and connections that belong to them. */
export async function* selectEvents(log: CheckedLog, filters: Filters): ReturnType<CheckedLog["events"]> {
  const { verdict, rule, since, until } = filters;
  if (!verdict && !rule) return yield* log.events({ since, until });
  const matching = new Set<string>();
  for await (const { part, event } of log.events(filters)) matching.add(`${part}:${event.seq}`);

  const calls = new Set<unknown>();
  for await (const checked of log.events({ since })) {
    const { seq, type, decision, callId } = checked.event;
    const matches = matching.has(`${checked.part}:${seq}`);
    if (type === "decision" && callId !== undefined) calls[matches ? "add" : "delete"](callId);
    const belongs = type !== "decision" && (matching.has(`${checked.part}:${decision}`) || calls.has(callId));
    if (matches || belongs) yield checked;
  }
}

export function describeSelection({ verdict, rule, since, until }: Filters): string {
  const times = Object.entries({ since, until }).map(
    ([name, time]) => time && `${name} ${new Date(time).toISOString()}`,
  );
  return [verdict && `verdict ${verdict}`, rule && `rule ${rule}`, ...times].filter(Boolean).join(", ");
}
