import path from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { Client as OldClient } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport as OldTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { ElicitRequestSchema, ListRootsRequestSchema } from "@modelcontextprotocol/sdk/types.js";

export const ASW = path.join(import.meta.dirname, "../../../dist/asw.js");
export const GENERATIONS = ["SDK 1", "SDK 2", "SDK 2, protocol 2026-07-28"] as const;

export type Answer = { action: "accept" | "decline" | "cancel"; content?: Record<string, string | boolean> };

export interface Setup {
  generation?: (typeof GENERATIONS)[number];
  /** Without it, the client has no elicitation. */
  answer?: (message: string, form: { properties: object }) => Answer | Promise<Answer>;
  roots?: string[];
  env?: Record<string, string>;
}

const formOf = (params: object) => (params as { requestedSchema: { properties: object } }).requestedSchema;

/** Starts `node ...args` and connects a real client to it. */
export async function connect(args: string[], { generation = "SDK 2", answer, roots, env }: Setup = {}) {
  const info = { name: "test", version: "1.0.0" };
  const capabilities = { ...(answer && { elicitation: {} }), ...(roots && { roots: { listChanged: true } }) };
  const listRoots = () => ({ roots: (roots ?? []).map((root) => ({ uri: `file://${root}` })) });
  const launch = { command: process.execPath, args, env: { ...process.env, ...env } as never, stderr: "pipe" as const };
  const transport = generation === "SDK 1" ? new OldTransport(launch) : new StdioClientTransport(launch);
  let stderr = "";
  transport.stderr?.on("data", (chunk) => {
    stderr += chunk;
  });

  let client: Client | OldClient;
  if (generation === "SDK 1") {
    client = new OldClient(info, { capabilities });
    if (answer) client.setRequestHandler(ElicitRequestSchema, ({ params }) => answer(params.message, formOf(params)));
    if (roots) client.setRequestHandler(ListRootsRequestSchema, listRoots);
  } else {
    const mode = generation === "SDK 2" ? "legacy" : { pin: "2026-07-28" };
    client = new Client(info, { capabilities, versionNegotiation: { mode } });
    if (answer) client.setRequestHandler("elicitation/create", ({ params }) => answer(params.message, formOf(params)));
    if (roots) client.setRequestHandler("roots/list", listRoots);
  }
  await client.connect(transport as never);

  const callTool = (
    name: string,
    input: Record<string, unknown> = {},
    options?: { signal?: AbortSignal; onprogress?: (progress: { progress: number; message?: string }) => void },
  ) =>
    client instanceof OldClient
      ? client.callTool({ name, arguments: input }, undefined, options)
      : client.callTool({ name, arguments: input }, options);
  const call = async (...params: Parameters<typeof callTool>) => {
    const { content, isError } = await callTool(...params);
    return { text: (content as { text: string }[])[0]?.text ?? "", isError: isError === true };
  };
  return { client, callTool, call, stderr: () => stderr, close: () => client.close() };
}
