import { basename, dirname, resolve } from "node:path";
import { isWithin } from "@asw/core";
import { worktreeOf } from "@asw/core/git";
import type { Launch } from "@asw/core/processes";
import type { SpecialPath } from "../types.js";
import { parseGitCommand } from "./command.js";

/** The folders in which git keeps its record of each linked worktree, with the worktree's place. */
export function worktreeRecords(special: readonly SpecialPath[]): { folder: string; tree: string }[] {
  return special.flatMap(({ kind, path }) => {
    const tree = kind === "git-control" && basename(path) === "commondir" ? worktreeOf(dirname(path)) : undefined;
    return tree === undefined ? [] : [{ folder: dirname(path), tree }];
  });
}

/** The linked worktree that a launch removes or moves, if it runs that git command and nothing else. */
export function worktreeRemovedBy({ argv, cwd }: Launch, special: readonly SpecialPath[]): string | undefined {
  const command = argv[0] === "git" ? parseGitCommand(argv.slice(1)) : undefined;
  const [action, name] = command?.words ?? [];
  if (command?.name !== "worktree" || command.globalOptions.length > 0 || name === undefined) return undefined;
  if (action !== "remove" && action !== "move") return undefined;
  const tree = resolve(cwd, name);
  return !isWithin(tree, cwd) && worktreeRecords(special).some((record) => record.tree === tree) ? tree : undefined;
}
