// Starting a process costs Node a quarter of a short command's time, so the next bubblewrap is started while the
// present command runs. It does nothing until it is sent its options: mounts, environment and command are never stale.
import { fstatSync, readFileSync, readlinkSync } from "node:fs";
import type { Socket } from "node:net";
import type { Launch, Stdin } from "@asw/command-policy/internal";
import { type Child, loadSpawn } from "@asw/command-policy/internal";
import { attempt } from "@asw/core/internal";

/** What a child takes over from this process, and a program may change between two commands. */
const INHERITED = /^(?:Umask|Uid|Gid|Groups):.*/gm;

/** Git and other programs get different mounts, and either may have input. */
const MAX_SHAPES = 4;

/** Keeps a bubblewrap waiting for each recent shape of launch. Whatever goes wrong here, a command starts its own. */
export class Standby {
  /** The latest comes last. A shape has no process until it is seen again, so that a lone command starts no second. */
  readonly #byShape = new Map<string, Child | undefined>();
  #isClosed = false;

  /** The waiting process, if it is just what starting this launch would give. */
  take(launch: Launch, stdin: Stdin): Child | undefined {
    return attempt(() => {
      const shape = shapeOf(launch, stdin);
      const child = this.#byShape.get(shape);
      // One that has ended would never be heard from again.
      if (!child || child.exitCode !== null || child.signalCode !== null) return undefined;
      if (!holdsSamePaths(child, launch)) return undefined;
      this.#byShape.set(shape, undefined);
      for (const handle of handlesOf(child)) handle.ref();
      return child;
    });
  }

  /** Call it while the launch's descriptors are open. */
  async expectAnother(launch: Launch, stdin: Stdin): Promise<void> {
    const spawn = await loadSpawn();
    if (this.#isClosed) return;
    attempt(() => {
      const shape = shapeOf(launch, stdin);
      const isRepeat = this.#byShape.has(shape);
      this.#forget(shape);
      this.#byShape.set(shape, isRepeat ? inBackground(spawn(launch, stdin)) : undefined);
      for (const old of [...this.#byShape.keys()].slice(0, -MAX_SHAPES)) this.#forget(old);
    });
  }

  close(): void {
    this.#isClosed = true;
    for (const shape of this.#byShape.keys()) this.#forget(shape);
  }

  #forget(shape: string): void {
    const child = this.#byShape.get(shape);
    child?.kill("SIGKILL");
    for (const stream of child?.stdio ?? []) stream?.destroy();
    this.#byShape.delete(shape);
  }
}

function inBackground(child: Child): Child | undefined {
  child.on("error", () => undefined);
  if (child.pid === undefined) return undefined;
  for (const handle of handlesOf(child)) handle.unref();
  return child;
}

/** All that is fixed when the process starts. */
function shapeOf({ argv, channels }: Launch, stdin: Stdin): string {
  const files = channels.map((channel) => (typeof channel === "number" ? fileOf(channel) : "pipe"));
  return JSON.stringify([argv, stdin, files, readFileSync("/proc/self/status", "utf8").match(INHERITED)]);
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
