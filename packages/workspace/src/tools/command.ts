import type { ExecOptions, ExecResult } from "@asw/command-policy";
import { z } from "zod";
import type { Judgement } from "../judge/requests.js";
import { foreseeCommand } from "../operations/foresee.js";
import { dispatch } from "../operations/processes/dispatch.js";
import { LastingShell } from "../operations/processes/shell.js";
import { AgentSafeWorkspace } from "../session/workspace.js";
import { meantPath, pathInput } from "./paths.js";
import { type AgentTool, defineTool, MAX_RESULT_LENGTH } from "./tool.js";

const MAX_TIMEOUT_MS = 3_600_000;
export const RUNS_COMMANDS = { destructiveHint: true, idempotentHint: false, openWorldHint: true } as const;

export function commandTools(ws: AgentSafeWorkspace): AgentTool[] {
  const state = AgentSafeWorkspace.stateOf(ws);
  // A failure is usually reported last.
  const mode = { keepEnd: true };
  const shell = new LastingShell(state, mode);
  const command = z.string().describe("The command line");
  const timeoutMs = z.number().positive().max(MAX_TIMEOUT_MS).optional().describe("Default: ten minutes");
  const limits: ExecOptions = { maxOutputBytes: MAX_RESULT_LENGTH };
  return [
    defineTool({
      name: "run_command",
      description:
        "Run a bash command line and give its output and exit code. It is judged first, and may be refused or " +
        "wait for the user's approval. Each call starts a new shell, with no input. For a server, use start_job.",
      input: { command, cwd: pathInput("The directory to run it in").optional(), timeoutMs },
      changes: RUNS_COMMANDS,
      foresee: (input) => foreseeCommandTool(ws, input),
      run: async (input, options) => {
        const cwd = input.cwd ? await meantPath(ws, input.cwd) : undefined;
        const { timeoutMs } = input;
        return describe(await dispatch(state, input.command, { ...limits, ...options, cwd, timeoutMs }, mode));
      },
    }),
    defineTool({
      name: "run_in_shell",
      description:
        "Like run_command, but the directory and the exported variables last from one call of this tool to the " +
        "next, as after cd, export or activating a virtual environment. Functions and aliases do not last.",
      input: { command, timeoutMs },
      changes: RUNS_COMMANDS,
      foresee: (input) => shell.foresee(input.command),
      run: async (input, options) =>
        describe(await shell.exec(input.command, { ...limits, ...options, timeoutMs: input.timeoutMs })),
    }),
  ];
}

export async function foreseeCommandTool(
  ws: AgentSafeWorkspace,
  { command, cwd }: { command: string; cwd?: string },
): Promise<Judgement[]> {
  return foreseeCommand(AgentSafeWorkspace.stateOf(ws), command, await meantPath(ws, cwd || "."));
}

/** The last lines of a command's report: what asw did to it, and how it ended. */
export function describeEnding({ exitCode, signal, timedOut, notes = [] }: ExecResult): string {
  const ending = exitCode === null ? `[ended by ${signal}]` : `[exit code ${exitCode}]`;
  return [...notes.map((note) => `[note: ${note}]`), ...(timedOut ? ["[timed out]"] : []), ending].join("\n");
}

function describe(result: ExecResult): string {
  const { stdout, stderr } = result;
  const parts = [stdout.trimEnd(), stderr && `[stderr]\n${stderr.trimEnd()}`, describeEnding(result)];
  return parts.filter(Boolean).join("\n");
}
