import type { Command } from "commander";

const EXAMPLE = `
In a client's settings:
  { "mcpServers": { "filesystem": { "command": "asw", "args": ["mcp", "/path/to/project"] } } }`;

export function registerMcp(program: Command): void {
  program
    .command("mcp")
    .summary("serve guarded file tools to an MCP client")
    .description("A stdio MCP server with the tools of @modelcontextprotocol/server-filesystem, under the policy.")
    .argument("[dirs...]", "the folders to serve; the first is the root, and its policy applies")
    .option("--exec", "also offer tools that run commands and background jobs")
    .option("--tools <names>", "offer only these tools, with commas between their names", addNames)
    .addHelpText("after", EXAMPLE)
    .action(async (dirs: string[], { exec, tools }: { exec?: boolean; tools?: string[] }, command: Command) => {
      const { serve } = await import("./serve.js");
      await serve(command, dirs, { exec, only: tools });
    });
}

function addNames(list: string, earlier: string[] = []): string[] {
  return [...earlier, ...list.trim().split(/[\s,]+/)];
}
