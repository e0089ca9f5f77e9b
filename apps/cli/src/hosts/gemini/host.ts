// After docs/hooks/reference.md in google-gemini/gemini-cli.

import { homedir } from "node:os";
import { join } from "node:path";
import type { Fields } from "../fields.js";
import { byRewriting } from "../hand-over.js";
import type { FinishedCall, Host } from "../host.js";
import { additionalContext, exitCodeIn, folderFromEnv, resultAsReason, systemMessage } from "../shared.js";
import { isHeadless } from "./headless.js";
import { rewritePath } from "./paths.js";
import { HARMLESS_TOOLS, TOOLS } from "./tools.js";

export const gemini: Host = {
  name: "gemini",
  title: "Gemini CLI",
  events: { BeforeTool: { when: "before" }, AfterTool: { when: "after" }, BeforeAgent: { when: "prompt" } },
  canAsk: async () => !(await isHeadless()),
  tools: TOOLS,
  harmlessTools: HARMLESS_TOOLS,
  rewritePath,
  // By now Gemini has put each file into the prompt, under a line that names it.
  mentions: (payload) =>
    Array.from(payload.text("prompt").matchAll(/^Content from @(.+):$/gm), ([, path = ""]) => path),
  projects: () => folderFromEnv("GEMINI_PROJECT_DIR"),
  // The question that Gemini puts to the person shows `systemMessage`, not `reason`.
  objection: (decision, reason) => ({ decision, reason, ...(decision === "ask" && systemMessage(reason)) }),
  handOver: (payload) =>
    byRewriting(gemini, payload, {
      form: "exit",
      reply: (tool_input) => ({ hookSpecificOutput: { hookEventName: "BeforeTool", tool_input } }),
    }),
  notice: systemMessage,
  finished,
  amend: ({ result, note }) =>
    result === undefined
      ? additionalContext("AfterTool", note)
      : { decision: "deny", reason: resultAsReason(result, note) },
  home: () => join(process.env.GEMINI_CLI_HOME || homedir(), ".gemini"),
  ownFiles: {
    // tmp/bin holds programs that Gemini runs.
    writable: /^(tmp\/(?!bin(\/|$))[^/]+|GEMINI\.md)(\/|$)/i,
    readable: /^(skills|commands|agents|extensions)(\/|$)/,
  },
};

function finished(payload: Fields): FinishedCall {
  const response = payload.values.tool_response;
  if (typeof response !== "object" || response === null) return { result: response };
  // `returnDisplay` goes to the person, not to the model.
  const { llmContent, error } = payload.object("tool_response").values;
  if (error) return { result: { llmContent, error }, ok: false };
  const isCommand = payload.optional("tool_name") === "run_shell_command";
  const exitCode = isCommand
    ? exitCodeIn(llmContent, /\nExit Code: (\d+)(\n[A-Z][\w ]+: .*)*(\n<\/\w+>)?$/)
    : undefined;
  return { result: llmContent ?? response, ok: !exitCode, exitCode };
}
