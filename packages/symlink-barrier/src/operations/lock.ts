import type { Server } from "node:net";
import { hasCode } from "@asw/core/files";
import { Mutex } from "async-mutex";
import { ioError } from "../base/errors.js";

const LOCK_TIMEOUT_MS = 30_000;

/** One for each file that is being changed, over all roots of this process. */
const mutexes = new Map<string, Mutex>();

/** Runs changes to one real path one at a time: within this process everywhere, and between processes on Linux. */
export async function withFileLock(real: string, change: () => Promise<void>): Promise<void> {
  const mutex = mutexes.get(real) ?? new Mutex();
  mutexes.set(real, mutex);
  const release = await mutex.acquire();
  let lock: Server | undefined;
  try {
    if (process.platform === "linux") lock = await lockAcrossProcesses(real);
    await change();
  } finally {
    lock?.close();
    release();
    if (!mutex.isLocked()) mutexes.delete(real);
  }
}

/** A name in the abstract socket namespace leaves no file in the user's tree, and is freed when its holder dies. */
async function lockAcrossProcesses(real: string): Promise<Server | undefined> {
  const [{ createServer }, { hash }] = await Promise.all([import("node:net"), import("node:crypto")]);
  // Filled to the full length of an address, since Node versions pad a shorter one differently.
  const path = `\0asw-edit-${hash("sha256", real)}`.padEnd(108, "-");
  const deadline = performance.now() + LOCK_TIMEOUT_MS;
  while (performance.now() < deadline) {
    const server = createServer((socket) => socket.destroy());
    const error = await new Promise((settle) => {
      server.on("error", settle).listen({ path, exclusive: true }, () => settle(undefined));
    });
    if (!error) return server;
    // Where sockets are forbidden, the comparison before each update still stands.
    if (!hasCode(error, "EADDRINUSE")) return undefined;
    await new Promise((wake) => setTimeout(wake, 1 + Math.random() * 8));
  }
  throw ioError("EBUSY", "open", real);
}
