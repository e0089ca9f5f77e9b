import { EXIT, messageOf } from "../exit.js";
import { harmlessLines } from "../output/harmless.js";
import { type HookOptions, parseHookArguments } from "./arguments.js";
import { loadHookBundle } from "./code-cache.js";
import { Deadline } from "./deadline.js";
import { askResident } from "./resident/client.js";
import type { Responder } from "./respond.js";
import { readInput, writeDiagnostic, writeReply } from "./stdio.js";

/** Answers one hook call, and ends the process. */
export async function runHook(args: string[]): Promise<never> {
  // Until the hook has answered, any way out blocks the call.
  process.exitCode = EXIT.misuse;
  try {
    const options = parseHookArguments(args);
    const deadline = new Deadline(options.deadlineMs, block);
    const respond = options.resident ? residentFirst(args, options) : inThisProcess(options);
    const { reply, warning } = await respond(await readInput(), deadline);
    if (warning) writeDiagnostic(warning);
    if (options.alwaysReply || Object.keys(reply).length > 0) await writeReply(reply);
  } catch (error) {
    block(error);
  }
  process.exit(EXIT.ok);
}

function residentFirst(args: string[], options: HookOptions): Responder {
  return async (input, deadline) => askResident(args, input, deadline) ?? inThisProcess(options)(input, deadline);
}

function inThisProcess(options: HookOptions): Responder {
  // A call runs some hundred regexes a few times each, so V8's effort to make them fast costs more than it saves.
  const bundle = loadHookBundle("--no-regexp-peephole-optimization --regexp-tier-up-ticks=200");
  const respond = bundle.exports.responderFor(options);
  return async (input, deadline) => {
    const outcome = await respond(input, deadline);
    if (outcome.path) bundle.saveCache(outcome.path);
    return outcome;
  };
}

/** Exit code 2 with text on standard error is the one refusal that every host honours, for every event. */
function block(error: unknown): never {
  writeDiagnostic(`asw blocked this call because it could not judge it. ${harmlessLines(messageOf(error))}`);
  process.exit(EXIT.misuse);
}
