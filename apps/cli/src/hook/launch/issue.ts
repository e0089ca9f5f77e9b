// The hook's part before a command: whether the host can be made to confine it, and the ticket for that.

import { homedir } from "node:os";
import type { Decision } from "@asw/core";
import type { HostCall } from "@asw/workspace/hosts";
import { runnerFile } from "../../hosts/hand-over.js";
import type { Action, HandOver, Reply } from "../../hosts/host.js";
import { shellLine } from "../../settings/shell-words.js";
import { callIdOf, type HookInput, originOf } from "../input.js";
import { merged } from "../objection.js";
import { newMarker } from "./relay.js";
import { ticketScript } from "./ticket-script.js";
import { type Ticket, Tickets } from "./tickets.js";

export type Command = Extract<Action, { kind: "exec" }>;

const NAMES_RUNNER: Decision = {
  verdict: "deny",
  rule: "command.protected",
  reason: "The command names the runner through which asw starts commands.",
  hint: "asw adds that part by itself. Send only your own command.",
};

/** The command that the call's `command` argument holds. Those of a skill reach the prefix without a ticket. */
export function commandOf({ tool = "" }: HookInput, actions: readonly Action[]): Command | undefined {
  const isShell = /^(?:bash|monitor|run_shell_command)$/i.test(tool);
  return isShell ? actions.find((action) => action.kind === "exec") : undefined;
}

/** What the gate must know of how this call's commands will be started. */
export function startingOf(
  input: HookInput,
  command: Command,
  handOver: HandOver | undefined,
): Pick<HostCall, "confines" | "obstacle" | "refusal"> {
  if (!handOver) return {};
  const { host } = input;
  const runner = runnerFile(host);
  const namesRunner = [runner, runner.replace(homedir(), "~")].some((path) => textOf(command).includes(path));
  const obstacle = {
    reason: `${host.title} has run a command without the confinement that asw gave it, so its format may have changed.`,
    hint: "Ask the user to update asw, and to start a new session.",
  };
  return {
    confines: true,
    refusal: namesRunner ? NAMES_RUNNER : undefined,
    obstacle: new Tickets(host).wasBypassed(originOf(input).session) ? obstacle : undefined,
  };
}

/** Writes the command's ticket if it needs one, and returns the reply that makes the host use it and put any question. */
export function issueTicket(
  input: HookInput,
  command: Command,
  handOver: HandOver,
  { launch, searches, project, cwd }: Pick<Ticket, "launch" | "searches" | "project" | "cwd">,
  question: Reply,
): Reply {
  if (!launch && !handOver.redacts) return question;
  const tickets = new Tickets(input.host);
  const callId = callIdOf(input);
  const ticket: Ticket = {
    id: tickets.newId(callId),
    callId,
    tool: input.tool,
    origin: originOf(input),
    command: textOf(command),
    cwd,
    project,
    background: command.background === true,
    launch,
    searches,
    marker: newMarker(),
  };
  // An earlier ticket for the same command was refused, and must not pass for this one.
  for (const { id, command: text, origin } of handOver.through === "prefix" ? tickets.waiting() : []) {
    if (text === ticket.command && origin.session === ticket.origin.session) tickets.close(id);
  }
  const isHeld = handOver.asksApart && Object.keys(question).length > 0;
  tickets.issue(ticket, ticketScript(ticket, handOver, tickets.file(ticket.id, "json")), isHeld ? question : undefined);
  return merged(isHeld ? {} : question, handOver.reply?.(ticket.id, ticket.command) ?? {});
}

function textOf({ command, typed }: Command): string {
  return typed ?? (typeof command === "string" ? command : shellLine(command));
}
