import { join } from "node:path";
import { isWithin } from "@asw/core";
import { realOrSame } from "@asw/core/files";
import { findRepository, gitSettingsOf } from "@asw/core/git";

/** Those that everyday commands run, from githooks(5). */
const HOOKS = [
  ...["pre-commit", "pre-merge-commit", "prepare-commit-msg", "commit-msg", "post-commit", "post-rewrite"],
  ...["pre-rebase", "post-checkout", "post-merge", "pre-push", "pre-auto-gc", "post-index-change"],
  ...["applypatch-msg", "pre-applypatch", "post-applypatch", "reference-transaction"],
];

/**
 * What serves as part of `.git` under another name inside the roots: the repository behind a pointer, the folder of
 * `core.hooksPath` and included configuration. What lies outside, such as a hooks path of /dev/null, is left alone.
 */
export function gitPlaces(roots: readonly string[], home: string): string[] {
  const holdsRoot = (path: string): boolean => roots.some((root) => isWithin(path, root));
  const places = roots.flatMap((root) => {
    const repository = findRepository(root);
    if (!repository) return [];
    const { configFiles, hookFolders } = gitSettingsOf(repository, home);
    const hooks = hookFolders.flatMap((folder) =>
      holdsRoot(realOrSame(folder)) ? HOOKS.map((name) => join(folder, name)) : folder,
    );
    return [repository.gitFolder, repository.commonFolder, ...configFiles, ...hooks];
  });
  const spellings = new Set(places.flatMap((path) => [path, realOrSame(path)]));
  return [...spellings].filter((path) => !holdsRoot(path) && roots.some((root) => isWithin(root, path)));
}
