// Claude Code runs each command through CLAUDE_CODE_SHELL_PREFIX, after it has applied the user's own rules and asked
// its questions. Here it is confined, and redacted as it runs: no hook can redact a failed command, a monitor or a skill.
// The outcome is recorded here too, which spares the hook after the call a start of Node.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { fstatSync } from "node:fs";
import { constants } from "node:os";
import { attempt, realOrSame } from "@asw/core/files";
import type { HostGate } from "@asw/workspace/hosts";
import { claude } from "../../hosts/claude/host.js";
import { commandIn, mayHold, mayRunCommand } from "../../hosts/claude/shell-line.js";
import { claudeUnderSdk } from "../../hosts/claude/under-sdk.js";
import { Fields } from "../../hosts/fields.js";
import { harmless } from "../../output/harmless.js";
import type { Ending } from "../answer.js";
import type { HookOptions } from "../arguments.js";
import { deadlineIn } from "../deadline.js";
import { closeGate, findProjectToRedact, openGate } from "../guarded-project.js";
import { actionsOf, type HookInput } from "../input.js";
import { newMarker, Relay } from "./relay.js";
import { launchScript } from "./ticket-script.js";
import { type Ticket, Tickets } from "./tickets.js";

interface Start {
  line: string;
  /** What the line is judged as, for its redaction. */
  command: string;
  searches: Ticket["searches"];
  script: string;
  env: NodeJS.ProcessEnv;
}

/** Runs one of Claude Code's shell lines, and resolves with its exit code. */
export async function runShellLine(line: string, options: HookOptions): Promise<Ending> {
  const tickets = new Tickets(options.workspace ? claudeUnderSdk(options.workspace) : claude);
  const typed = commandIn(line);
  const ticket = takeTicket(tickets, line, typed);
  const isNotedHook = (): boolean => tickets.notedHooks().some((command) => mayHold(line, command));
  if (!ticket && !mayRunCommand(line) && !isNotedHook()) return runUntouched("/bin/sh", line);
  const input = inputOf(ticket?.command ?? typed ?? "");
  const project = ticket?.project ?? (await findProjectToRedact(input, options));
  if (!project) return runUntouched(shell(), line);

  const gate = openGate(input, project, options, ticket?.origin);
  const command = judgedText(input);
  // Claude Code's own sandbox has no room for the one that the hook, outside it, has planned.
  const isPlanned = ticket && typed !== undefined && !(ticket.launch && process.env.SANDBOX_RUNTIME);
  const launch = isPlanned ? ticket.launch : gate.planAlone(typed === undefined ? undefined : command, process.cwd());
  const searches = typed === undefined ? undefined : ticket?.searches;
  const startedAt = Date.now();
  const script = ticket || launch ? launchScript(launch) : 'exec "$@"';
  // A workspace hands its secret variables to no command, confined or not.
  const env = options.workspace ? gate.environment : process.env;
  const { exitCode, output, errors } = await runRelayed(gate, { line, command, searches, script, env });
  const tail = `${output.tail}\n${errors.tail}`;
  if (launch) await errors.remark((await gate.finish(launch, { exitCode, output: tail, startedAt })).map(harmless));

  // The hook after the call has closed the ticket if the host gave up waiting. Of a job, only this process sees the end.
  if (ticket && tickets.close(ticket.id)) {
    const redacted = output.hasMasked || errors.hasMasked;
    const outcome = { ok: exitCode === 0, exitCode, durationMs: Date.now() - startedAt, redacted };
    const requests = [{ kind: "exec", command, cwd: ticket.cwd } as const];
    const recorded = gate.after({ callId: ticket.callId, tool: ticket.tool, ...outcome }, { requests });
    const notes = await deadlineIn(options.deadlineMs)
      .wait(recorded)
      .catch(() => undefined);
    if (notes) tickets.markConcluded(ticket.callId, notes.join(" "));
  }
  await closeGate(gate, deadlineIn(options.deadlineMs));
  return { exitCode, kind: launch ? "confined" : "unconfined" };
}

/** If the line's format is new, any confined command that it may hold is taken to be what it runs. */
function takeTicket(tickets: Tickets, line: string, typed: string | undefined): Ticket | undefined {
  const session = process.env.CLAUDE_CODE_SESSION_ID;
  const isMeant = ({ command, cwd, launch, origin }: Ticket): boolean =>
    (session === undefined || origin.session === session) &&
    (typed === undefined
      ? launch !== undefined && mayHold(line, command)
      : command === typed && realOrSame(cwd) === process.cwd());
  return tickets.waiting().find((ticket) => isMeant(ticket) && tickets.take(ticket.id));
}

function inputOf(command: string): HookInput {
  const payload = new Fields(
    { session_id: process.env.CLAUDE_CODE_SESSION_ID, tool_input: { command } },
    "the shell line",
  );
  return { host: claude, event: { when: "after" }, payload, tool: "Bash", cwd: process.cwd() };
}

/** With the person's aliases expanded. */
function judgedText(input: HookInput): string {
  const [action] = attempt(() => actionsOf(input, process.cwd())) ?? [];
  return action?.kind === "exec" ? String(action.command) : input.payload.object("tool_input").text("command");
}

/**
 * The marker and the exit code follow the line's output. The first `cat` gives it a real pipe, without which
 * /dev/stdout cannot be opened. The second keeps reading for any background job once we have gone.
 */
async function runRelayed(
  gate: HostGate,
  { line, command, searches, script, env }: Start,
): Promise<{ exitCode: number; output: Relay; errors: Relay }> {
  const [first, second] = [fstatSync(1), fstatSync(2)];
  // If both streams go to one file, one pipe keeps their order.
  const isOneFile = first.dev === second.dev && first.ino === second.ino;
  const marker = newMarker();
  const wrapped = `marker=$1; shift; { (\n${script}\n) ${isOneFile ? "2>&1" : "2>&9"} 9>&-; printf '%s%03d' "$marker" $?; } 9>&2 2>/dev/null | { cat; cat >/dev/null; } 2>/dev/null`;
  const child = spawn("/bin/sh", ["-c", wrapped, "asw", marker, shell(), "-c", line], {
    stdio: ["inherit", "pipe", "pipe"],
    env,
  });
  const output = new Relay(gate.createRedactor(command, process.cwd(), searches), process.stdout);
  const errors = isOneFile ? output : new Relay(gate.createRedactor(command, process.cwd(), searches), process.stderr);
  child.stderr.setEncoding("utf8").on("data", (text: string) => errors.write(text));
  const exitCode = await output.until(marker, child.stdout);
  // What the line wrote to its other stream came before the marker, so one more turn of the event loop has read it.
  await new Promise(setImmediate);
  await errors.end();
  return { exitCode, output, errors };
}

async function runUntouched(program: string, line: string): Promise<Ending> {
  const [code, signal] = await once(spawn(program, ["-c", line], { stdio: "inherit" }), "exit");
  return { exitCode: code ?? 128 + constants.signals[signal as NodeJS.Signals], kind: "untouched" };
}

function shell(): string {
  return process.env.SHELL || "bash";
}
