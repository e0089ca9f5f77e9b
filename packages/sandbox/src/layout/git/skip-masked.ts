import { existsSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { isWithin } from "@asw/core";
import { repositoryAt } from "@asw/core/git";
import { bash } from "@asw/core/processes";
import { Mutex } from "async-mutex";
import { isWithinAny, readPlainFile } from "../paths.js";
import type { SpecialPath } from "../types.js";

// Git cannot stage a masked file, which is a device, but would fail on it. So it is told to pass over masked files:
// the untracked ones by an ignore list, and the tracked ones by their skip-worktree bit, while the command runs.

/** Lists the bits that we set, so that the user's own stay, and so that a later command can clear them after a crash. */
const MARKED = "marked=$(git rev-parse --git-path asw-masked) || exit; export GIT_LITERAL_PATHSPECS=1; set -o pipefail";
/** With no hooks, since these scripts may change git's data when the command itself may not. */
const UPDATE = 'xargs -0r git ls-files -z -- < "$marked" | git -c core.hooksPath=/dev/null update-index -z';

/** Takes the masked files as arguments. */
export const SKIP_TRACKED: string = `${MARKED}
git ls-files -zt -- "$@" | while IFS= read -rd '' entry; do [[ $entry != H* ]] || printf '%s\\0' "\${entry:2}"; done >> "$marked"
${UPDATE} --skip-worktree --stdin`;

export const UNSKIP_TRACKED: string = `${MARKED}; ${UPDATE} --no-skip-worktree --stdin && rm "$marked"`;

/** Starts one of the scripts above in a work tree. */
type Run = (argv: string[], tree: string) => Promise<unknown>;

/** Keeps the bits of a work tree set for as long as any command needs them. */
export class SkippedFiles {
  readonly #users = new Map<string, number>();
  readonly #index = new Mutex();

  /** Runs `work` while git passes over those of the files that it tracks. */
  async during<T>(byTree: ReadonlyMap<string, readonly string[]>, run: Run, work: () => Promise<T>): Promise<T> {
    const tracking = [...byTree].filter(([tree, paths]) => mayTrack(tree, paths));
    for (const [tree] of tracking) this.#count(tree, 1);
    try {
      for (const [tree, paths] of tracking) {
        await this.#index.runExclusive(() => run([...bash(SKIP_TRACKED), ...paths], tree));
      }
      return await work();
    } finally {
      for (const [tree] of tracking) {
        await this.#index.runExclusive(() => this.#count(tree, -1) > 0 || run(bash(UNSKIP_TRACKED), tree));
      }
    }
  }

  #count(tree: string, change: number): number {
    const users = (this.#users.get(tree) ?? 0) + change;
    this.#users.set(tree, users);
    return users;
  }
}

/** The paths by their work tree, and relative to it. A root counts as one, since a command may run `git init`. */
export function byWorkTree(
  paths: readonly string[],
  special: readonly SpecialPath[],
  writeRoots: readonly string[],
): Map<string, string[]> {
  const repositories = special.flatMap(({ kind, path }) => (kind === "repository" ? dirname(path) : []));
  const trees = [
    ...repositories.filter((tree) => isWithinAny(writeRoots, tree)).sort((a, b) => b.length - a.length),
    ...writeRoots,
  ];
  const byTree = new Map<string, string[]>();
  for (const path of paths) {
    const tree = trees.find((each) => isWithin(each, path));
    if (tree) byTree.set(tree, [...(byTree.get(tree) ?? []), relative(tree, path)]);
  }
  return byTree;
}

/** A quick look at the index, which saves starting git where the secret files are untracked, as they mostly are. */
export function mayTrack(tree: string, paths: readonly string[]): boolean {
  const git = repositoryAt(tree)?.gitFolder;
  if (git === undefined) return false;
  if (existsSync(join(git, "asw-masked"))) return true;
  const index = readPlainFile(join(git, "index"));
  if (index === undefined) return existsSync(join(git, "index"));
  // Version 4 abbreviates names, and a split index (the "link" extension) keeps them in another file.
  const names = ["link\0", ...paths].map((name) => Buffer.from(`${name}\0`).toString("latin1"));
  return index[7] === "\x04" || names.some((name) => index.includes(name));
}

/** Lines for an ignore list that match just these paths, which are relative to the top of the work tree. */
export function ignoreLines(paths: readonly string[]): string {
  return paths.map((path) => `\n/${path.replace(/[\\*?[ ]/g, "\\$&").replace(/[\r\n]/g, "?")}`).join("");
}
