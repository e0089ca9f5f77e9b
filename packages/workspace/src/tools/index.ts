import { show } from "@asw/core";
import type { AgentSafeWorkspace } from "../session/workspace.js";
import { expectKnownOptions, invalidArgument } from "../text/errors.js";
import { changeTools } from "./change.js";
import { commandTools } from "./command.js";
import { jobTools } from "./jobs.js";
import { listTools } from "./list.js";
import { readTools } from "./read.js";
import { searchTools } from "./search.js";
import type { AgentTool } from "./tool.js";

export type { AgentTool, MediaContent } from "./tool.js";

export interface CreateToolsOptions {
  /** Adds the tools for commands and jobs. */
  exec?: boolean;
  /** The names of the tools to give. A tool for commands that is named here needs no `exec`. */
  only?: readonly string[];
}

/** The tools of the reference MCP filesystem server, `grep` and `delete_file`. */
export function createTools(ws: AgentSafeWorkspace, options: CreateToolsOptions = {}): AgentTool[] {
  expectKnownOptions(options, ["exec", "only"]);
  const { only, exec = only !== undefined } = options;
  const tools = [
    ...readTools(ws),
    ...changeTools(ws),
    ...listTools(ws),
    ...searchTools(ws),
    ...(exec ? [...commandTools(ws), ...jobTools(ws)] : []),
  ];
  return only === undefined ? tools : chosen(tools, only);
}

function chosen(tools: readonly AgentTool[], only: readonly string[]): AgentTool[] {
  if (!Array.isArray(only)) throw invalidArgument(`Expected only to be a list of names, got ${typeof only}.`);
  const names = tools.map(({ name }) => name);
  const unknown = only.findIndex((name) => !names.includes(name));
  if (unknown === -1) return tools.filter(({ name }) => only.includes(name));
  throw invalidArgument(`There is no tool ${show(String(only[unknown]))}. Expected any of: ${names.join(", ")}.`);
}
