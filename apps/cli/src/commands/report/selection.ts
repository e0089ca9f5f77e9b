import type { CheckedLog } from "../audit/evidence.js";
import type { Filters } from "../audit/filters.js";
import { numberedEvents } from "./requests.js";

/** The requests of which an event matches the filters, or undefined for all. A request is shown whole or not at all. */
export async function selectedRequests(log: CheckedLog, filters: Filters): Promise<Set<number> | undefined> {
  if (describeSelection(filters) === "") return undefined;
  const matching = new Set<string>();
  for await (const { part, event } of log.events(filters)) matching.add(`${part}:${event.seq}`);
  const requests = new Set<number>();
  for await (const { part, event, request } of numberedEvents(log)) {
    if (matching.has(`${part}:${event.seq}`)) requests.add(request);
  }
  return requests;
}

export function describeSelection({ verdict, rule, since, until }: Filters): string {
  const times = Object.entries({ since, until }).map(
    ([name, time]) => time && `${name} ${new Date(time).toISOString()}`,
  );
  return [verdict && `verdict ${verdict}`, rule && `rule ${rule}`, ...times].filter(Boolean).join(", ");
}
