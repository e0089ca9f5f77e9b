import { type CanUseTool, type Query, query } from "@anthropic-ai/claude-agent-sdk";
import { guardedOptions } from "@asw/cli/claude-agent-sdk";
import type { AgentSafeWorkspace } from "@asw/workspace";

export function runCoder(ws: AgentSafeWorkspace, prompt: string, canUseTool: CanUseTool): Query {
  return query({ prompt, options: guardedOptions(ws, { permissionMode: "acceptEdits", canUseTool }) });
}
