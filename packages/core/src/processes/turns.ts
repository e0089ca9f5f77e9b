import { setImmediate } from "node:timers/promises";

let lastTurn: Promise<void> | undefined;

/**
 * Resolves in a turn of the event loop that no other caller shares. Judging and spawning each block for a few
 * milliseconds, so hundreds of commands that start together would otherwise stall the host for seconds.
 */
export function ownTurn(): Promise<void> {
  lastTurn = lastTurn ? lastTurn.then(() => setImmediate()) : setImmediate();
  return lastTurn;
}
