import { ClippedText } from "./clipped-text.js";
import { Output } from "./output.js";
import { type Child, connect, spawnProcess } from "./spawn.js";
import { type Ending, signalChild, supervise } from "./supervise.js";
import { ownTurn } from "./turns.js";
import type { ExecOptions, ExecResult, Launch, OutputFilter, OutputStream, StartedProcess } from "./types.js";

const STREAMS = ["stdout", "stderr"] as const;
/** How long a prompt or a progress dot waits for the rest of its line. */
const FLUSH_MS = 50;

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
  /** Past the cap, keeps the end of a stream as well as its start. */
  keepEnd?: boolean;
  /** Makes the filter for one stream. */
  filter?: () => OutputFilter;
  /** Keeps standard input open, where no `input` is given. */
  interactive?: boolean;
  onStart?: (started: StartedProcess) => void;
}

/** Starts one process and collects its result. */
export async function runProcess(launch: Launch, options: ProcessOptions): Promise<ExecResult> {
  await ownTurn();
  const { signal, timeoutMs, input } = options;
  signal?.throwIfAborted();
  const outputs = { stdout: outputFor("stdout", options), stderr: outputFor("stderr", options) };
  const listenerFailure = new AbortController();
  const started = performance.now();

  let ending: Ending;
  try {
    const stdin = input === undefined && !options.interactive ? "ignore" : "pipe";
    const child = spawnProcess(launch, stdin);
    connect(child, launch, input);
    for (const name of STREAMS) collect(child[name], outputs[name], listenerFailure);
    const signals = signal ? [signal, listenerFailure.signal] : [listenerFailure.signal];
    const ended = supervise(child, { timeoutMs, signals, group: launch.group });
    const send = (name: NodeJS.Signals): void => signalChild(child, launch.group, name);
    if (child.pid !== undefined) options.onStart?.({ pid: child.pid, stdin: child.stdin, signal: send });
    ending = await ended;
  } catch (error) {
    const failure = START_FAILURES[(error as NodeJS.ErrnoException).code ?? ""];
    if (!failure) throw error;
    outputs.stderr.write(Buffer.from(`${launch.argv[0]}: ${failure[1]}\n`));
    ending = { exitCode: failure[0], signal: null, timedOut: false, aborted: false };
  }

  listenerFailure.signal.throwIfAborted();
  const { stdout, stderr } = outputs;
  stdout.end();
  stderr.end();
  return {
    ...ending,
    stdout: stdout.kept.toString(),
    stderr: stderr.kept.toString(),
    truncated: stdout.kept.isClipped || stderr.kept.isClipped,
    durationMs: Math.round(performance.now() - started),
  };
}

export function outputFor(stream: OutputStream, options: ProcessOptions): Output {
  const { maxOutputBytes, keepEnd, filter, onOutput } = options;
  return new Output(
    new ClippedText(maxOutputBytes, keepEnd),
    filter?.(),
    onOutput && ((text) => onOutput(text, stream)),
  );
}

function collect(stream: Child["stdout"], output: Output, failure: AbortController): void {
  let timer: NodeJS.Timeout | undefined;
  // An error thrown from an event or a timer would crash the host.
  const guarded = (step: () => void): void => {
    try {
      if (!failure.signal.aborted) step();
    } catch (error) {
      failure.abort(error);
    }
  };
  const flush = (): void => {
    timer = undefined;
    guarded(() => output.flush());
  };
  stream?.on("data", (chunk: Buffer) => {
    guarded(() => output.write(chunk));
    timer ??= setTimeout(flush, FLUSH_MS);
  });
  stream?.once("close", () => clearTimeout(timer));
}
