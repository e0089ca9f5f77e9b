import type { ChildProcess } from "node:child_process";
import type { Duplex } from "node:stream";
import type { Launch, Stdin } from "./types.js";

export type Child = ChildProcess;

let childProcess: typeof import("node:child_process") | undefined;

/** The one place where a process is started: with no shell, as the leader of a new group. */
export async function loadSpawn(): Promise<(launch: Launch, stdin: Stdin) => Child> {
  // Loaded late, since a hook only judges and must start fast.
  childProcess ??= await import("node:child_process");
  const { spawn } = childProcess;
  return ({ argv: [program = "", ...args], cwd, env, channels }, stdin) =>
    spawn(program, args, {
      cwd,
      env,
      stdio: [stdin, "pipe", "pipe", ...channels.map((channel) => (typeof channel === "number" ? channel : "pipe"))],
      detached: process.platform !== "win32",
      windowsHide: true,
    });
}

/** Gives a child its input and its channels. */
export function connect(child: Child, { channels }: Launch, input?: string | Uint8Array): void {
  if (child.pid === undefined) return;
  // A child need not read what it is given, so a broken pipe is no error.
  child.stdin?.on("error", ignore).end(input);
  for (const [index, channel] of channels.entries()) {
    if (typeof channel === "number") continue;
    const stream = (child.stdio[3 + index] as Duplex).on("error", ignore);
    // Closed outright, since `end` would keep the child waiting for a turn of the event loop.
    if (typeof channel === "string") stream.write(channel, () => stream.destroy());
    else stream.setEncoding("utf8").on("data", channel);
  }
}

function ignore(): void {}
