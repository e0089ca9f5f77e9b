const FATAL_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

type Send = (signal: NodeJS.Signals) => void;

const running: Set<Send> = /* @__PURE__ */ new Set();

/** Signals every process of a group, and tells whether there was one. Windows has no groups. */
export function signalGroup(leader: number, signal: NodeJS.Signals): boolean {
  try {
    return process.kill(process.platform === "win32" ? leader : -leader, signal);
  } catch {
    return false;
  }
}

/**
 * Has a command end with this process, until the returned function is called. In a group of its own, it would
 * otherwise not even get the terminal's Ctrl-C.
 */
export function endWithParent(send: Send): () => void {
  if (running.size === 0) {
    process.on("exit", killAll);
    for (const signal of FATAL_SIGNALS) process.prependListener(signal, passOn);
  }
  running.add(send);
  return () => {
    running.delete(send);
    if (running.size > 0) return;
    process.off("exit", killAll);
    for (const signal of FATAL_SIGNALS) process.off(signal, passOn);
  };
}

/** Latest first, so that what tidies up after a command runs once that is killed. */
function killAll(): void {
  for (const send of [...running].reverse()) send("SIGKILL");
}

/** Steps aside first, so that the signal does to this process just what it would have done without us. */
function passOn(signal: NodeJS.Signals): void {
  process.off(signal, passOn);
  if (process.listenerCount(signal) > 0) {
    for (const send of running) send(signal);
    return;
  }
  killAll();
  process.kill(process.pid, signal);
}
