import type { AgentSafeWorkspace } from "@asw/workspace";
import { guardedPatchTool, guardedShellTool, guardedTools } from "@asw/workspace/openai-agents";
import { Agent, type Model } from "@openai/agents";

export function createCoder(ws: AgentSafeWorkspace, model: Model | string): Agent {
  return new Agent({ name: "coder", model, tools: [guardedShellTool(ws), guardedPatchTool(ws), ...guardedTools(ws)] });
}
