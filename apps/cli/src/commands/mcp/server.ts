import { messageOf } from "@asw/core/files";
import type { AgentTool, MediaContent } from "@asw/workspace";
import {
  type CallToolResult,
  CLIENT_CAPABILITIES_META_KEY,
  type ClientCapabilities,
  McpServer,
  type ServerContext,
} from "@modelcontextprotocol/server";
import { z } from "zod";
import manifest from "../../../package.json" with { type: "json" };
import type { Calls, ToolCall } from "./calls.js";

export function createServer(tools: readonly AgentTool[], calls: Calls): McpServer {
  const server = new McpServer({ name: "asw", title: "AgentSafeWorkspace", version: manifest.version });
  for (const tool of tools) {
    const { name, description, inputSchema, annotations } = tool;
    const settings = { title: titleOf(name), description, inputSchema, outputSchema: outputOf(name), annotations };
    server.registerTool(name, settings, (input, context) => {
      const run: ToolCall["run"] = (options) => tool.handler(input, options).then(result, failure);
      // No preset asks about a read, so those need no place to wait. Only reading a job takes long enough for progress.
      if (annotations.readOnlyHint && name !== "read_job") return run({ signal: context.mcpReq.signal });
      return calls.serve({ request: [name, input], canAsk: showsForms(server, context), run }, context.mcpReq);
    });
  }
  return server;
}

function result(value: string | MediaContent): CallToolResult {
  if (typeof value !== "string") return { content: [value], structuredContent: { content: [value] } };
  return { content: [{ type: "text", text: value }], structuredContent: { content: value } };
}

/** A tool error reaches the model, which a protocol error need not. */
function failure(error: unknown): CallToolResult {
  return { content: [{ type: "text", text: messageOf(error) }], isError: true };
}

function outputOf(name: string): z.ZodObject {
  if (name !== "read_media_file") return z.object({ content: z.string() });
  const media = z.object({ type: z.enum(["image", "audio"]), data: z.string(), mimeType: z.string() });
  const blob = z.object({ uri: z.string(), mimeType: z.string().optional(), blob: z.string() });
  return z.object({ content: z.array(z.union([media, z.object({ type: z.literal("resource"), resource: blob })])) });
}

function titleOf(name: string): string {
  return name.replaceAll("_", " ").replace(/\b\w/g, (letter) => letter.toUpperCase());
}

/** Since 2026-07-28 a client states what it can do with each request; before, once at the start. */
function showsForms(server: McpServer, { mcpReq }: ServerContext): boolean {
  const envelope: Record<string, unknown> = mcpReq.envelope ?? {};
  const stated = envelope[CLIENT_CAPABILITIES_META_KEY] as ClientCapabilities | undefined;
  const elicitation = (stated ?? server.server.getClientCapabilities())?.elicitation;
  return elicitation !== undefined && (elicitation.form !== undefined || elicitation.url === undefined);
}
