import { basename, dirname } from "node:path";
import { repositoryAt } from "@asw/core/git";

/** The main checkout, if `folder` is the top of a linked worktree. */
export function mainCheckoutOf(folder: string): string | undefined {
  const repository = repositoryAt(folder);
  if (!repository?.isLinkedWorktree) return undefined;
  return basename(repository.commonFolder) === ".git" ? dirname(repository.commonFolder) : undefined;
}
