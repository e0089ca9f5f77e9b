import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { isWithin } from "@asw/core";
import { isFolder } from "@asw/core/internal";
import { readPolicyFile } from "../policy/file.js";
import type { Policy } from "../policy/policy.js";
import { CONFIG_NAME, findProject, foldersUpFrom, type ProjectFolders, projectAt, realFolder } from "./root.js";
import { type Accepted, fingerprint, readAccepted } from "./trust-store.js";

export interface ProjectOptions {
  root?: string;
  policy?: string;
  preset?: Policy["preset"];
  confine?: boolean;
}

/** Where the search for the root begins, and whether a host has named that folder as its project. */
export interface Start {
  folder: string;
  isProject: boolean;
  /** Where the agent stands. If that is in a linked worktree of the project, the worktree is the root. */
  cwd?: string;
}

export interface Project extends ProjectFolders {
  /** Whether the project has a policy file, or had one accepted, or an option names one. */
  isSetUp: boolean;
  policy: Policy;
  source: "option" | "accepted" | "default";
  warnings: string[];
}

type Choice = Pick<Project, "policy" | "source" | "warnings">;

const MAX_CONFIG_BYTES = 1 << 20;

/** Finds the root and its policy. A discovered file is only ever compared with the accepted copy, never obeyed. */
export async function loadProject(options: ProjectOptions, start?: Start): Promise<Project> {
  const from = realFolder(options.root ?? start?.folder ?? ".");
  const project = options.root === undefined ? findProject(from, start?.isProject) : projectAt(from);
  const { root, home } = worktreeAt(start?.cwd, project) ?? project;
  const choice = options.policy === undefined ? discovered(home, from) : named(resolve(options.policy));
  // Installed inside the project, our own code would be the agent's to edit.
  const own = import.meta.dirname;
  const policy = isWithin(root, own) ? protecting(choice.policy, own) : { ...choice.policy };
  if (options.preset) policy.preset = options.preset;
  if (options.confine) policy.commands = { ...policy.commands, confine: true };
  const isSetUp = choice.source !== "default" || [root, home].some((each) => existsSync(join(each, CONFIG_NAME)));
  return { ...choice, root, home, policy, isSetUp };
}

function worktreeAt(cwd: string | undefined, project: ProjectFolders): ProjectFolders | undefined {
  const found = cwd !== undefined && cwd !== project.root && isFolder(cwd) ? findProject(realFolder(cwd)) : undefined;
  return found?.home === project.home && found.root !== found.home ? found : undefined;
}

function protecting(policy: Policy, path: string): Policy {
  return { ...policy, paths: { ...policy.paths, protect: [...(policy.paths?.protect ?? []), path] } };
}

function named(file: string): Choice {
  const { policy } = readPolicyFile(file);
  // The file needs no trust, so an agent must not be able to edit it.
  return { policy: protecting(policy, realpathSync.native(file)), source: "option", warnings: [] };
}

function discovered(root: string, from: string): Choice {
  const accepted = readAccepted(root);
  const warnings = foldersUpFrom(from)
    .filter((folder) => isWithin(root, folder))
    .flatMap((folder) => {
      const problem = configProblem(join(folder, CONFIG_NAME), folder === root ? accepted : undefined);
      const fallback = accepted ? "the last accepted policy" : "the default policy";
      return problem
        ? `${problem}, so ${fallback} applies. To use it, review it and run \`asw trust\` in ${folder}.`
        : [];
    });
  if (accepted && !existsSync(join(root, CONFIG_NAME))) {
    const remedy = `To drop it, run \`asw trust --revoke\` in ${root}.`;
    warnings.push(`${join(root, CONFIG_NAME)} is gone, and the last accepted policy still applies. ${remedy}`);
  }
  return { policy: accepted?.policy ?? {}, source: accepted ? "accepted" : "default", warnings };
}

function configProblem(file: string, accepted: Accepted | undefined): string | undefined {
  if (!existsSync(file)) return undefined;
  if (!accepted) return `${file} is not trusted yet`;
  // A repository can ship a link to a device, which would never finish being read.
  const stats = statSync(file);
  const same =
    stats.isFile() && stats.size <= MAX_CONFIG_BYTES && fingerprint(readFileSync(file)) === accepted.fingerprint;
  return same ? undefined : `${file} has changed since it was trusted`;
}
