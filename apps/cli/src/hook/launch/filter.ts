// Codex shows the output of a command that is still running without calling a hook, and a hook that redacts a result
// ends the script that made the call. So there a ticket pipes its command through this filter.
import { basename, dirname } from "node:path";
import { Fields } from "../../hosts/fields.js";
import { hostNamed } from "../../hosts/index.js";
import type { HookOptions } from "../arguments.js";
import { deadlineIn } from "../deadline.js";
import { closeGate, openGate } from "../guarded-project.js";
import { Relay } from "./relay.js";
import { Tickets } from "./tickets.js";

/** Redacts standard input up to the ticket's marker, and resolves with the command's exit code. */
export async function filterOutput(recordFile: string, options: HookOptions): Promise<number> {
  // Ctrl-C is meant for the command, whose last words must still get through.
  process.on("SIGINT", () => {});
  const host = hostNamed(options.host);
  const tickets = new Tickets(host, dirname(recordFile));
  const ticket = tickets.read(basename(recordFile, ".json"));
  if (!ticket) throw new Error("The command's ticket is gone, so its output cannot be shown.");
  const { id, command, cwd, launch, marker, origin, tool, project } = ticket;
  const input = { host, event: { when: "after" }, payload: new Fields({}, "the ticket"), tool, cwd } as const;
  const gate = openGate(input, project, options, origin);
  const relay = new Relay(gate.createRedactor(command, cwd), process.stdout);
  const exitCode = await relay.until(marker, process.stdin);
  // Codex tells the hook no exit code, so only here is it known whether the command failed.
  if (launch)
    await relay.remark(await gate.finish(launch, { exitCode, output: relay.tail, startedAt: tickets.takenAt(id) }));
  tickets.close(id);
  await closeGate(gate, deadlineIn(options.deadlineMs));
  return exitCode;
}
