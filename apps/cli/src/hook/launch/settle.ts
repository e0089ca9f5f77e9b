// The hook's part after a command that had a ticket.
import type { HostGate } from "@asw/workspace/hosts";
import type { FinishedCall } from "../../hosts/host.js";
import { callIdOf, type HookInput } from "../input.js";
import { Tickets } from "./tickets.js";

/** Removes the call's ticket, and resolves with what is to be said of the command's confinement. */
export async function settleTicket(input: HookInput, gate: HostGate, finished: FinishedCall): Promise<string[]> {
  const { host, payload, wasRewritten } = input;
  const tickets = new Tickets(host);
  const ticket = tickets.ofCall(callIdOf(input));
  // A command in the background may not even have started yet.
  if (!ticket || ticket.background) return [];
  const { id, launch, origin } = ticket;
  const hasRun = finished.ok !== false || finished.exitCode !== undefined;
  // The prefix may have run in the host's own sandbox, where it cannot mark a ticket, and it confines without one too.
  const isBypassed = hasRun && !wasRewritten && tickets.isWaiting(id) && host.handOver?.(payload)?.through !== "prefix";
  const startedAt = tickets.takenAt(id);
  if (!tickets.close(id) || !launch) return [];
  if (!isBypassed)
    return gate.finish(launch, { exitCode: finished.exitCode, output: textOf(finished.result), startedAt });
  tickets.markBypassed(origin.session);
  return [`${host.title} ran this command without its confinement. From now on in this session, code needs approval.`];
}

function textOf(result: unknown): string {
  if (typeof result === "string") return result;
  return typeof result === "object" && result !== null ? Object.values(result).map(textOf).join("\n") : "";
}
