// Claude Code runs the commands and hooks of a skill or a subagent through its shell prefix, with no call of their own.
import type { Action } from "../../hosts/host.js";
import { type HookInput, originOf } from "../input.js";
import { markOf } from "./ticket-script.js";
import { Tickets } from "./tickets.js";

/**
 * A question that the person refused has left its ticket, and a skill with the same command must not take it. A command
 * that loses its ticket here is confined all the same.
 */
export function dropWaitingTickets(input: HookInput): void {
  const tickets = new Tickets(input.host);
  for (const { id, origin } of tickets.waiting()) if (origin.session === originOf(input).session) tickets.take(id);
}

/** The prefix leaves the person's hooks alone, but an agent can write those of the project's skills. */
export function expectSkill(input: HookInput, actions: readonly Action[]): void {
  dropWaitingTickets(input);
  const tickets = new Tickets(input.host);
  for (const action of actions) {
    if (action.kind === "exec" && action.isProjectHook)
      tickets.noteHook(markOf(String(action.command)), String(action.command));
  }
}
