// A push to a folder runs that repository's hooks and obeys its settings, and git lets no stand-in come between.
import { join, resolve } from "node:path";
import { type Effect, isWithin } from "@asw/core";
import { entryAt, readRegularFile, realOrSame } from "@asw/core/files";
import { findRepository, repositoryAt } from "@asw/core/git";
import { isHarmlessGitConfig, isInSharedPlace } from "@asw/sandbox/auto";
import { expandHome } from "../../policy/surroundings.js";
import { askGit, holdsHook, type Machine } from "./repositories.js";

/** As in git-push(1): a colon before the first slash names a host or a transport. */
const NAMES_HOST = /^[^/]*:/;
const MAX_CONFIG_BYTES = 1 << 20;
const REMOTE_OF_BRANCH = "--format=%(if)%(HEAD)%(then)%(push:remotename)%(end)";

/** A push counts as code if the other repository would run something that the agent or its code could have put there. */
export function withPushAsCode(push: Effect, line: readonly Effect[], machine: Machine): Effect {
  const folder = push.repository ?? machine.cwd;
  const top = findRepository(folder)?.top ?? folder;
  const remotes = [push.pushesTo || defaultRemote(folder, machine), ...line.flatMap((each) => each.setsRemotes ?? [])];
  const addresses = remotes.flatMap((remote) => addressesOf(remote, folder, machine));
  const targets = addresses.flatMap((address) => foldersAt(address, top, machine));
  const mayRunCode = (target: string): boolean =>
    isOpen(target, machine) && (runsSomething(target) || isChangedBy(line, target));
  if (!targets.some(mayRunCode)) return push;
  const needsLogin = addresses.some((address) => foldersAt(address, top, machine).length === 0);
  return { ...push, runsCode: "unseen", needsOutside: needsLogin ? push.needsOutside : undefined };
}

function defaultRemote(folder: string, machine: Machine): string {
  const ofBranch = askGit(folder, ["for-each-ref", "--points-at=HEAD", REMOTE_OF_BRANCH, "refs/heads"], machine);
  return ofBranch?.trim() || askGit(folder, ["config", "remote.pushDefault"], machine) || "origin";
}

/** A word that names no remote is an address itself, which the settings may rewrite. */
function addressesOf(remote: string, folder: string, machine: Machine): string[] {
  const configured = askGit(folder, ["remote", "get-url", "--push", "--all", "--", remote], machine);
  return (configured ?? askGit(folder, ["ls-remote", "--get-url", "--", remote], machine) ?? remote).split("\n");
}

/** The real paths at which git looks for a repository with this address. */
function foldersAt(address: string, top: string, { home }: Machine): string[] {
  const given = address.replace(/^file:\/\/[^/]*/, "");
  if (NAMES_HOST.test(given)) return [];
  const path = resolve(top, expandHome(given, home));
  return [path, `${path}.git`].map((each) => realOrSame(each));
}

function isOpen(target: string, machine: Machine): boolean {
  return machine.roots.some((root) => isWithin(root, target)) || isInSharedPlace(target, machine);
}

/** Only a repository as `git init` leaves it is known to run nothing. */
function runsSomething(target: string): boolean {
  const checkout = repositoryAt(target);
  return [target, ...(checkout ? [checkout.gitFolder] : [])].some((data) => {
    if (!entryAt(join(data, "HEAD"))) return false;
    if (holdsHook(join(data, "hooks")) || ["commondir", "config.worktree"].some((name) => entryAt(join(data, name))))
      return true;
    const config = readRegularFile(join(data, "config"), MAX_CONFIG_BYTES);
    return config === undefined || !isHarmlessGitConfig(config.toString("latin1"));
  });
}

/** Git itself is judged when it sets a hook or a program, so only other programs count. */
function isChangedBy(line: readonly Effect[], target: string): boolean {
  return line.some(({ kind, git, realPath }) => kind === "write" && !git && realPath && isWithin(target, realPath));
}
