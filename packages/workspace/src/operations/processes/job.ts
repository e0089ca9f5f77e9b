import { randomUUID } from "node:crypto";
import type { ExecOptions, ExecResult } from "@asw/command-policy";
import { MAX_OUTPUT_BYTES } from "@asw/command-policy/running";
import { ClippedText } from "@asw/core/processes";
import type { WorkspaceState } from "../state.js";
import { dispatch } from "./dispatch.js";
import type { RunningJob } from "./exec.js";
import { inputWriter } from "./job-input.js";
import type { Job } from "./types.js";

/** Judges a command as `exec` does, and resolves once it runs. */
export async function start(
  state: WorkspaceState,
  command: string | readonly string[],
  options: ExecOptions,
): Promise<Job> {
  const { secrets } = state.judge;
  const { timeoutMs = Number.POSITIVE_INFINITY, maxOutputBytes = MAX_OUTPUT_BYTES } = options;
  const stopper = new AbortController();
  const signal = options.signal ? AbortSignal.any([options.signal, stopper.signal]) : stopper.signal;
  let unread = new ClippedText(maxOutputBytes, true);
  const onOutput: ExecOptions["onOutput"] = (text, stream) => {
    unread.add(text);
    options.onOutput?.(text, stream);
  };

  let onJobStart = (_running: RunningJob): void => {};
  const started = new Promise<RunningJob>((resolve) => {
    onJobStart = resolve;
  });
  const result = dispatch(state, command, { ...options, timeoutMs, signal, onOutput }, { keepEnd: true, onJobStart });
  // A program that is missing has a result, but never a process.
  const running = await Promise.race([started, result.then(() => undefined)]);

  return {
    id: String(running?.pid ?? randomUUID()),
    result,
    read(): string {
      const text = unread.toString();
      unread = new ClippedText(maxOutputBytes, true);
      // A value may have become known since it was printed.
      secrets.learnChangedFiles();
      return secrets.redact(text);
    },
    write: inputWriter(state, running, result),
    async stop(): Promise<ExecResult> {
      stopper.abort();
      return result.finally(() => running?.tracked.end());
    },
  };
}
