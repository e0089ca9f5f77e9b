import type { AgentSafeWorkspace } from "../session/workspace.js";
import { changeTools } from "./change.js";
import { commandTools } from "./command.js";
import { jobTools } from "./jobs.js";
import { listTools } from "./list.js";
import { readTools } from "./read.js";
import { searchTools } from "./search.js";
import type { AgentTool } from "./tool.js";

export type { AgentTool, MediaContent } from "./tool.js";

/** The tools of the reference MCP filesystem server, and `grep`. With `exec`, also those for commands and jobs. */
export function createTools(ws: AgentSafeWorkspace, { exec = false }: { exec?: boolean } = {}): AgentTool[] {
  return [
    ...readTools(ws),
    ...changeTools(ws),
    ...listTools(ws),
    ...searchTools(ws),
    ...(exec ? [...commandTools(ws), ...jobTools(ws)] : []),
  ];
}
