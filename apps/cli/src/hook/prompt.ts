import type { Deadline } from "@asw/core/processes";
import type { Answer } from "./answer.js";
import type { HookOptions } from "./arguments.js";
import { judgePrompt } from "./before-call.js";
import { findGuardedProject, openGate } from "./guarded-project.js";
import { type HookInput, originOf } from "./input.js";
import { dropWaitingTickets } from "./launch/skills.js";

/** Gemini appends the files that a prompt mentions. */
const ATTACHMENTS = /\s*--- Content from referenced files ---.*/s;

/** Judges a prompt's attachments, and starts a turn in the history if the prompt goes ahead. */
export async function takePrompt(input: HookInput, options: HookOptions, deadline: Deadline): Promise<Answer> {
  // The prompt may start a skill.
  if (input.host.name === "claude") dropWaitingTickets(input);
  const answer = await judgePrompt(input, options, deadline);
  const isRefused = Object.keys(answer.reply).length > 0;
  // A subagent's prompt is not the person's. And a turn without its words is no reason to hold a prompt back.
  if (!isRefused && originOf(input).agent === undefined) await deadline.wait(beginTurn(input, options)).catch(() => {});
  return answer;
}

async function beginTurn(input: HookInput, options: HookOptions): Promise<void> {
  if (options.workspace) return;
  const project = await findGuardedProject(input, options);
  const prompt = input.payload.optional("prompt")?.replace(ATTACHMENTS, "") ?? "";
  if (project) await openGate(input, project, options).beginTurn(prompt);
}
