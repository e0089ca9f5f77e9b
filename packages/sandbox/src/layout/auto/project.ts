import { existsSync } from "node:fs";
import { dirname } from "node:path";
import { isWithin, show } from "@asw/core";
import { isFolder } from "@asw/core/files";
import { findRepository, gitSettingsOf, repositoryAt } from "@asw/core/git";
import { isWithinAny, mayNotBeUtf8, realIfPresent } from "../paths.js";
import { targetOf } from "../survey/special.js";
import type { SandboxRules, SpecialPath } from "../types.js";
import type { View } from "../view.js";

export type Access = Pick<View, "writable" | "readOnly" | "hidden">;

/** What can be done in the roots. Protected paths in the `removable` folders are checked afterwards instead. */
export function projectAccess(
  rules: SandboxRules,
  special: readonly SpecialPath[],
  removable: readonly string[],
): Access {
  const [root] = rules.writeRoots;
  const unnameable = special.find(({ path }) => mayNotBeUtf8(path) && !existsSync(path));
  if (unnameable) throw new Error(`${show(unnameable.path)} cannot be opened by its name, which may not be UTF-8`);

  const targets = (test: (each: SpecialPath) => boolean): string[] =>
    special.filter(test).flatMap((each) => targetOf(each) ?? []);
  // A link named .env can lead to a virtualenv.
  const isSecret = ({ kind, path }: SpecialPath): boolean => kind === "secret" && !isFolder(path);
  const isRestricted = rules.isWritable?.(root, true) === false;
  const isOpen = ({ kind, path, link }: SpecialPath): boolean =>
    kind === "writable" ||
    kind === "worktrees" ||
    (kind === "repository" && isRestricted && !link && rules.isWritable?.(path, true) === true);
  const readOnly = [
    ...targets((each) => isProtected(each) && !isWithinAny(removable, each.path)),
    ...targets((each) => isSecret(each) && rules.isPassed(each.path)),
    ...namedByGitSettings(
      rules,
      special.filter(({ path }) => !isWithinAny(removable, path)),
    ),
  ];
  return {
    writable: [...rules.writeRoots.filter((path) => path !== root || !isRestricted), ...targets(isOpen)],
    readOnly: [
      ...(isRestricted ? [root] : []),
      ...readOnly.filter((path) => !rules.writeRoots.some((each) => isWithin(path, each))),
    ],
    hidden: targets((each) => each.kind === "unreadable" || (isSecret(each) && !rules.isPassed(each.path))),
  };
}

function isProtected({ kind, isFolder, link }: SpecialPath): boolean {
  if (kind === "repository") return !isFolder && link === undefined;
  return kind === "protected" || kind === "settings" || kind === "git-control";
}

/** Read each time, since a setting can name a folder that the survey has no cause to read again. */
function namedByGitSettings({ writeRoots: [root], home }: SandboxRules, special: readonly SpecialPath[]): string[] {
  const tops = special.flatMap(({ kind, path }) =>
    kind === "repository" && dirname(path) !== root ? dirname(path) : [],
  );
  const named = [findRepository(root), ...tops.map(repositoryAt)].flatMap((repository) => {
    if (!repository) return [];
    const { configFiles, hookFolders } = gitSettingsOf(repository, home);
    // Hooks that lie in the top of a nested repository must not freeze all of it.
    return [...configFiles, ...hookFolders.filter((folder) => !isWithin(folder, repository.top))];
  });
  return [...new Set(named)].flatMap((path) => realIfPresent(path) ?? []);
}
