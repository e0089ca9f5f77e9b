import { AgentSafeWorkspace, isWithin } from "@asw/workspace";
import { loadProject, type Project, type ProjectOptions, realFolder } from "@asw/workspace/projects";
import type { Command } from "commander";
import { warn } from "../output/print.js";
import { commonOptions } from "./options.js";

type OpenOptions = Omit<Parameters<typeof AgentSafeWorkspace.open>[0], "root" | "policy">;

/** The root and policy that the common options choose. Warnings go to standard error. */
export async function projectOf(command: Command, overrides: ProjectOptions = {}): Promise<Project> {
  const project = await loadProject({ ...commonOptions(command), ...overrides });
  for (const warning of project.warnings) warn(warning);
  return project;
}

export async function openWorkspace(command: Command, options: OpenOptions = {}): Promise<AgentSafeWorkspace> {
  const { root, policy } = await projectOf(command);
  return AgentSafeWorkspace.open({ root, policy, undoCommand: "asw undo", ...options });
}

/** What relative paths start from: the current folder, unless --root points somewhere else. */
export function workingFolder(root: string): string {
  const current = realFolder(".");
  return isWithin(root, current) ? current : root;
}
