import { type AgentSafeWorkspace, createTools } from "@asw/workspace";
import { type StructuredTool, tool } from "langchain";

export function guardedTools(ws: AgentSafeWorkspace): StructuredTool[] {
  return createTools(ws, { exec: true }).map(({ name, description, inputSchema: schema, handler }) =>
    tool((input, { signal }) => handler(input, signal && { signal }), { name, description, schema }),
  );
}
