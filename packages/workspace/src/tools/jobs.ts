import { setTimeout } from "node:timers/promises";
import { show } from "@asw/core";
import { messageOf } from "@asw/core/files";
import { ClippedText } from "@asw/core/processes";
import { z } from "zod";
import { start } from "../operations/processes/job.js";
import type { Job } from "../operations/processes/types.js";
import { AgentSafeWorkspace } from "../session/workspace.js";
import { failure } from "../text/errors.js";
import { describeEnding, foreseeCommandTool, RUNS_COMMANDS } from "./command.js";
import { meantPath, pathInput } from "./paths.js";
import { type AgentTool, defineTool, MAX_RESULT_LENGTH, type ToolOptions } from "./tool.js";

const POLL_MS = 50;
/** With no text to wait for, output counts as complete after a pause this long. */
const QUIET_MS = 300;
const WAIT_MS = 2_000;
const WAIT_FOR_TEXT_MS = 30_000;
const MAX_WAIT_MS = 600_000;

interface Watched {
  job: Job;
  /** Set once the job has ended. */
  ending?: string;
}

interface Waiting {
  waitFor?: string;
  waitMs?: number;
}

export function jobTools(ws: AgentSafeWorkspace): AgentTool[] {
  const jobs = new Map<string, Watched>();
  const id = z.string().describe("The id that start_job gave");
  const waiting = {
    waitFor: z.string().optional().describe('Wait until the new output holds this text, such as "listening"'),
    waitMs: z
      .number()
      .min(0)
      .max(MAX_WAIT_MS)
      .optional()
      .describe("The longest wait. Default: 2 s, or 30 s with waitFor"),
  };
  return [
    defineTool({
      name: "start_job",
      description:
        "Start a server, a watcher or another long command in the background, and give its id and first output. " +
        "It is judged like run_command. Do not add an &.",
      input: {
        command: z.string().describe("The command line"),
        cwd: pathInput("Where to run it").optional(),
        ...waiting,
      },
      changes: RUNS_COMMANDS,
      foresee: (input) => foreseeCommandTool(ws, input),
      run: async (input, options) => {
        const cwd = input.cwd ? await meantPath(ws, input.cwd) : undefined;
        return whileCallLasts(options.signal, async (signal) => {
          const watched = watch(
            await start(AgentSafeWorkspace.stateOf(ws), input.command, {
              cwd,
              signal,
              maxOutputBytes: MAX_RESULT_LENGTH,
            }),
          );
          jobs.set(watched.job.id, watched);
          return report(watched, input, options);
        });
      },
    }),
    defineTool({
      name: "read_job",
      description: "Give a job's new output, and say whether it still runs.",
      input: { id, ...waiting },
      run: (input, options) => report(find(jobs, input.id), input, options),
    }),
    defineTool({
      name: "write_job",
      description: "Send text to a job's standard input, such as the answer to a prompt, and give its new output.",
      input: { id, text: z.string().describe("End it with a newline to press Enter"), ...waiting },
      changes: RUNS_COMMANDS,
      run: async (input, options) => {
        const watched = find(jobs, input.id);
        await watched.job.write(input.text);
        return report(watched, input, options);
      },
    }),
    defineTool({
      name: "stop_job",
      description: "End a job and all that it started, and give its last output.",
      input: { id },
      changes: { destructiveHint: false, idempotentHint: true },
      run: async (input, options) => {
        const watched = find(jobs, input.id);
        await watched.job.stop();
        return report(watched, {}, options);
      },
    }),
  ];
}

/** A job is stopped if the call that starts it is cancelled, since nobody learns its id. Later, that signal is void. */
async function whileCallLasts<T>(call: AbortSignal | undefined, work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const canceller = new AbortController();
  const cancel = (): void => canceller.abort(call?.reason);
  call?.throwIfAborted();
  call?.addEventListener("abort", cancel);
  return work(canceller.signal).finally(() => call?.removeEventListener("abort", cancel));
}

function watch(job: Job): Watched {
  const watched: Watched = { job };
  const end = (ending: string): void => {
    watched.ending = ending;
  };
  job.result.then(
    (result) => end(describeEnding(result)),
    (error: unknown) => end(`[failed: ${messageOf(error)}]`),
  );
  return watched;
}

function find(jobs: ReadonlyMap<string, Watched>, id: string): Watched {
  const watched = jobs.get(id);
  if (watched) return watched;
  const running = [...jobs].flatMap(([known, { ending }]) => (ending ? [] : known));
  throw failure("ESRCH", `There is no job ${show(id)}. Running jobs: ${running.join(", ") || "none"}.`);
}

/** Collects output until the job ends, prints the awaited text or pauses, or the time is up. */
async function report(watched: Watched, { waitFor, waitMs }: Waiting, options: ToolOptions): Promise<string> {
  const deadline = performance.now() + (waitMs ?? (waitFor ? WAIT_FOR_TEXT_MS : WAIT_MS));
  const output = new ClippedText(MAX_RESULT_LENGTH, true);
  let recent = "";
  let quietAt = Number.POSITIVE_INFINITY;
  for (;;) {
    const text = watched.job.read();
    output.add(text);
    if (text !== "") options.onOutput?.(text);
    if (text !== "") quietAt = performance.now() + QUIET_MS;
    recent = recent.slice(-(waitFor?.length ?? 1)) + text;
    const isReady = waitFor ? recent.includes(waitFor) : performance.now() >= quietAt;
    if (watched.ending || isReady || performance.now() >= deadline) {
      const missed = waitFor && !isReady ? ", and has not printed the awaited text" : "";
      const state = watched.ending ?? `[job ${watched.job.id} is running${missed}]`;
      return [output.toString().trimEnd(), state].filter(Boolean).join("\n");
    }
    await setTimeout(POLL_MS, undefined, { signal: options.signal });
  }
}
