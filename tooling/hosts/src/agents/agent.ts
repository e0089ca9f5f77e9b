import type { ToolCall } from "../model/api.js";
import { ASW, type Scene } from "../scene.js";

export interface Launch {
  /** The scripted model's address. */
  url: string;
  prompt: string;
  mcp: boolean;
  interactive: boolean;
}

export interface Start {
  args: string[];
  env: Record<string, string>;
}

/** How to start one host offline, and how its model spells each kind of tool call. */
export interface Agent {
  name: string;
  /** The flags that switch the host's own prompts off, so that only asw stands in the way. */
  noPrompts: string[];
  /** Writes the host's settings. */
  prepare(scene: Scene, launch: Launch): Start;
  shell(id: string, command: string): ToolCall;
  read(id: string, path: string): ToolCall;
  write(id: string, path: string, line: string): ToolCall;
  edit(id: string, path: string, oldLine: string, newLine: string): ToolCall;
  search(id: string, pattern: string): ToolCall;
  readThroughMcp(id: string, path: string): ToolCall;
  /** Starts a subagent on the script "sub", and waits for it. */
  delegate: ToolCall[];
}

export const MADE_UP_KEY = "made-up";

export function call(id: string, name: string, input: object | string): ToolCall {
  return { id, name, input };
}

export function mcpServer(scene: Scene): { command: string; args: string[]; env: Record<string, string> } {
  return { command: "node", args: [ASW, "mcp", scene.project], env: { HOME: scene.home } };
}
