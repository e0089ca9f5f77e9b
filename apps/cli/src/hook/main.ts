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
    const deadline = deadlineIn(options.deadlineMs);
    const bundle = loadHookBundle(options.workspace?.gate.stateDir);
    const command = workOnCommand(bundle.exports, options);
    if (command) {
      const exitCode = await command;
      await bundle.saveCache("shell");
      process.exit(exitCode);
    }
    const { reply, warning, kind } = await bundle.exports.respond(await deadline.wait(readInput()), options, deadline);
    if (warning) writeDiagnostic(warning);
    if (options.alwaysReply || Object.keys(reply).length > 0) await writeOutput(`${JSON.stringify(reply)}\n`);
    if (kind) await bundle.saveCache(kind);
  } catch (error) {
    // Exit code 2 with text on standard error is the one refusal that every host honours, for every event.
    writeDiagnostic(`asw blocked this call because it could not judge it. ${harmlessLines(messageOf(error))}`);
    process.exit(EXIT.misuse);
  }
  process.exit(EXIT.ok);
}

/** Undefined if the process is to answer a hook call. Otherwise it resolves with the exit code. */
function workOnCommand(bundle: typeof import("./bundle.js"), options: HookOptions): Promise<number> | undefined {
  const { shellLine, filter, replan } = options;
  if (shellLine !== undefined) return bundle.runShellLine(shellLine, options);
  if (filter !== undefined) return bundle.filterOutput(filter, options);
  return replan === undefined ? undefined : bundle.planAgain(replan, options);
}
