import { messageOf } from "@asw/core/files";
import { EXIT } from "../output/exit.js";
import { harmlessLines } from "../output/harmless.js";
import { type HookOptions, parseHookArguments } from "./arguments.js";
import { loadHookBundle } from "./code-cache.js";
import { deadlineIn } from "./deadline.js";
import { readInput, writeDiagnostic, writeOutput } from "./stdio.js";

/** Answers one hook call, and ends the process. */
export async function runHook(args: string[]): Promise<never> {
  // Until the hook has answered, any way out blocks the call.
  process.exitCode = EXIT.misuse;
  try {
    const options = parseHookArguments(args);
    const given = options.shellLine ?? options.filter ?? options.replan;
    process.exit(await (given === undefined ? answerCall(options) : workOnCommand(options, given)));
  } catch (error) {
    // Exit code 2 with text on standard error is the one refusal that every host honours, for every event.
    writeDiagnostic(`asw blocked this call because it could not judge it. ${harmlessLines(messageOf(error))}`);
    process.exit(EXIT.misuse);
  }
}

async function answerCall(options: HookOptions): Promise<number> {
  const deadline = deadlineIn(options.deadlineMs);
  const input = await deadline.wait(readInput());
  const bundle = loadHookBundle(input.includes('"command"') ? "commands" : "files", options.workspace?.gate.stateDir);
  const { reply, warning, kind } = await bundle.exports.respond(input, options, deadline);
  if (warning) writeDiagnostic(warning);
  if (options.alwaysReply || Object.keys(reply).length > 0) await writeOutput(`${JSON.stringify(reply)}\n`);
  if (kind) await bundle.saveCache(kind);
  return EXIT.ok;
}

/** `given` is a shell line, or else the record of a ticket. Resolves with the exit code. */
async function workOnCommand(options: HookOptions, given: string): Promise<number> {
  const { exports, saveCache } = loadHookBundle("shell", options.workspace?.gate.stateDir);
  const ofTicket = options.filter === undefined ? exports.planAgain : exports.filterOutput;
  const { exitCode, kind } = await (options.shellLine === undefined ? ofTicket : exports.runShellLine)(given, options);
  if (kind) await saveCache(kind);
  return exitCode;
}
