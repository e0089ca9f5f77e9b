// After learn.chatgpt.com/docs/hooks.
import { byRewriting, personsShell } from "../hand-over.js";
import type { Host } from "../host.js";
import { patchActions } from "../patch.js";
import {
  additionalContext,
  homeFolder,
  permissionDecision,
  quotedPlaceholders,
  resultAsReason,
  systemMessage,
} from "../shared.js";

export const codex: Host = {
  name: "codex",
  title: "Codex CLI",
  events: { PreToolUse: { when: "before" }, PostToolUse: { when: "after" }, UserPromptSubmit: { when: "prompt" } },
  // Codex takes an `ask` for a failed hook, and runs the call.
  canAsk: () => false,
  tools: {
    Bash: (input) => [{ kind: "exec", command: input.command("command"), cwd: input.optional("workdir") }],
    apply_patch: (input) => patchActions(input.text("command", "input", "patch")),
    view_image: (input) => [{ kind: "read", path: input.path("path") }],
  },
  harmlessTools: [
    // `exec` runs JavaScript that can reach nothing but the other tools.
    ...["exec", "wait", "sleep", "clock__curr_time", "update_plan", "web_search", "tool_search"],
    ...["request_user_input", "request_user_input_async", "send_message_to_user_async"],
    ...["spawn_agent", "wait_agent", "interrupt_agent", "followup_task", "send_message"],
    ...["list_agents", "list_agent_models", "list_mcp_resources", "list_mcp_resource_templates", "read_mcp_resource"],
  ],
  projects: () => [],
  startsHookInProject: true,
  objection: permissionDecision,
  // This "allow" only lets the rewrite count. Codex still applies the person's rules, and its sandbox, to the new line.
  handOver: (payload) =>
    byRewriting(codex, payload, {
      form: "exec",
      redacts: true,
      shell: [personsShell()],
      reply: (updatedInput) => ({
        hookSpecificOutput: { hookEventName: "PreToolUse", permissionDecision: "allow", updatedInput },
      }),
    }),
  notice: systemMessage,
  // Codex sends a command's output without its exit code, and calls no hook after any other tool that fails.
  finished: (payload) => ({
    result: payload.values.tool_response,
    redacted:
      payload.optional("tool_name") === "Bash" &&
      quotedPlaceholders(JSON.stringify(payload.values.tool_response ?? "")) !== "",
    ok: payload.optional("tool_name") === "Bash" ? undefined : true,
  }),
  amend: ({ result, note }) =>
    result === undefined
      ? additionalContext("PostToolUse", note)
      : { decision: "block", reason: resultAsReason(result, note) },
  home: () => homeFolder(".codex", "CODEX_HOME"),
  ownFiles: {
    writable: /^(memories|plans|AGENTS\.md)(\/|$)/,
    readable: /^(skills|prompts|plugins)(\/|$)/,
    temp: /^hook_outputs\//,
  },
};
