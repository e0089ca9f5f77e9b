// Keeps the hook's code loaded, and nothing else: the policy, the secrets and the log are read anew for every call.
// Any error ends the process. The caller then does the work itself, and reports the cause if it meets the same.
import { renameSync, rmSync, statSync, utimesSync } from "node:fs";
import { createServer, type Socket } from "node:net";
import { setImmediate } from "node:timers/promises";
import { entryAt } from "@asw/core/internal";
import { parseHookArguments } from "../arguments.js";
import { loadHookBundle } from "../code-cache.js";
import { Deadline } from "../deadline.js";
import { addressOf, identityOf, lastCallerFile } from "./address.js";
import { type Request, receiveRequest } from "./request.js";
import { keepLatestResidents } from "./residents.js";

const IDLE_MS = 10 * 60_000;
const LOOK_EVERY_MS = 1_000;

const args = process.argv.slice(2);
const identity = identityOf(args);
const address = addressOf(identity) ?? leave();
const respond = loadHookBundle().exports.responderFor(parseHookArguments(args));
// Calls take turns, since each sets the working folder.
let turns = Promise.resolve();

// Without a listener, this signal would open Node's debugger to any local process.
process.on("SIGUSR1", leave);
process.on("unhandledRejection", leave);
// An outcome that could not be logged is only a warning, and here nobody would see it.
process.on("warning", (warning: NodeJS.ErrnoException) => warning.code === "ASW_AUDIT" && leave());

// Under another name first, so that one rename replaces whatever a killed resident has left.
const staging = `${address}.${process.pid}`;
createServer(accept).listen(staging, () => {
  const { ino } = statSync(staging);
  renameSync(staging, address);
  rmSync(lastCallerFile(), { force: true });
  keepLatestResidents();
  process.chdir("/");
  setInterval(() => inTurn(() => leaveIfUnwanted(ino)), LOOK_EVERY_MS);
});

function accept(socket: Socket): void {
  socket.on("error", () => undefined);
  inTurn(() => serve(socket));
}

function inTurn(work: () => void | Promise<void>): void {
  turns = turns.then(work);
}

async function serve(socket: Socket): Promise<void> {
  socket.write(String(process.pid));
  const request = await receiveRequest(socket);
  socket.end(request?.identity === identity ? await answerTo(request) : "");
}

async function answerTo({ cwd, remainingMs, input }: Request): Promise<string> {
  const deadline = new Deadline(remainingMs, leave);
  utimesSync(address, new Date(), new Date());
  process.chdir(cwd);
  const { reply, warning } = await respond(input, deadline);
  // A working folder cannot be unmounted.
  process.chdir("/");
  deadline.cancel();
  // Node delivers a warning a moment after it is raised.
  await setImmediate();
  return JSON.stringify({ reply, warning });
}

/** The socket's time is that of the last call. Removing the socket is the way to stop a resident. */
function leaveIfUnwanted(ino: number): void {
  const socket = entryAt(address);
  if (socket?.ino !== ino) leave();
  if (Math.abs(Date.now() - socket.mtimeMs) < IDLE_MS) return;
  rmSync(address, { force: true });
  leave();
}

function leave(): never {
  process.exit();
}
