// Starting a process costs Node a quarter of a short command's time, so the next bubblewrap is started while the
// present command runs. It does nothing until it is sent its options: mounts, environment and command are never stale.
import { fstatSync, readFileSync, readlinkSync } from "node:fs";
import type { Socket } from "node:net";
import { attempt } from "@asw/core/internal";
import { type Child, loadSpawn } from "../spawn.js";
import type { Launch } from "../types.js";

/** What a child takes over from this process, and a program may change between two commands. */
const INHERITED = /^(?:Umask|Uid|Gid|Groups):.*/gm;

/** Keeps at most one bubblewrap waiting. Whatever goes wrong here, a command just starts its own. */
export class Standby {
  #waiting: { child: Child; shape: string } | undefined;
  #lastShape: string | undefined;
  #isClosed = false;

  /** The waiting process, if it is just what starting this launch would give. */
  take(launch: Launch): Child | undefined {
    const waiting = this.#waiting;
    // One that has ended would never be heard from again.
    if (!waiting || waiting.child.exitCode !== null || waiting.child.signalCode !== null) return undefined;
    if (!attempt(() => waiting.shape === shapeOf(launch) && holdsSamePaths(waiting.child, launch))) return undefined;
    this.#waiting = undefined;
    this.#lastShape = waiting.shape;
    for (const handle of handlesOf(waiting.child)) handle.ref();
    return waiting.child;
  }

  /** Call it while the launch's descriptors are open. It acts on the second alike in a row, so not for a lone command. */
  async expectAnother(launch: Launch): Promise<void> {
    const spawn = await loadSpawn();
    attempt(() => {
      const shape = shapeOf(launch);
      const isRepeat = shape === this.#lastShape;
      this.#lastShape = shape;
      if (!isRepeat || this.#isClosed) return;
      this.#dismiss();
      const child = spawn(launch, "ignore").on("error", () => undefined);
      if (child.pid === undefined) return;
      for (const handle of handlesOf(child)) handle.unref();
      this.#waiting = { child, shape };
    });
  }

  close(): void {
    this.#isClosed = true;
    this.#dismiss();
  }

  #dismiss(): void {
    this.#waiting?.child.kill("SIGKILL");
    for (const stream of this.#waiting?.child.stdio ?? []) stream?.destroy();
    this.#waiting = undefined;
  }
}

/** All that is fixed when the process starts. */
function shapeOf({ argv, channels }: Launch): string {
  const files = channels.map((channel) => (typeof channel === "number" ? fileOf(channel) : "pipe"));
  return JSON.stringify([argv, files, readFileSync("/proc/self/status", "latin1").match(INHERITED)]);
}

function fileOf(descriptor: number): string {
  const { dev, ino } = fstatSync(descriptor, { bigint: true });
  return `${dev}:${ino}`;
}

/** Bubblewrap mounts a descriptor by its name, and one file can have had another. Throws if the child has ended. */
function holdsSamePaths({ pid }: Child, { channels }: Launch): boolean {
  return channels.every(
    (channel, index) =>
      typeof channel !== "number" ||
      readlinkSync(`/proc/${pid}/fd/${3 + index}`) === readlinkSync(`/proc/self/fd/${channel}`),
  );
}

/** Each of these would keep the program from ending. */
function handlesOf(child: Child): Pick<Socket, "ref" | "unref">[] {
  return [child, ...child.stdio.flatMap((stream) => stream ?? [])] as Socket[];
}
