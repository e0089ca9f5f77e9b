// After docs.github.com/en/copilot/reference/copilot-cli-reference/cli-hooks-reference.
// Copilot also runs the hooks in a project's Claude Code settings, with Claude's field names but its own arguments.

import { Fields } from "../fields.js";
import { byRewriting } from "../hand-over.js";
import type { FinishedCall, Host } from "../host.js";
import { exitCodeIn, homeFolder } from "../shared.js";
import { HARMLESS_TOOLS, TOOLS } from "./tools.js";

export const copilot: Host = {
  name: "copilot",
  title: "Copilot CLI",
  translate,
  recognises: ({ values }) =>
    typeof values.timestamp === "string" && values.tool_use_id === undefined && values.permission_mode === undefined,
  events: {
    PreToolUse: { when: "before" },
    PostToolUse: { when: "after" },
    PostToolUseFailure: { when: "after" },
    UserPromptSubmit: { when: "prompt" },
  },
  canAsk: () => true,
  tools: TOOLS,
  harmlessTools: HARMLESS_TOOLS,
  // Its `cwd` is the session's folder, which a command cannot move.
  projects: () => [],
  objection: (permissionDecision, permissionDecisionReason) => ({ permissionDecision, permissionDecisionReason }),
  handOver: (payload) =>
    byRewriting(copilot, payload, {
      form: "exit",
      asksApart: true,
      shell: ["bash", "--norc", "--noprofile"],
      reply: (modifiedArgs) => ({ modifiedArgs }),
    }),
  notice: () => ({}),
  finished,
  amend: ({ result, note }) => ({
    modifiedResult: result === undefined ? undefined : { resultType: "success", textResultForLlm: result },
    additionalContext: note,
  }),
  home: () => homeFolder(".copilot", "COPILOT_HOME"),
  ownFiles: {
    writable: /^session-state\/[^/]+\/(plan\.md|files|research)(\/|$)/,
    readable: /^(skills|agents|installed-plugins|session-state\/[^/]+\/checkpoints)(\/|$)/,
  },
};

/** Copilot's own input names no event, and gives a subagent a session of its own. */
function translate(payload: Fields): Record<string, unknown> {
  const { values } = payload;
  const input = payload.json("toolArgs", "tool_input");
  return {
    ...values,
    hook_event_name: values.hook_event_name ?? eventOf(values),
    session_id: payload.optional("parentAgentId", "parent_agent_id", "sessionId", "session_id"),
    agent_id: payload.optional("agentId", "agent_id"),
    tool_name: payload.optional("toolName", "tool_name"),
    // A patch comes as bare text.
    tool_input: typeof input === "string" ? { patch: input } : input,
  };
}

function eventOf({ toolName, tool_name, toolResult, error, prompt }: Fields["values"]): string {
  if (prompt !== undefined && (toolName ?? tool_name) === undefined) return "UserPromptSubmit";
  return toolResult ? "PostToolUse" : error ? "PostToolUseFailure" : "PreToolUse";
}

function finished(payload: Fields): FinishedCall {
  const response = payload.values.toolResult ?? payload.values.tool_result;
  if (response === undefined) return { ok: false, error: payload.optional("error") };
  const result = new Fields(response, "toolResult").optional("textResultForLlm", "text_result_for_llm");
  const exitCode = exitCodeIn(result, /<shellId: \S+ completed with exit code (\d+)>$/);
  const isCommand = /^(?:bash|powershell)$/i.test(payload.optional("tool_name") ?? "");
  return { result, ok: isCommand && exitCode === undefined ? undefined : !exitCode, exitCode };
}
