import { messageOf } from "@asw/core/files";
import { AgentSafeWorkspace, type CreateToolsOptions, createTools } from "@asw/workspace";
import { StdioServerTransport, serveStdio } from "@modelcontextprotocol/server/stdio";
import type { Command } from "commander";
import { print, warn } from "../../output/print.js";
import { Calls } from "./calls.js";
import { boundedFrames, MAX_MESSAGE_BYTES } from "./frames.js";
import { servedProject } from "./project.js";
import { questionFor } from "./question.js";
import { createServer } from "./server.js";

const TOO_LONG = {
  code: -32600,
  message: `The message is larger than ${MAX_MESSAGE_BYTES / 1024 / 1024} MiB, so nothing was done.`,
};

/** Serves until the client hangs up. A client's roots are never asked for, so it cannot change the folders. */
export async function serve(command: Command, dirs: string[], choice: CreateToolsOptions): Promise<void> {
  const calls = new Calls();
  const ws: AgentSafeWorkspace = await AgentSafeWorkspace.open({
    ...(await servedProject(command, dirs)),
    actor: "mcp",
    undoCommand: "asw undo",
    audit: { onSigningError: (error) => warn(`The log was not signed. ${messageOf(error)}`) },
    onAsk: ({ request, judgement }) => calls.ask(questionFor(ws, request, judgement)),
  });
  const tools = createTools(ws, choice);
  const frames = boundedFrames((id) => print(`{"jsonrpc":"2.0","id":${id},"error":${JSON.stringify(TOO_LONG)}}`));
  process.stdin.on("error", (error) => frames.destroy(error)).pipe(frames);
  const transport = new StdioServerTransport(frames, process.stdout, { maxBufferSize: MAX_MESSAGE_BYTES });
  const connection = serveStdio(() => createServer(tools, calls), {
    transport,
    onerror: (error) => warn(ws.redact(error.message)),
  });

  await new Promise<void>((resolve) => {
    const closed = transport.onclose;
    transport.onclose = (): void => {
      closed?.();
      resolve();
    };
    process.once("SIGINT", resolve).once("SIGTERM", resolve);
  });
  // This ends commands, jobs and open questions, and signs the log.
  await ws.close();
  process.stdin.unpipe(frames).pause();
  await connection.close();
}
