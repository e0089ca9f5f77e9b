// The two things for which a ticket's script starts Node. Each gets the path of the ticket's record.
import { basename, dirname } from "node:path";
import type { HostGate } from "@asw/workspace/hosts";
import { Fields } from "../../hosts/fields.js";
import { hostNamed } from "../../hosts/index.js";
import { harmless } from "../../output/harmless.js";
import type { Ending } from "../answer.js";
import type { HookOptions } from "../arguments.js";
import { deadlineIn } from "../deadline.js";
import { closeGate, openGate } from "../guarded-project.js";
import { writeOutput } from "../stdio.js";
import { Relay } from "./relay.js";
import { launchScript } from "./ticket-script.js";
import { type Ticket, Tickets } from "./tickets.js";

/**
 * Redacts standard input up to the ticket's marker, and resolves with the command's exit code. Codex shows the output of
 * a running command without calling a hook, and a hook that redacts a result ends the script that made the call.
 */
export async function filterOutput(recordFile: string, options: HookOptions): Promise<Ending> {
  // Ctrl-C is meant for the command, whose last words must still get through.
  process.on("SIGINT", () => {});
  const { ticket, tickets, gate } = open(recordFile, options);
  const { id, command, cwd, launch, searches, marker } = ticket;
  const relay = new Relay(gate.createRedactor(command, cwd, searches), process.stdout);
  const exitCode = await relay.until(marker, process.stdin);
  // Codex tells its hook no exit code, so a failure is explained here. Its own sandbox leaves the rest to that hook.
  const startedAt = tickets.takenAt(id);
  if (launch && (exitCode !== 0 || startedAt !== undefined)) {
    await relay.remark((await gate.finish(launch, { exitCode, output: relay.tail, startedAt })).map(harmless));
  }
  tickets.close(id);
  await closeGate(gate, deadlineIn(options.deadlineMs));
  return { exitCode, kind: launch ? "confined" : "unconfined" };
}

/** Prints the script of a launch that works from here, inside a host's own sandbox. */
export async function planAgain(recordFile: string, options: HookOptions): Promise<Ending> {
  const { ticket, gate } = open(recordFile, options);
  await writeOutput(launchScript(gate.planAlone(ticket.command, process.cwd())));
  return { exitCode: 0, kind: "plan" };
}

function open(recordFile: string, options: HookOptions): { ticket: Ticket; tickets: Tickets; gate: HostGate } {
  const host = hostNamed(options.host);
  const tickets = new Tickets(host, dirname(recordFile));
  const ticket = tickets.read(basename(recordFile, ".json"));
  if (!ticket) throw new Error("The command's ticket is gone.");
  const { tool, cwd, project, origin } = ticket;
  const input = { host, event: { when: "after" }, payload: new Fields({}, "the ticket"), tool, cwd } as const;
  return { ticket, tickets, gate: openGate(input, project, options, origin) };
}
