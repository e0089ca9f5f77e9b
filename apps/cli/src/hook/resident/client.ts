import childProcess from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { attempt } from "@asw/core/internal";
import type { Answer } from "../answer.js";
import type { Deadline } from "../deadline.js";
import { addressOf, identityOf, lastCallerFile, residentsFolder } from "./address.js";
import { Connection } from "./connection.js";

/** The resident's answer. It only saves time, so whatever goes wrong, the caller is left to answer by itself. */
export function askResident(args: string[], input: Uint8Array, deadline: Deadline): Answer | undefined {
  let connection: Connection | undefined;
  try {
    const identity = identityOf(args);
    const address = addressOf(identity);
    if (address === undefined) return undefined;
    connection = new Connection(address);
    const turn = connection.awaitTurn();
    if (turn === "absent") startOnSecondCall(address, args);
    if (typeof turn === "string") return undefined;
    const header = { identity, cwd: process.cwd(), remainingMs: deadline.remainingMs, inputBytes: input.length };
    return JSON.parse(connection.exchange(header, input));
  } catch {
    return undefined;
  } finally {
    connection?.close();
  }
}

/** A host whose environment differs on every call would never come back. Nor is a start that failed tried again. */
function startOnSecondCall(address: string, args: string[]): void {
  const name = basename(address);
  const last = attempt(() => readFileSync(lastCallerFile(), "utf8"));
  if (last === `${name} started`) return;
  mkdirSync(residentsFolder(), { recursive: true, mode: 0o700 });
  writeFileSync(lastCallerFile(), last === name ? `${name} started` : name, { mode: 0o600 });
  if (last !== name) return;
  const words = [...process.execArgv, join(import.meta.dirname, "resident.js"), ...args];
  // A host waits for its hook's output to close, and may end the hook's process group.
  childProcess
    .spawn(process.execPath, words, { stdio: "ignore", detached: true })
    .on("error", () => undefined)
    .unref();
}
