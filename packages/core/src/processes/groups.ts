import { onExit } from "signal-exit";

/** What a terminal or a supervisor sends. A command in a group of its own would not get them. */
const PASSED_ON = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

type Send = (signal: NodeJS.Signals) => void;

const running: Set<Send> = /* @__PURE__ */ new Set();
let removeExitHandler: (() => void) | undefined;

/** Signals every process of a group, and tells whether there was one. Signal 0 only asks. Windows has no groups. */
export function signalGroup(leader: number, signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(process.platform === "win32" ? leader : -leader, signal);
  } catch {
    return false;
  }
}

/** Makes a command end with this process, until the returned function is called. */
export function endWithParent(send: Send): () => void {
  if (running.size === 0) {
    removeExitHandler = onExit(killAll);
    for (const signal of PASSED_ON) process.prependListener(signal, passOn);
  }
  running.add(send);
  return () => {
    if (!running.delete(send) || running.size > 0) return;
    removeExitHandler?.();
    for (const signal of PASSED_ON) process.off(signal, passOn);
  };
}

/** Latest first, so that a sandbox tidies up only after its command is killed. */
function killAll(): void {
  for (const send of [...running].reverse()) send("SIGKILL");
}

function passOn(signal: NodeJS.Signals): void {
  for (const send of running) send(signal);
  // signal-exit lets the signal end this process if it finds no other listener, so this one steps aside. It stays in
  // place of a `once` listener of the host, which has removed itself by the time signal-exit looks.
  const hostListensOnce = process.rawListeners(signal).some((listener) => "listener" in listener);
  if (!hostListensOnce) process.off(signal, passOn);
}
