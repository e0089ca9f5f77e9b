import { type Effect, isWithin } from "@asw/core";
import { gitFolderOf, isGitPath } from "@asw/snapshots";

/** The path that an effect writes or deletes, if it names one. */
export function namedChange({ kind, realPath, workingFolder }: Effect): string | undefined {
  return (kind === "write" || kind === "delete") && !workingFolder ? realPath : undefined;
}

/** Outside the root, only the git folder of the repository that the root itself belongs to is saved. */
export function savableGitFolder(repository: string, root: string): string | undefined {
  const folder = gitFolderOf(repository);
  if (folder === undefined || !isGitPath(folder)) return undefined;
  return isWithin(root, folder) || folder === gitFolderOf(root) ? folder : undefined;
}
