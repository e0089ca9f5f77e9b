import { resolve } from "node:path";
import { isWithin } from "@asw/core";
import { attempt, isFolder, messageOf } from "@asw/core/files";
import type { Deadline } from "@asw/core/processes";
import { HostGate } from "@asw/workspace/hosts";
import { findRoot, loadProject, type Project, realFolder } from "@asw/workspace/projects";
import { isOwnFile } from "../hosts/own-files.js";
import { listedAt, readProjectList } from "../settings/project-list.js";
import type { HookOptions } from "./arguments.js";
import { actionsOf, type HookInput, originOf } from "./input.js";

export type GuardedProject = Pick<Project, "root" | "policy" | "warnings">;

const CHECKPOINT_EVERY = 64;

/** The project that a call belongs to. Undefined if the hook is to leave it alone. */
export async function findGuardedProject(input: HookInput, options: HookOptions): Promise<GuardedProject | undefined> {
  if (options.workspace)
    return { root: options.workspace.gate.root, policy: options.workspace.gate.policy, warnings: [] };
  const { host, cwd } = input;
  const named = namedProject(input) ?? options.project;
  // The agent's folder is the last resort, since the agent chooses it.
  if (options.projects === undefined) {
    return loadProject(options, { folder: named ?? cwd ?? ".", isProject: named !== undefined, cwd });
  }

  const list = readProjectList(options.projects);
  const started = named ?? (host.startsHookInProject ? "." : (cwd ?? "."));
  for (const folder of new Set([started, cwd ?? started].filter(isFolder).map(realFolder))) {
    const { root = folder, choice } = listedAt(list, folder) ?? {};
    if (choice === false && !list.everywhere) continue;
    const chosen = choice || list.everywhere;
    // A named policy is accepted nowhere, so only the list tells where its project starts.
    const hasNamedPolicy = choice !== false && choice?.policy !== undefined;
    const isProject = hasNamedPolicy || (!choice && chosen !== undefined && named !== undefined);
    const start = { folder: hasNamedPolicy ? root : folder, isProject, cwd };
    const project = await loadProject({ ...options, ...chosen }, start);
    if (chosen || project.isSetUp) return project;
  }
  return undefined;
}

/** A call that has run cannot be blocked any more. So if the policy cannot be read, the default one redacts. */
export function findProjectToRedact(input: HookInput, options: HookOptions): Promise<GuardedProject | undefined> {
  return findGuardedProject(input, options).catch(() => {
    const folder = [options.root, namedProject(input), options.project, input.cwd].find(
      (each) => each && isFolder(each),
    );
    return { root: findRoot(realFolder(folder ?? ".")), policy: {}, warnings: [] };
  });
}

export function openGate(
  input: HookInput,
  { root, policy }: GuardedProject,
  { deadlineMs, workspace }: HookOptions,
  origin = originOf(input),
): HostGate {
  return new HostGate({
    root,
    policy,
    ...origin,
    // A workspace's turns are those that its program begins.
    ...(workspace ? { ...workspace.gate, turn: undefined } : { undoCommand: "asw undo" }),
    checkpointEvery: CHECKPOINT_EVERY,
    saveLimitMs: deadlineMs / 2,
    alsoInside: (real, access) => isOwnFile(input.host, real, access),
  });
}

/** Resolves with warnings. The answer is settled by now, and no trouble with signing the log may change it. */
export async function closeGate(gate: HostGate, deadline: Deadline): Promise<string[]> {
  const warning = await deadline.wait(gate.close()).catch(messageOf);
  return warning === undefined ? [] : [warning];
}

/** Of several folders that the host has open, the one that the call is about. */
function namedProject(input: HookInput): string | undefined {
  const named = input.host.projects(input.payload);
  if (named.length < 2) return named[0];
  const [action] = attempt(() => actionsOf(input, input.cwd ?? ".")) ?? [];
  const target = action?.kind === "exec" ? action.cwd : action?.kind === "fetch" ? undefined : action?.path;
  return named.find((folder) => isWithin(folder, resolve(input.cwd ?? folder, target ?? "."))) ?? named[0];
}
