import { randomUUID } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { attempt } from "@asw/core/files";
import { endWithParent, ownTurn, type StartedProcess, signalGroup } from "@asw/core/processes";

/** Inherited also by a child that leaves its process group, as `setsid`, `timeout` and daemons do. */
const MARK_VARIABLE = "ASW_COMMAND_ID";
const CAN_READ_MARKS = process.platform === "linux";
const GRACE_MS = 1_000;
const POLL_MS = 25;
/** The id of an empty group can be given to another process, so it must be forgotten soon. */
const FORGET_MS = 250;

export interface TrackedCommand {
  /** To be added to the command's environment. */
  env: Record<string, string>;
  started(pid: number): void;
  isAlive(): boolean;
  /** Ends whatever is left of the command. */
  end(): Promise<void>;
}

/** Knows a workspace's unconfined processes by their group and, on Linux, by a mark in their environment. */
export class StartedProcesses {
  /** The confined jobs that are running, by their id. */
  readonly confinedJobs: Map<number, StartedProcess> = new Map();
  /** Every command's mark starts with this. */
  readonly #prefix = `${randomUUID()}.`;
  /** The groups that still have a member, by their id. */
  readonly #groups = new Map<number, { mark: string; release: () => void }>();
  #count = 0;
  #hasStartedAny = false;
  #watch: NodeJS.Timeout | undefined;

  track(): TrackedCommand {
    const mark = `${this.#prefix}${++this.#count}.`;
    return {
      env: { [MARK_VARIABLE]: mark },
      started: (pid) => this.#add(pid, mark),
      isAlive: () => this.#groupsOf(mark).length + processesWith(mark).length > 0,
      end: () => this.#end(mark),
    };
  }

  /** A negative id stands for a group, as it does for `kill`. */
  has(pid: number): boolean {
    this.#forgetEmptyGroups();
    return this.#groups.has(Math.abs(pid)) || (pid > 0 && carries(pid, this.#prefix));
  }

  endAll(): Promise<void> {
    return this.#end(this.#prefix);
  }

  #add(group: number, mark: string): void {
    this.#hasStartedAny = true;
    this.#groups.get(group)?.release();
    // Other signals are only passed on, which the executor does for as long as the command itself runs.
    const release = endWithParent((signal) => signal === "SIGKILL" && signalGroup(group, signal));
    this.#groups.set(group, { mark, release });
    this.#watch ??= setInterval(() => this.#forgetEmptyGroups(), FORGET_MS).unref();
  }

  #forgetEmptyGroups(): void {
    for (const [group, { release }] of this.#groups) {
      if (signalGroup(group, 0)) continue;
      this.#groups.delete(group);
      release();
    }
    if (this.#groups.size > 0) return;
    clearInterval(this.#watch);
    this.#watch = undefined;
  }

  async #end(mark: string): Promise<void> {
    if (!this.#hasStartedAny) return;
    // A look at every process blocks for some milliseconds, and a server may close many workspaces at once.
    await ownTurn();
    if (!this.#signal(mark, "SIGTERM")) return;
    await this.#waitForEnd(mark);
    await ownTurn();
    this.#signal(mark, "SIGKILL");
    await this.#waitForEnd(mark);
  }

  /** Tells whether there was anything to signal. */
  #signal(mark: string, signal: NodeJS.Signals): boolean {
    const groups = this.#groupsOf(mark);
    const marked = processesWith(mark);
    for (const group of groups) signalGroup(group, signal);
    // Nobody gets the signal twice, since many programs take a second one as an order to skip their clean-up.
    for (const pid of marked) if (!groups.includes(groupOf(pid))) attempt(() => process.kill(pid, signal));
    return groups.length + marked.length > 0;
  }

  async #waitForEnd(mark: string): Promise<void> {
    // A group counts its zombies, which nobody reaps in many containers. A zombie has no environment.
    const left = (): number[] => (CAN_READ_MARKS ? processesWith(mark) : this.#groupsOf(mark));
    const deadline = performance.now() + GRACE_MS;
    await ownTurn();
    while (left().length > 0 && performance.now() < deadline) await setTimeout(POLL_MS).then(ownTurn);
  }

  #groupsOf(mark: string): number[] {
    this.#forgetEmptyGroups();
    return [...this.#groups].flatMap(([group, each]) => (each.mark.startsWith(mark) ? group : []));
  }
}

function processesWith(mark: string): number[] {
  const names = (CAN_READ_MARKS && attempt(() => readdirSync("/proc"))) || [];
  return names.map(Number).filter((pid) => pid > 0 && carries(pid, mark));
}

function carries(pid: number, mark: string): boolean {
  return attempt(() => readFileSync(`/proc/${pid}/environ`).includes(`${MARK_VARIABLE}=${mark}`)) ?? false;
}

/** In /proc/PID/stat the name in parentheses is followed by the state, the parent and the group. */
function groupOf(pid: number): number {
  const stat = attempt(() => readFileSync(`/proc/${pid}/stat`, "latin1")) ?? "";
  return Number(stat.slice(stat.lastIndexOf(")") + 2).split(" ")[2]);
}
