import { existsSync, readFileSync, statSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { bash } from "@asw/command-policy/internal";
import { isWithin } from "@asw/core";
import type { Find, Mount } from "./types.js";

// Git cannot stage a masked file, which is a device, but would fail on it. So it is told to pass over masked files:
// the untracked ones by an ignore list, and the tracked ones by their skip-worktree bit, while the command runs.

/** Lists the bits that we set, so that the user's own stay, and so that a later command can clear them after a crash. */
const MARKED = "marked=$(git rev-parse --git-path asw-masked) || exit; export GIT_LITERAL_PATHSPECS=1; set -o pipefail";
const UPDATE = 'xargs -0r git ls-files -z -- < "$marked" | git update-index -z';

/** Takes the masked files as arguments. */
const SKIP_TRACKED = `${MARKED}
git ls-files -zt -- "$@" | while IFS= read -rd '' entry; do [[ $entry != H* ]] || printf '%s\\0' "\${entry:2}"; done >> "$marked"
${UPDATE} --skip-worktree --stdin`;

const UNSKIP_TRACKED = `${MARKED}; ${UPDATE} --no-skip-worktree --stdin && rm "$marked"`;

/** Runs `work` while git passes over the masked files that it tracks. `run` starts a helper in a work tree. */
export async function skippingTracked<T>(
  masked: ReadonlyMap<string, readonly string[]>,
  run: (argv: string[], tree: string) => Promise<unknown>,
  work: () => Promise<T>,
): Promise<T> {
  const tracking = [...masked].filter(([tree, paths]) => mayTrack(tree, paths));
  try {
    for (const [tree, paths] of tracking) await run([...bash(SKIP_TRACKED), ...paths], tree);
    return await work();
  } finally {
    for (const [tree] of tracking) await run(bash(UNSKIP_TRACKED), tree);
  }
}

/** The masked paths of each work tree, relative to it. A root counts as one, since a command may run `git init`. */
export function maskedByWorkTree(
  mounts: readonly Mount[],
  finds: readonly Find[],
  writeRoots: readonly string[],
): Map<string, string[]> {
  const repositories = finds.flatMap(({ kind, path }) => (kind === "repository" ? dirname(path) : []));
  const trees = [...repositories.sort((a, b) => b.length - a.length), ...writeRoots];
  const masked = new Map<string, string[]>();
  for (const { path, as } of mounts) {
    const tree = as.startsWith("masked") ? trees.find((each) => isWithin(each, path)) : undefined;
    if (tree) masked.set(tree, [...(masked.get(tree) ?? []), relative(tree, path)]);
  }
  return masked;
}

/** Lines for a .gitignore that match just these paths. */
export function ignoreLines(paths: readonly string[]): string {
  return paths.map((path) => `\n/${path.replace(/[\\*?[ ]/g, "\\$&").replace(/[\r\n]/g, "?")}`).join("");
}

/** A quick look at the index, which saves starting git where the secret files are untracked, as they mostly are. */
function mayTrack(tree: string, paths: readonly string[]): boolean {
  const git = join(tree, ".git");
  if (!existsSync(git)) return false;
  if (!statSync(git).isDirectory() || existsSync(join(git, "asw-masked"))) return true;
  const file = join(git, "index");
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) return false;
  const index = readFileSync(file);
  // Version 4 abbreviates names, and a split index (the "link" extension) keeps them in another file.
  return index[7] === 4 || index.includes("link\0\0") || paths.some((path) => index.includes(`${path}\0`));
}
