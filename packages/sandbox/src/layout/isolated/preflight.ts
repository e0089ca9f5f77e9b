import { resolve } from "node:path";
import { isWithin, show } from "@asw/core";
import { parseGitCommand } from "../git/command.js";
import { FORECASTS, type Git } from "../git/forecast.js";
import { isMask, mountAt } from "../mounts.js";
import type { Mount, SandboxRules } from "../types.js";

const NAMED_FILES = 5;

interface Limits {
  rules: SandboxRules;
  mounts: readonly Mount[];
}

/**
 * Why a git command must not start, if so: git goes on past a file that it cannot change, and would leave a branch half
 * switched. This guards against accidents only. A command that goes around it is still held by the mounts.
 */
export async function preflightRefusal(argv: string[], runGit: Git, limits: Limits): Promise<string | undefined> {
  const command = parseGitCommand(argv);
  const forecast = Object.hasOwn(FORECASTS, command.name) ? FORECASTS[command.name] : undefined;
  const git: Git = (...args) => runGit(...command.globalOptions, ...args);
  const changed = (await forecast?.(command, git)) ?? [];
  const top = changed.length > 0 ? (await git("rev-parse", "--show-toplevel"))?.slice(0, -1) : undefined;
  if (top === undefined) return undefined;

  const blocked = [...new Set(changed.flatMap((path) => blockedAt(resolve(top, path), limits) ?? []))];
  if (blocked.length === 0) return undefined;
  const more = blocked.length > NAMED_FILES ? ` and ${blocked.length - NAMED_FILES} more` : "";
  const files = blocked.slice(0, NAMED_FILES).map(show).join(", ") + more;
  const isRemoval = command.name === "worktree" && command.words[0] !== "add";
  const remedy = isRemoval ? "Run it as a command of its own, with no other options" : "Ask the user to run it";
  return `git ${command.name} was not run, since it would change what is secret, protected or read-only: ${files}. ${remedy}.`;
}

/** The path at or under this one that cannot be changed, or whose change would be reverted. */
function blockedAt(path: string, { rules, mounts }: Limits): string | undefined {
  const isClosed = (mount: Mount): boolean => mount.as === "read-only" || isMask(mount);
  const own = mountAt(mounts, path);
  if (rules.isProtected(path) || (own && isClosed(own))) return path;
  return mounts.find((mount) => isWithin(path, mount.path) && isClosed(mount))?.path;
}
