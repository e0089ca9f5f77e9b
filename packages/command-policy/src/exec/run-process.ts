import { Output } from "./output.js";
import { connect, loadSpawn } from "./spawn.js";
import { type Ending, supervise } from "./supervise.js";
import type { ExecOptions, ExecResult, Launch, OutputFilter, OutputStream } from "./types.js";

const STREAMS = ["stdout", "stderr"] as const;

/** What bash answers for a program that it cannot start, so that a command ends alike with and without a shell. */
const START_FAILURES: Readonly<Record<string, readonly [exitCode: number, message: string]>> = {
  ENOENT: [127, "command not found"],
  EACCES: [126, "Permission denied"],
  ENOTDIR: [126, "Not a directory"],
  ELOOP: [126, "Too many levels of symbolic links"],
  ENAMETOOLONG: [126, "File name too long"],
  E2BIG: [126, "Argument list too long"],
};

export interface ProcessOptions extends Pick<ExecOptions, "signal" | "input" | "onOutput"> {
  timeoutMs: number;
  maxOutputBytes: number;
  filter?: () => OutputFilter;
}

/** Starts one process and collects its result. */
export async function runProcess(launch: Launch, options: ProcessOptions): Promise<ExecResult> {
  const spawn = await loadSpawn();
  const { signal, timeoutMs, input } = options;
  signal?.throwIfAborted();
  const outputs = { stdout: outputFor("stdout", options), stderr: outputFor("stderr", options) };
  const listenerFailure = new AbortController();
  const started = performance.now();

  let ending: Ending;
  try {
    const stdin = input === undefined ? "ignore" : "pipe";
    const child = launch.takeStarted?.(stdin) ?? spawn(launch, stdin);
    connect(child, launch, input);
    for (const name of STREAMS) child[name]?.on("data", (chunk) => feed(outputs[name], chunk, listenerFailure));
    const signals = signal ? [signal, listenerFailure.signal] : [listenerFailure.signal];
    ending = await supervise(child, { timeoutMs, signals, group: launch.group });
  } catch (error) {
    const failure = START_FAILURES[(error as NodeJS.ErrnoException).code ?? ""];
    if (!failure) throw error;
    outputs.stderr.write(Buffer.from(`${launch.argv[0]}: ${failure[1]}\n`));
    ending = { exitCode: failure[0], signal: null, timedOut: false };
  }

  listenerFailure.signal.throwIfAborted();
  const { stdout, stderr } = outputs;
  stdout.end();
  stderr.end();
  return {
    ...ending,
    stdout: stdout.text,
    stderr: stderr.text,
    truncated: stdout.truncated || stderr.truncated,
    durationMs: Math.round(performance.now() - started),
  };
}

export function outputFor(stream: OutputStream, { maxOutputBytes, filter, onOutput }: ProcessOptions): Output {
  return new Output(maxOutputBytes, filter?.(), onOutput && ((text) => onOutput(text, stream)));
}

/** An error thrown from a stream's event would crash the host. */
function feed(output: Output, chunk: Buffer, failure: AbortController): void {
  try {
    if (!failure.signal.aborted) output.write(chunk);
  } catch (error) {
    failure.abort(error);
  }
}
