import { type ChildProcess, type SpawnSyncReturns, spawn, spawnSync } from "node:child_process";
import type { Duplex } from "node:stream";
import type { Launch } from "./types.js";

export type Child = ChildProcess;

/** The one place where a process is started: with no shell, as the leader of a new group. */
export function spawnProcess(
  { argv: [program = "", ...args], cwd, env, channels, ipc }: Launch,
  stdin: "pipe" | "ignore",
): Child {
  const descriptors = channels.map((channel) => (typeof channel === "number" ? channel : "pipe"));
  return spawn(program, args, {
    cwd,
    env,
    stdio: [stdin, "pipe", "pipe", ...descriptors, ...(ipc ? (["ipc"] as const) : [])],
    detached: process.platform !== "win32",
    windowsHide: true,
  });
}

/** Runs a short check of our own to its end, for a caller that cannot wait asynchronously. */
export function spawnBlocking(
  { argv: [program = "", ...args], cwd, env }: Pick<Launch, "argv" | "cwd" | "env">,
  timeoutMs: number,
): SpawnSyncReturns<string> {
  return spawnSync(program, args, { cwd, env, encoding: "utf8", timeout: timeoutMs, killSignal: "SIGKILL" });
}

/** Gives a child its input and its channels. With no `input`, a standard input that is a pipe stays open. */
export function connect(child: Child, { channels }: Launch, input?: string | Uint8Array): void {
  if (child.pid === undefined) return;
  // A child need not read what it is given, so a broken pipe is no error.
  child.stdin?.on("error", ignore);
  if (input !== undefined) child.stdin?.end(input);
  for (const [index, channel] of channels.entries()) {
    if (typeof channel === "number") continue;
    const stream = (child.stdio[3 + index] as Duplex).on("error", ignore);
    // Closed at both ends once it is sent, since a background child may inherit it and would hold up the result.
    if (typeof channel === "string") stream.write(channel, () => stream.destroy());
    else if (typeof channel === "function") stream.setEncoding("utf8").on("data", channel);
    else channel.connect(stream);
  }
}

function ignore(): void {}
