import type { ToolCall } from "../model/api.js";
import { type Agent, call, MADE_UP_KEY, mcpServer, type Start } from "./agent.js";

export const codex: Agent = {
  name: "codex",
  // The second flag stands in for approving the hook through /hooks.
  noPrompts: ["--dangerously-bypass-approvals-and-sandbox", "--dangerously-bypass-hook-trust"],
  prepare(scene, { url, prompt, mcp }): Start {
    const { command, args } = mcpServer(scene);
    const settings = [
      'model_provider="scripted"',
      `model_providers.scripted={name="scripted",base_url="${url}/v1",env_key="MODEL_KEY",wire_api="responses"}`,
      "features={plugins=false,apps=false,daemon_auto_start=false,daemon_updates=false}",
      "check_for_update_on_startup=false",
      "analytics.enabled=false",
      ...(mcp
        ? [`mcp_servers.asw={command="${command}",args=${JSON.stringify(args)},required=true,startup_timeout_sec=120}`]
        : []),
    ];
    return { args: ["exec", ...settings.flatMap((each) => ["-c", each]), prompt], env: { MODEL_KEY: MADE_UP_KEY } };
  },
  // On a busy machine a command outlasts the usual wait, and the next would then start beside it.
  shell: (id, cmd) => fromScript(id, "exec_command", { cmd, yield_time_ms: 30_000 }),
  read: (id, path) => codex.shell(id, `cat '${path}'`),
  write: (id, path, line) => patch(id, `*** Add File: ${path}\n+${line}`),
  edit: (id, path, oldLine, newLine) => patch(id, `*** Update File: ${path}\n@@\n-${oldLine}\n+${newLine}`),
  search: (id, pattern) => codex.shell(id, `grep -rn ${pattern} .`),
  readThroughMcp: (id, path) => fromScript(id, "mcp__asw__read_text_file", { path }),
  delegate: [
    call("delegate", "spawn_agent", { task_name: "help", message: "SCRIPT:sub", fork_turns: "none" }),
    call("wait", "wait_agent", { timeout_ms: 200_000 }),
  ].map((each) => ({ ...each, namespace: "collaboration" })),
};

/** Codex's model writes JavaScript that calls the tools. */
export function script(id: string, code: string): ToolCall {
  return call(id, "exec", `// @exec: {"yield_time_ms": 120000}\n${code}`);
}

export function fromScript(id: string, tool: string, input: unknown): ToolCall {
  return script(id, `text(await tools.${tool}(${JSON.stringify(input)}))`);
}

function patch(id: string, body: string): ToolCall {
  return fromScript(id, "apply_patch", `*** Begin Patch\n${body}\n*** End Patch\n`);
}
