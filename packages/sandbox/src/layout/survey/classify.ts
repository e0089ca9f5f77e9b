import type { Dirent } from "node:fs";
import { basename, dirname } from "node:path";
import type { SandboxRules, SpecialPath } from "../types.js";

/** The entries of a git folder that name programs to run, or send git to another folder for them. */
const GIT_CONTROLS: readonly string[] = ["commondir", "config", "config.worktree", "hooks"];

/** What is known of the folder that holds an entry. */
export interface Parent {
  isInWriteRoot: boolean;
  /** It is protected or lies in a protected folder, which covers the entry. */
  isProtected: boolean;
  isGitFolder: boolean;
  /** Where the main root keeps git's data, which may have another name than .git. */
  ownGitFolder: string | undefined;
  /** It is read-only but for what `isWritable` accepts. */
  isRestricted: boolean;
}

/** What makes an entry special, if anything. */
export function classify(rules: SandboxRules, path: string, entry: Dirent, parent: Parent): SpecialPath["kind"][] {
  const kinds: SpecialPath["kind"][] = [];
  if (entry.isSocket()) kinds.push("socket");
  else if (!entry.isDirectory() && rules.isSecret(path)) kinds.push("secret");

  if (!parent.isInWriteRoot && !rules.writeRoots.includes(path)) return kinds;
  if (parent.isGitFolder && GIT_CONTROLS.includes(entry.name)) kinds.push("git-control");
  if (parent.isProtected) return kinds;
  if (entry.name === ".git" || path === parent.ownGitFolder) kinds.push("repository");
  else if (rules.isProtected(path)) kinds.push("protected");
  else if (!entry.isFile() && rules.holdsSettings(path, entry.isSymbolicLink())) kinds.push("settings");
  else if (!parent.isRestricted && holdsWorktrees(rules, path, entry)) kinds.push("worktrees");
  else if (parent.isRestricted && !entry.isSymbolicLink() && rules.isWritable?.(path, entry.isDirectory())) {
    kinds.push("writable");
  }
  return kinds;
}

/** Tells a git folder as git does, so that bare repositories and the folders of submodules and worktrees count too. */
export function isGitFolder(path: string, entries: readonly Dirent[]): boolean {
  const has = (name: string): boolean => entries.some((entry) => entry.name === name);
  return basename(path) === ".git" || has("commondir") || (has("objects") && has("refs"));
}

function holdsWorktrees(rules: SandboxRules, path: string, entry: Dirent): boolean {
  return entry.name === "worktrees" && entry.isDirectory() && rules.holdsSettings(dirname(path), false);
}
