import { parseArgs } from "node:util";
import { PRESETS, type ProjectOptions } from "../settings/project-options.js";
import { type BuildersWorkspace, readWorkspace } from "./builders-workspace.js";

export interface HookOptions extends ProjectOptions {
  host: string | undefined;
  /** The project's folder, for a host that does not name one. */
  project: string | undefined;
  /** The file that lists the projects to guard. Without it, every folder is guarded. */
  projects: string | undefined;
  /** Set under the Claude Agent SDK. */
  workspace?: BuildersWorkspace;
  /** A line that Claude Code has handed to its shell prefix, to be run in place of answering a call. */
  shellLine: string | undefined;
  /** The record of a ticket whose command's output comes on standard input, in place of a call. */
  filter: string | undefined;
  /** The record of a ticket whose confinement is to be planned again. */
  replan: string | undefined;
  deadlineMs: number;
  alwaysReply: boolean;
}

export const DEFAULT_DEADLINE_MS = 8_000;
const MAX_DEADLINE_MS = 600_000;

const OPTIONS = {
  root: { type: "string" },
  policy: { type: "string" },
  preset: { type: "string" },
  confine: { type: "boolean" },
  json: { type: "boolean" },
  project: { type: "string" },
  projects: { type: "string" },
  workspace: { type: "string" },
  "shell-line": { type: "string" },
  filter: { type: "string" },
  replan: { type: "string" },
  deadline: { type: "string" },
  "always-reply": { type: "boolean" },
  // Does nothing. Hook lines that version 0.1 installed carry it.
  resident: { type: "boolean" },
} as const;

/** Whether these arguments run the hook, rather than another command or the hook's help. */
export function isHookCall(args: string[]): boolean {
  if (args.includes("--help") || args.includes("-h")) return false;
  return parseArgs({ args, options: OPTIONS, strict: false }).positionals[0] === "hook";
}

export function parseHookArguments(args: string[]): HookOptions {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  const [, host, extra] = positionals;
  if (extra !== undefined) throw new Error(`Expected nothing after the host, got ${extra}.`);
  const preset = PRESETS.find((name) => name === values.preset);
  if (preset !== values.preset) throw new Error(`Expected --preset ${PRESETS.join(", ")}, got ${values.preset}.`);
  const deadlineMs = Number(values.deadline ?? DEFAULT_DEADLINE_MS);
  if (!(deadlineMs >= 1 && deadlineMs <= MAX_DEADLINE_MS)) {
    throw new Error(`Expected --deadline in milliseconds, 1 to ${MAX_DEADLINE_MS}, got ${values.deadline}.`);
  }
  const {
    root,
    policy,
    project,
    projects,
    filter,
    replan,
    "shell-line": shellLine,
    "always-reply": alwaysReply = false,
  } = values;
  const workspace = values.workspace === undefined ? undefined : readWorkspace(values.workspace);
  return {
    host,
    root,
    policy,
    preset,
    project,
    projects,
    workspace,
    shellLine,
    filter,
    replan,
    deadlineMs,
    alwaysReply,
  };
}
