import { type ChildProcess, spawn } from "node:child_process";
import type { Duplex } from "node:stream";
import type { Launch, Stdin } from "./types.js";

export type Child = ChildProcess;

/** The one place where a process is started: with no shell, as the leader of a new group. */
export function spawnProcess({ argv: [program = "", ...args], cwd, env, channels, ipc }: Launch, stdin: Stdin): Child {
  const descriptors = channels.map((channel) => (typeof channel === "number" ? channel : "pipe"));
  return spawn(program, args, {
    cwd,
    env,
    stdio: [stdin, "pipe", "pipe", ...descriptors, ...(ipc ? (["ipc"] as const) : [])],
    detached: process.platform !== "win32",
    windowsHide: true,
  });
}

export async function loadSpawn(): Promise<typeof spawnProcess> {
  return spawnProcess;
}

/** Gives a child its input and its channels. The last goes first, since it may be the one that names the others. */
export function connect(child: Child, { channels }: Launch, input?: string | Uint8Array): void {
  if (child.pid === undefined) return;
  // A child need not read what it is given, so a broken pipe is no error.
  child.stdin?.on("error", ignore).end(input);
  for (const [index, channel] of [...channels.entries()].reverse()) {
    if (typeof channel === "number") continue;
    const stream = (child.stdio[3 + index] as Duplex).on("error", ignore);
    if (typeof channel === "string") sendAndClose(stream, channel);
    else stream.setEncoding("utf8").on("data", channel);
  }
}

/** The child reads to the end before it goes on, and `end` would keep it waiting for a turn of the event loop. */
function sendAndClose(stream: Duplex, text: string): void {
  stream.write(text, () => stream.destroy());
  if (stream.writableLength === 0) stream.destroy();
}

function ignore(): void {}
