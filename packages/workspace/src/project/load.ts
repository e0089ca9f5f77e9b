import { existsSync } from "node:fs";
import { join } from "node:path";
import { isWithin } from "@asw/core";
import { isFolder } from "@asw/core/files";
import { extended } from "../policy/keys.js";
import type { Policy } from "../policy/policy.js";
import { expandHome, type Surroundings, type SurroundingsOptions, surroundingsOf } from "../policy/surroundings.js";
import { type Layered, type PolicyOptions, readLayers } from "./layers.js";
import { nestedFileWarnings } from "./project-layers.js";
import { CONFIG_NAME, findProject, type ProjectFolders, projectAt, realFolder } from "./root.js";
import { isAccepted } from "./trust-store.js";

export interface ProjectOptions extends PolicyOptions {
  root?: string;
}

/** Where the search for the root begins, and whether a host has named that folder as its project. */
export interface Start {
  folder: string;
  isProject: boolean;
  /** Where the agent stands. If that is in a linked worktree of the project, the worktree is the root. */
  cwd?: string;
}

export interface Project extends ProjectFolders, Layered {
  /** Whether the project has a policy file or had one accepted, an option names one, or a managed policy applies. */
  isSetUp: boolean;
  /** Where the project's own layer comes from. */
  source: "option" | "accepted" | "default";
}

/** The policy that the `asw` command would use in `root`: its managed, user, project and remembered layers, merged. */
export async function loadPolicy(
  root: string,
  options: SurroundingsOptions = {},
): Promise<{ policy: Policy; warnings: string[] }> {
  const around = surroundingsOf(options);
  const project = projectAt(realFolder(expandHome(root, around.home)), around);
  const { policy, warnings } = readLayers(project, {}, around);
  return { policy, warnings: [...warnings, ...outerFileWarnings(project, around)] };
}

/** Finds the root and its policy, for the `asw` command. */
export async function loadProject(options: ProjectOptions, start?: Start): Promise<Project> {
  const from = realFolder(options.root ?? start?.folder ?? ".");
  const found = options.root === undefined ? findProject(from, start?.isProject) : projectAt(from);
  const project = worktreeAt(start?.cwd, found) ?? found;
  const layered = readLayers(project, options);
  const { root, home } = project;
  const source = options.policy !== undefined ? "option" : isAccepted(home) ? "accepted" : "default";
  const hasFile = [root, home].some((folder) => existsSync(join(folder, CONFIG_NAME)));
  return {
    ...project,
    ...layered,
    policy: protectingOwnCode(layered.policy, project),
    warnings: [...layered.warnings, ...(source === "option" ? [] : nestedFileWarnings(root, from))],
    source,
    isSetUp: source !== "default" || hasFile || layered.layers.some(({ name }) => name === "managed"),
  };
}

/** A policy's paths start at its own folder, so it cannot apply to a root further down. */
function outerFileWarnings({ root, home }: ProjectFolders, around: Surroundings): string[] {
  if (isAccepted(home, around) || existsSync(join(root, CONFIG_NAME))) return [];
  const outer = join(findProject(root, false, around).root, CONFIG_NAME);
  return existsSync(outer) ? [`${outer} does not apply, since the root is ${root} and not that file's folder.`] : [];
}

function worktreeAt(cwd: string | undefined, project: ProjectFolders): ProjectFolders | undefined {
  const found = cwd !== undefined && cwd !== project.root && isFolder(cwd) ? findProject(realFolder(cwd)) : undefined;
  return found?.home === project.home && found.root !== found.home ? found : undefined;
}

/** Installed inside the project, the command's code would be the agent's to edit. This module is bundled into it. */
function protectingOwnCode(policy: Policy, { root, home }: ProjectFolders): Policy {
  const own = import.meta.dirname;
  return isWithin(root, own) || isWithin(home, own) ? extended(policy, { paths: { protect: [own] } }) : policy;
}
