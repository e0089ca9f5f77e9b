import { endWithParent, signalGroup } from "./groups.js";
import type { Child } from "./spawn.js";
import type { ExecResult } from "./types.js";

/** How long a process gets to clean up after SIGTERM, and a background child to finish its output. */
const GRACE_MS = 1_000;
const DRAIN_MS = 20;
/** A longer delay would make a timer fire at once. */
const MAX_DELAY_MS = 2 ** 31 - 1;

export const BACKGROUND_ENDED: string =
  "What the command left running in the background was ended with it. " +
  "To keep a server or a watcher running, start it as a job (start_job, or ws.start) and leave out the &.";

export type Ending = Pick<ExecResult, "exitCode" | "signal" | "timedOut" | "aborted" | "notes">;

export interface Limits {
  timeoutMs: number;
  /** Any of these ends the command. */
  signals: readonly AbortSignal[];
  group?: () => number | undefined;
}

export function signalChild(child: Child, group: Limits["group"], signal: NodeJS.Signals): void {
  const leader = group?.();
  if (leader !== undefined && signalGroup(leader, signal)) return;
  // A wrapper that is still setting up has nothing to save, and its child would not heed a gentler signal.
  if (child.pid !== undefined) signalGroup(child.pid, group ? "SIGKILL" : signal);
}

/** Waits until a child has ended and its output is read. Whatever the child does, that wait is bounded. */
export function supervise(child: Child, { timeoutMs, signals, group }: Limits): Promise<Ending> {
  const timers: NodeJS.Timeout[] = [];
  const after = (delay: number, action: () => void): unknown => timers.push(setTimeout(action, delay));
  const send = (signal: NodeJS.Signals): void => signalChild(child, group, signal);
  let timedOut = false;
  let aborted = false;
  let stopping = false;
  let notes: string[] | undefined;

  const closePipes = (): void => {
    for (const stream of child.stdio) stream?.destroy();
  };
  const stop = (): void => {
    if (stopping) return;
    stopping = true;
    send("SIGTERM");
    after(GRACE_MS, () => send("SIGKILL"));
    // A process that has left the group can hold the pipes for ever.
    after(GRACE_MS * 1.5, closePipes);
  };

  const isRunning = (): boolean => !stopping && child.exitCode === null && child.signalCode === null;
  const abort = (): void => {
    aborted ||= isRunning();
    stop();
  };

  // Background children that still hold the pipes after the command has ended would have nobody to write to.
  const stopBackground = (): void => {
    if (!stopping && child.pid !== undefined && signalGroup(child.pid, 0)) notes = [BACKGROUND_ENDED];
    stop();
  };

  if (timeoutMs <= MAX_DELAY_MS) {
    after(timeoutMs, () => {
      timedOut = isRunning();
      stop();
    });
  }
  for (const signal of signals) signal.addEventListener("abort", abort);
  child.once("exit", () => after(GRACE_MS, stopBackground));
  // A background subshell inherits the channels even if its output goes elsewhere, and must not hold up the result.
  // The command has written all it had, and the event loop reads that between a timer and an immediate.
  let awaited = 3;
  const countDown = (): unknown => --awaited === 0 && after(DRAIN_MS, () => setImmediate(closePipes));
  child.once("exit", countDown);
  for (const stream of [child.stdout, child.stderr]) stream?.once("close", countDown);
  const release = endWithParent(send);

  return new Promise<Ending>((resolve, reject) => {
    child.once("error", reject);
    child.once("close", (exitCode, signal) =>
      resolve({ exitCode, signal, timedOut, aborted, ...(notes && { notes }) }),
    );
  }).finally(() => {
    // Members that ignore SIGTERM may have let go of the pipes.
    if (stopping) send("SIGKILL");
    for (const timer of timers) clearTimeout(timer);
    for (const signal of signals) signal.removeEventListener("abort", abort);
    release();
  });
}
