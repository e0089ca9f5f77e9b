import type { Deadline } from "@asw/core/processes";
import { claudeUnderSdk } from "../hosts/claude/under-sdk.js";
import { hostNamed } from "../hosts/index.js";
import { redactResult } from "./after-call.js";
import type { Answer } from "./answer.js";
import type { HookOptions } from "./arguments.js";
import { judgeCall } from "./before-call.js";
import { parseHookInput } from "./input.js";
import { takePrompt } from "./prompt.js";

const HANDLERS = { before: judgeCall, after: redactResult, prompt: takePrompt };

/** Turns a host's input into the answer. Rejects if it cannot answer. */
export async function respond(bytes: Uint8Array, options: HookOptions, deadline: Deadline): Promise<Answer> {
  const host = options.workspace ? claudeUnderSdk(options.workspace) : hostNamed(options.host);
  const input = parseHookInput(host, bytes);
  if (!input) return { reply: {} };
  const { when } = input.event;
  const answer = await HANDLERS[when](input, options, deadline);
  const consent = options.alwaysReply ? input.host.consent?.[when] : undefined;
  return { ...answer, reply: { ...consent, ...answer.reply } };
}
