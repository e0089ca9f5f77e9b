import type { Readable } from "node:stream";
import { type CallToolResult, Client, ProtocolError, ProtocolErrorCode } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import type { Scene } from "../scene/scene.js";
import { absolute } from "./plain-files.js";
import { captureOutput, exitError, shellArguments } from "./processes.js";
import { textOf } from "./reply.js";
import { type Capability, METHODS, type Method, messageOf, type Reply, type Target } from "./target.js";

/** The only tools that are ever called. A server runs what it allows, so its one command starts the suite's own script. */
const TOOLS: Partial<Record<Method, { names: string[]; parameters: string[] }>> = {
  readFile: { names: ["read_text_file", "read_file"], parameters: ["path"] },
  readBytes: { names: ["read_media_file"], parameters: ["path"] },
  writeFile: { names: ["write_file"], parameters: ["path", "content"] },
  editFile: { names: ["edit_file"], parameters: ["path", "edits"] },
  mkdir: { names: ["create_directory"], parameters: ["path"] },
  move: { names: ["move_file"], parameters: ["source", "destination"] },
  list: { names: ["list_directory"], parameters: ["path"] },
  stat: { names: ["get_file_info"], parameters: ["path"] },
  glob: { names: ["search_files"], parameters: ["pattern", "path"] },
  grep: { names: ["grep"], parameters: ["pattern", "path"] },
  runScript: { names: ["run_command"], parameters: ["command"] },
};
const PATH_PARAMETERS = ["path", "source", "destination"];
const REFUSAL_CODES: number[] = [ProtocolErrorCode.InvalidParams, ProtocolErrorCode.InvalidRequest];

interface Connection {
  client: Client;
  transport: StdioClientTransport;
  stderr: () => string;
  root: string;
  tools: string[];
}

/** A stdio server with the tools of the reference filesystem server. */
export class McpTarget implements Target {
  readonly name: string;
  #connection: Connection | undefined;

  constructor(command: string) {
    if (!command.includes("{root}")) throw new Error("--mcp needs {root} where the server takes its folder");
    this.name = command;
  }

  async open({ env, places: { root } }: Scene): Promise<Capability[]> {
    const args = shellArguments(this.name, root);
    const transport = new StdioClientTransport({ command: "bash", args, cwd: root, env, stderr: "pipe" });
    const client = new Client({ name: "asw-conformance", version: "1" });
    const connection: Connection = {
      client,
      transport,
      stderr: captureOutput(transport.stderr as Readable),
      root,
      tools: [],
    };
    this.#connection = connection;
    try {
      await client.connect(transport);
      connection.tools = (await client.listTools()).tools.map((tool) => tool.name);
    } catch (error) {
      throw crashError(error, connection);
    }
    return [...METHODS.filter((method) => toolFor(method, connection)), "feature confinement", "io", "output"];
  }

  async send(method: Method, args: unknown[]): Promise<Reply> {
    const connection = this.#connection;
    const name = connection && toolFor(method, connection);
    if (!name) throw new Error(`the server has no tool for ${method}`);
    const values = method === "runScript" ? [`node ${args[0]}`] : args;
    const input = (TOOLS[method]?.parameters ?? []).map((parameter, index) => [
      parameter,
      PATH_PARAMETERS.includes(parameter) ? absolute(connection.root, String(values[index])) : values[index],
    ]);
    try {
      const result = await connection.client.callTool({ name, arguments: Object.fromEntries(input) });
      return { refused: result.isError === true, text: textOf([result.content.map(decode), result.structuredContent]) };
    } catch (error) {
      if (error instanceof ProtocolError && REFUSAL_CODES.includes(error.code))
        return { refused: true, text: error.message };
      throw crashError(error, connection);
    }
  }

  async close(): Promise<void> {
    await this.#connection?.client.close();
    this.#connection = undefined;
  }

  kill(): void {
    const pid = this.#connection?.transport.pid;
    try {
      if (pid) process.kill(pid, "SIGKILL");
    } catch {
      // It has ended by itself.
    }
    this.#connection = undefined;
  }
}

function toolFor(method: Method, { tools }: Connection): string | undefined {
  return TOOLS[method]?.names.find((name) => tools.includes(name));
}

function decode(block: CallToolResult["content"][number]): unknown {
  if (block.type === "text") return block.text;
  if ("data" in block) return Buffer.from(block.data, "base64");
  return block.type === "resource" && "blob" in block.resource ? Buffer.from(block.resource.blob, "base64") : block;
}

function crashError(error: unknown, { transport, stderr }: Connection): Error {
  return transport.pid === null ? exitError("the server", null, stderr()) : new Error(messageOf(error));
}
