// What `asw init` changes. Nothing here writes.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { type FileChange, jsonChange, ownFileChange } from "../../settings/file-change.js";
import { removeHook } from "../../settings/hook-entries.js";
import { type Choice, type ProjectList, readProjectList } from "../../settings/project-list.js";
import { choiceIn, formerFormat, formerGlobalEntry, projectFilesOf } from "./former-entries.js";
import { hookWords, projectListFile } from "./hook-command.js";
import type { HostSetup } from "./host-setup.js";
import { launcherChange } from "./launcher.js";
import { addRunner, removeRunner } from "./runner.js";

export interface Plan {
  /** In an order that leaves the agent guarded after each one. */
  changes: FileChange[];
  list: ProjectList;
}

/** Guards `root`, or without one every folder. */
export function planInstall(setup: HostSetup, root: string | undefined, choice: Choice): Plan {
  const present = presentList(setup);
  const list = root
    ? { ...present, projects: { ...present.projects, [root]: choice } }
    : { ...present, everywhere: choice };
  return { list, changes: [...userChanges(setup, list), ...(root ? projectChanges(setup, root, "add") : [])] };
}

/** Stops guarding `root`, or without one undoes `--global`. The hook stays for as long as another project needs it. */
export function planUninstall(setup: HostSetup, root: string | undefined): Plan {
  const present = presentList(setup);
  const list: ProjectList = root
    ? { ...present, projects: { ...present.projects, [root]: false } }
    : { ...present, everywhere: undefined };
  return { list, changes: [...userChanges(setup, list), ...(root ? projectChanges(setup, root, "remove") : [])] };
}

export function isInUse({ everywhere, projects }: ProjectList): boolean {
  return everywhere !== undefined || Object.values(projects).some(Boolean);
}

function presentList(setup: HostSetup): ProjectList {
  const file = projectListFile(setup.host);
  const list: ProjectList = existsSync(file) ? readProjectList(file) : { v: 1, projects: {} };
  const former = formerGlobalEntry(setup);
  return former ? { ...list, everywhere: choiceIn(former) } : list;
}

function userChanges(setup: HostSetup, list: ProjectList): FileChange[] {
  const file = projectListFile(setup.host);
  const moved = setup.formerFile ? jsonChange(setup.formerFile(), (text) => removeHook(text, formerFormat(setup))) : [];
  const { host } = setup;
  if (!isInUse(list))
    return [
      ...moved,
      ...setup.uninstall(),
      ...removeRunner(host),
      ...launcherChange(host, "remove"),
      ...ownFileChange(file, undefined),
    ];
  const listed = ownFileChange(file, `${JSON.stringify(list, null, 2)}\n`);
  return [...listed, ...launcherChange(host, "add"), ...setup.install(hookWords(host)), ...addRunner(host), ...moved];
}

function projectChanges(setup: HostSetup, root: string, goal: "add" | "remove"): FileChange[] {
  const { inProject } = setup;
  const inFiles = projectFilesOf(setup, root).flatMap((file) =>
    jsonChange(file, (text) => {
      const cleared = removeHook(text, formerFormat(setup));
      return inProject && file === join(root, inProject.name) ? inProject[goal](cleared) : cleared;
    }),
  );
  return [...inFiles, ...(setup.forProject?.(root, goal) ?? [])];
}
