import type { Dirent } from "node:fs";
import { basename } from "node:path";
import { isWithinAny } from "./paths.js";
import type { ConfinementPolicy, Find } from "./types.js";

/** The entries of a git folder that name programs to run, or send git to another folder for them. */
const GIT_CONTROLS: readonly string[] = ["commondir", "config", "config.worktree", "hooks"];

interface Surroundings {
  /** Whether a folder above is protected, and so covers the entry. */
  isInProtected: boolean;
  isInGit: boolean;
}

/** What makes an entry special, if anything. */
export function classify(policy: ConfinementPolicy, path: string, entry: Dirent, around: Surroundings): Find["kind"][] {
  const kinds: Find["kind"][] = [];
  if (entry.isSocket()) kinds.push("socket");
  else if (!entry.isDirectory() && policy.isSecret(path)) kinds.push("secret");

  if (!isWithinAny(policy.writeRoots, path)) return kinds;
  if (around.isInGit && GIT_CONTROLS.includes(entry.name)) kinds.push("git-control");
  if (around.isInProtected) return kinds;
  if (entry.name === ".git") kinds.push("repository");
  else if (policy.isProtected(path)) kinds.push("protected");
  else if (!entry.isFile() && policy.holdsSettings(path)) kinds.push("settings");
  return kinds;
}

/** As git tells, so that bare repositories and the folders of submodules and worktrees count too. */
export function isGitFolder(path: string, entries: readonly Dirent[]): boolean {
  const has = (name: string): boolean => entries.some((entry) => entry.name === name);
  return basename(path) === ".git" || has("commondir") || (has("objects") && has("refs"));
}
