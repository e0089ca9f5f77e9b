// What a repository adds to a git command: its hooks, and its signing.

import { readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { type Effect, isWithin } from "@asw/core";
import { attempt, readRegularFile, realOrSame, statOf } from "@asw/core/files";
import { findRepository } from "@asw/core/git";
import { findProgram, searchPath, spawnBlocking } from "@asw/core/processes";
import type { Environment } from "../../policy/surroundings.js";

export interface Machine {
  /** The command's environment and folder. */
  env: Environment;
  cwd: string;
  /** The folders that may be changed. The workspace's root comes first. */
  roots: readonly string[];
  home: string;
  /** Whether a real path lies in a temp folder or a tool cache. */
  isShared(path: string): boolean;
}

const GIT_LIMIT_MS = 2_000;
const MAX_STOCK_HOOK_BYTES = 1024;
/** The three lines that `git lfs install` writes. They run no code of the repository, and they need credentials. */
const LFS_HOOK =
  /^#!\/bin\/sh\ncommand -v git-lfs >\/dev\/null 2>&1 \|\| \{ (?:echo|printf) >&2 "[^"`$]*"(?: "[^"`$]*")?; exit 2; \}\ngit lfs [a-z-]+ "\$@"\n?$/;

/** The folders from which the line's git commands would run a repository's hooks. The person's global ones are not among them. */
export function hookFoldersOf(effects: readonly Effect[], machine: Machine): { effect: Effect; folder: string }[] {
  const byRepository = new Map<string, Effect>();
  for (const effect of effects) {
    const { git, kind, leftOutside, repository = machine.cwd } = effect;
    const mayRunHooks = git !== undefined && (git !== "reads" || kind === "network") && !leftOutside;
    if (mayRunHooks && !byRepository.has(repository)) byRepository.set(repository, effect);
  }
  return [...byRepository].flatMap(([folder, effect]) => {
    const repository = findRepository(folder);
    if (!repository) return [];
    const { top, commonFolder } = repository;
    const hooks = realOrSame(
      resolve(top, askGit(top, ["rev-parse", "--git-path", "hooks"], machine) ?? join(commonFolder, "hooks")),
    );
    // A checkout may bring hooks into a folder of the work tree that has none yet.
    if (!isWithin(commonFolder, hooks))
      return [top, ...machine.roots].some((each) => isWithin(each, hooks)) ? { effect, folder: hooks } : [];
    return holdsHook(hooks) ? { effect, folder: hooks } : [];
  });
}

/** Confined code may have written the settings of a repository in a temp folder or a cache, and those can make git run anything. */
export function isInStrayRepository({ git, repository }: Effect, machine: Machine): boolean {
  const { roots } = machine;
  if (git === undefined || repository === undefined || roots.some((root) => isWithin(root, repository))) return false;
  if (!machine.isShared(repository)) return false;
  const found = findRepository(repository)?.commonFolder;
  return found !== undefined && !roots.some((root) => findRepository(root)?.commonFolder === found);
}

export function signsCommits({ repository, maySign }: Effect, machine: Machine): boolean {
  return askGit(repository ?? machine.cwd, ["config", "--type=bool", `${maySign}.gpgSign`], machine) === "true";
}

export function holdsHook(folder: string): boolean {
  return (attempt(() => readdirSync(folder)) ?? []).some((name) => {
    const file = join(folder, name);
    const stats = name.includes(".") ? undefined : statOf(file);
    if (!stats?.isFile() || (Number(stats.mode) & 0o111) === 0) return false;
    return !isLfsHook(file);
  });
}

export function isLfsHook(file: string): boolean {
  return LFS_HOOK.test(readRegularFile(file, MAX_STOCK_HOOK_BYTES)?.toString() ?? "");
}

/** Only git knows all the files that its settings come from. These queries run no hook and no helper. */
export function askGit(folder: string, args: string[], { env, roots }: Machine): string | undefined {
  const git = findProgram(
    "git",
    searchPath(env).filter((each) => !roots.some((root) => isWithin(root, each))),
  );
  if (git === undefined) return undefined;
  const { status, stdout } = spawnBlocking(
    { argv: [git, ...args], cwd: folder, env: { ...env } as Record<string, string> },
    GIT_LIMIT_MS,
  );
  return status === 0 ? stdout.replace(/\n$/, "") : undefined;
}
