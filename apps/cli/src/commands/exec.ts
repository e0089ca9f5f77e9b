import { constants } from "node:os";
import { buffer } from "node:stream/consumers";
import { absolute, messageOf } from "@asw/core/files";
import { type ExecResult, PolicyError } from "@asw/workspace";
import { type Command, InvalidArgumentError } from "commander";
import { EXIT } from "../output/exit.js";
import { harmlessLines } from "../output/harmless.js";
import { printError, printJson, warn } from "../output/print.js";
import { askAtTerminal, hasTerminal } from "./ask.js";
import { commandOf } from "./command-words.js";
import { openWorkspace, workingFolder } from "./open.js";
import { commonOptions } from "./options.js";

interface ExecFlags {
  cwd?: string;
  timeout?: number;
  stdin?: boolean;
}

/** As timeout(1). */
const TIMED_OUT = 124;
const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

const EXAMPLES = `
Examples:
  asw exec 'npm test 2>&1 | tail -20'
  asw exec --confine -- python3 -c 'print(1)'

Exit code: the command's own; 1 if it is denied or declined; 3 if it needs approval and there is no terminal;
124 after --timeout; 2 misuse.`;

export function registerExec(program: Command): void {
  program
    .command("exec")
    .summary("run a command under the policy")
    .description("Judges and logs a command, asks at the terminal if need be, and runs it with its output redacted.")
    .argument("<command...>", "a shell line in quotes, or a program and its arguments after --")
    .option("--cwd <dir>", "the folder to run it in")
    .option("--timeout <seconds>", "end it after this long (default: no limit)", parseSeconds)
    .option("--stdin", "read standard input to its end and hand it to the command, which otherwise gets none")
    .addHelpText("after", EXAMPLES)
    .action(exec);
}

async function exec(words: string[], flags: ExecFlags, command: Command): Promise<void> {
  const { json } = commonOptions(command);
  const input = flags.stdin ? await buffer(process.stdin) : undefined;
  const canAsk = hasTerminal() && !flags.stdin;
  const workspace = await openWorkspace(command, {
    actor: "asw exec",
    onAsk: canAsk ? askAtTerminal : undefined,
    // The events are on record all the same, and a script that calls us needs the command's own exit code.
    audit: { onSigningError: (error) => warn(`The log was not signed. ${messageOf(error)}`) },
  });
  // The command has a process group of its own, which the terminal's Ctrl-C does not reach.
  const stop = new AbortController();
  for (const signal of STOP_SIGNALS) process.on(signal, () => stop.abort(new Error(`Stopped by ${signal}.`)));
  try {
    const result = await workspace.exec(commandOf(words), {
      cwd: absolute(workingFolder(workspace.root), flags.cwd ?? ""),
      timeoutMs: (flags.timeout ?? Infinity) * 1000,
      signal: stop.signal,
      input,
      onOutput: json ? undefined : (text, stream) => process[stream].write(text),
    });
    if (json) printJson(result);
    else printEnding(result, flags);
    process.exitCode = exitCodeOf(result);
  } catch (error) {
    if (!(error instanceof PolicyError)) throw error;
    const { verdict, rule } = error.decision;
    if (json) printJson(error.decision);
    else printError(`Not run [${rule}]: ${error.message}`);
    process.exitCode = verdict === "ask" && !canAsk ? EXIT.ask : EXIT.refused;
  } finally {
    await workspace.close();
  }
}

function printEnding({ notes = [], timedOut }: ExecResult, { timeout }: ExecFlags): void {
  for (const note of notes) process.stderr.write(`asw: note: ${harmlessLines(note, "  ")}\n`);
  if (timedOut) printError(`The command was ended after ${timeout} s.`);
}

function exitCodeOf({ timedOut, exitCode, signal }: ExecResult): number {
  if (timedOut) return TIMED_OUT;
  return exitCode ?? 128 + constants.signals[signal as NodeJS.Signals];
}

function parseSeconds(text: string): number {
  if (!(Number(text) > 0)) throw new InvalidArgumentError("Expected a number of seconds above 0.");
  return Number(text);
}
