import { type Effect, isWithin } from "@asw/core";
import { attempt, entryAt, realEntry } from "@asw/core/files";
import { gitFolderOf, isGitPath } from "@asw/snapshots";

/** The real paths to save before these effects: none for a read, and the root only if some change is not named. */
export function pathsToSave(effects: readonly Effect[], root: string): string[] {
  const named = effects.flatMap(bothEndsOfLink).filter((path) => isWithin(root, path));
  const changingGit = effects.filter(({ git }) => git !== undefined && git !== "reads");
  const repositories = new Set(changingGit.map(({ repository }) => repository));
  const gitFolders = [...repositories].flatMap((repository) => savableGitFolder(repository ?? root, root) ?? []);
  const isOpaque = repositories.has(undefined) || effects.some(changesUnnamedFiles);
  return [...new Set([...(isOpaque ? [root] : []), ...named, ...gitFolders])];
}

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

/** A program that writes to a file in place also changes it under its other hard links. */
function changesUnnamedFiles(effect: Effect): boolean {
  if (effect.unlistedChanges) return true;
  const path = effect.kind === "write" ? namedChange(effect) : undefined;
  const stats = path === undefined ? undefined : entryAt(path);
  return stats?.isFile() === true && stats.nlink > 1;
}

/** Some programs write through a link, and others (`mv`, `sed -i`, `ln -f`) replace the link itself. */
function bothEndsOfLink(effect: Effect): string[] {
  const path = namedChange(effect);
  if (path === undefined) return [];
  return path === effect.target ? [path] : [path, attempt(() => realEntry(effect.target)) ?? path];
}
