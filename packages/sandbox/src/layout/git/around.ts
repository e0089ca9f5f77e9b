import { basename, join, resolve } from "node:path";
import { isWithin } from "@asw/core";
import { findRepository, type Repository } from "@asw/core/git";
import { isWithinAny, readPlainFile } from "../paths.js";
import type { SandboxRules } from "../types.js";

/** The parts of the main root's repository that lie outside the write roots. */
export interface RepositoryAround {
  gitFolder?: string;
  /** Its top, if the root is only a subfolder. */
  workTree?: string;
}

/** A repository of dotfiles, which holds the whole home folder, is not the project's. */
export function repositoryAround(rules: SandboxRules): RepositoryAround {
  const { writeRoots, home } = rules;
  const repository = findRepository(writeRoots[0]);
  if (!repository) return {};
  const { top, commonFolder } = repository;
  if ((top !== writeRoots[0] && isWithin(top, home)) || !belongsToCheckout(repository, rules)) return {};
  const outside = (path: string): string | undefined => (isWithinAny(writeRoots, path) ? undefined : path);
  return { gitFolder: outside(commonFolder), workTree: outside(top) };
}

/** A command may have written a `.git` that names any other repository of the person's. */
function belongsToCheckout(repository: Repository, { writeRoots, tempDir }: SandboxRules): boolean {
  const { top, gitFolder, commonFolder, isPointer, isLinkedWorktree } = repository;
  if (isLinkedWorktree) return true;
  if (gitFolder !== commonFolder) return false;
  if (gitFolder === join(top, ".git")) return true;
  const config = Buffer.from(readPlainFile(join(gitFolder, "config")) ?? "", "latin1").toString();
  const workTree = /^\tworktree = (.+)$/m.exec(config)?.[1];
  if (workTree !== undefined) return resolve(gitFolder, workTree) === top;
  // A link and `--separate-git-dir` leave no pointer back. A new one in a root is taken back, but not one in a temp folder.
  if (top !== writeRoots[0] && isWithinAny(["/tmp", "/var/tmp", tempDir], top)) return false;
  return !isPointer || (basename(gitFolder) !== ".git" && !/^\tbare = true$/m.test(config));
}
