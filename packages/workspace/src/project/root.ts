import { existsSync, realpathSync, statSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { isWithin } from "@asw/core";
import { type Surroundings, surroundingsOf } from "../policy/surroundings.js";
import { isAccepted } from "./trust-store.js";
import { mainCheckoutOf } from "./worktree.js";

export const CONFIG_NAME = "asw.config.json";

export interface ProjectFolders {
  /** The folder that the agent works in. */
  root: string;
  /** The folder whose accepted policy and remembered rules apply: `root`, or for a linked worktree its main checkout. */
  home: string;
}

/** The project that `start` lies in, found so that an agent cannot move it to one with a looser policy. */
export function findProject(
  start: string,
  startIsProject = false,
  around: Surroundings = surroundingsOf(),
): ProjectFolders {
  const root = enclosingProject(start, startIsProject, around);
  const folders = foldersUpFrom(start);
  const top = folders.find((folder) => existsSync(join(folder, ".git")));
  const main = top === undefined ? undefined : mainCheckoutOf(top);
  if (top === undefined || main === undefined) return { root, home: root };

  const home = enclosingProject(join(main, relative(top, start)), startIsProject, around);
  const liesInOtherProject = !isWithin(top, root) && root !== home;
  if (liesInOtherProject || (isWithin(top, root) && isAccepted(root, around))) return { root, home: root };
  return { root: isWithin(main, home) ? join(top, relative(main, home)) : top, home };
}

export function findRoot(start: string, startIsProject = false): string {
  return findProject(start, startIsProject).root;
}

/** The same for a folder that the caller has named as the root. */
export function projectAt(root: string, around?: Surroundings): ProjectFolders {
  const found = findProject(root, true, around);
  return found.root === root ? found : { root, home: root };
}

/** The project that a person means when they set one up from `start`. */
export function nearestProject(start: string): string {
  const around = surroundingsOf();
  return foldersUpFrom(start).find((folder) => isAccepted(folder, around) || isMarked(folder, around)) ?? start;
}

export function realFolder(path: string): string {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) throw new Error(`There is no folder at ${path}.`);
  return realpathSync.native(path);
}

export function foldersUpFrom(folder: string): string[] {
  const parent = dirname(folder);
  return parent === folder ? [folder] : [folder, ...foldersUpFrom(parent)];
}

/**
 * Only a person can accept a policy, so the nearest folder with one wins. Failing that, the outermost marker counts,
 * since an agent can make an inner one.
 */
function enclosingProject(start: string, startIsProject: boolean, around: Surroundings): string {
  const folders = foldersUpFrom(start);
  const accepted = folders.find((folder) => isAccepted(folder, around));
  return accepted ?? (startIsProject ? undefined : folders.findLast((folder) => isMarked(folder, around))) ?? start;
}

function isMarked(folder: string, { home, tempDir }: Surroundings): boolean {
  if (!existsSync(join(folder, ".git")) && !existsSync(join(folder, CONFIG_NAME))) return false;
  // Dotfiles kept in git do not make the whole home folder a project, and anyone can write to the temp folder.
  return ![home, tempDir, "/tmp"].some((shared) => existsSync(shared) && isWithin(folder, realFolder(shared)));
}
