import type { AgentSafeWorkspace } from "@asw/workspace";
import { guardedTools } from "@asw/workspace/vercel-ai";
import { type LanguageModel, ToolLoopAgent, type ToolSet } from "ai";

export function createCoder(ws: AgentSafeWorkspace, model: LanguageModel): ToolLoopAgent<never, ToolSet> {
  return new ToolLoopAgent({ model, tools: guardedTools(ws, { exec: true }) });
}
