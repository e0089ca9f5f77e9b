// No hook can redact what Claude Code shows of a failed command, a monitor or a command in a skill. But Claude Code
// runs each of those through CLAUDE_CODE_SHELL_PREFIX, after it has applied the user's own rules and asked its questions.
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { fstatSync } from "node:fs";
import { constants } from "node:os";
import type { Readable } from "node:stream";
import type { HostGate } from "@asw/workspace/hosts";
import { claude } from "../hosts/claude/host.js";
import { Fields } from "../hosts/fields.js";
import { wordsOf } from "../settings/shell-words.js";
import type { HookOptions } from "./arguments.js";
import { findProjectToRedact, openGate } from "./guarded-project.js";

type Redactor = ReturnType<HostGate["createRedactor"]>;

/** Before this, Claude Code's line restores the user's shell. After it, the line saves the working folder. */
const AGENTS_COMMAND = / && eval ('.*?'|".*?"|\S+)(?: \\?< \/dev\/null)? && pwd -P >\| \S+$/s;

/**
 * Runs a line, and prints the marker and the exit code after its output. The first `cat` gives it a real pipe, without
 * which /dev/stdout cannot be opened. The second keeps reading for any background job once we have gone.
 */
const runner = (redirect: string): string =>
  `{ "$1" -c "$2" ${redirect}; printf '%s%03d' "$3" $?; } | { cat; cat >/dev/null; } 2>/dev/null`;

/** Runs one of Claude Code's shell lines with its output redacted, and resolves with its exit code. */
export async function runShellLine(line: string, options: HookOptions): Promise<number> {
  // Imported here, since a hook call has no use for it.
  const { spawn } = await import("node:child_process");
  const shell = process.env.SHELL || "bash";
  const cwd = process.cwd();
  const payload = new Fields({}, "the shell line");
  const input = { host: claude, event: { when: "after" }, payload, tool: "Bash", cwd } as const;
  const project = await findProjectToRedact(input, options);
  if (!project) {
    const [code, signal] = await once(spawn(shell, ["-c", line], { stdio: "inherit" }), "exit");
    return code ?? 128 + constants.signals[signal as NodeJS.Signals];
  }

  const gate = openGate(input, project, options);
  const [command = ""] = wordsOf(AGENTS_COMMAND.exec(line)?.[1] ?? "");
  const marker = randomUUID();
  const [output, errors] = [fstatSync(1), fstatSync(2)];
  // If both streams go to one file, one pipe keeps their order.
  const script = runner(output.dev === errors.dev && output.ino === errors.ino ? "2>&1" : "");
  const child = spawn("/bin/sh", ["-c", script, "asw", shell, line, marker], { stdio: ["inherit", "pipe", "pipe"] });
  const errorRedactor = gate.createRedactor(command, cwd);
  child.stderr.setEncoding("utf8").on("data", (text: string) => process.stderr.write(errorRedactor.write(text)));
  const exitCode = await relayUntil(marker, child.stdout, gate.createRedactor(command, cwd));
  // What the line wrote to its other stream came before the marker, so one more turn of the event loop has read it.
  await new Promise(setImmediate);
  await write(process.stderr, errorRedactor.end());
  return exitCode;
}

async function relayUntil(marker: string, output: Readable, redactor: Redactor): Promise<number> {
  const ending = new RegExp(`${marker}(\\d{3})`);
  let held = "";
  for await (const chunk of output.setEncoding("utf8")) {
    held += chunk;
    const end = ending.exec(held);
    if (end) {
      await write(process.stdout, redactor.write(held.slice(0, end.index)) + redactor.end());
      return Number(end[1]);
    }
    // The end of an unfinished line may be the start of the marker.
    const safe = Math.max(held.lastIndexOf("\n") + 1, held.length - marker.length - 3);
    await write(process.stdout, redactor.write(held.slice(0, safe)));
    held = held.slice(safe);
  }
  // The line was killed together with the shell around it.
  await write(process.stdout, redactor.write(held) + redactor.end());
  return 128 + constants.signals.SIGKILL;
}

function write(stream: NodeJS.WriteStream, text: string): Promise<unknown> {
  return new Promise((resolve) => stream.write(text, resolve));
}
