// A push to a folder runs that repository's hooks and obeys its settings, and git lets no stand-in come between.
import { join, resolve } from "node:path";
import { type Effect, isWithin } from "@asw/core";
import { entryAt, readRegularFile, realOrSame } from "@asw/core/files";
import { findRepository, gitSettingsOf, repositoryAt } from "@asw/core/git";
import { isHarmlessGitConfig } from "@asw/sandbox/auto";
import { expandHome } from "../../policy/surroundings.js";
import { askGit, holdsHook, type Machine } from "./repositories.js";

/** As in git-push(1): a colon before the first slash names a host or a transport. */
const NAMES_HOST = /^[^/]*:/;
const MAX_CONFIG_BYTES = 1 << 20;
const REMOTE_OF_BRANCH = "--format=%(if)%(HEAD)%(then)%(push:remotename)%(end)";

/** Each takes git a process or two to resolve. In a line with more, a push is taken to go to any known remote. */
const MAX_RESOLVED = 32;

/** A push counts as code if the other repository would run something that the agent or its code could have put there. */
export function withPushesAsCode(line: Effect[], machine: Machine): Effect[] {
  const pushes = line.filter(isKnownPush).length;
  if (pushes === 0) return line;
  const set = [...new Set(line.flatMap(({ setsRemotes }) => setsRemotes ?? []))];
  const written = line.flatMap(({ kind, git, realPath }) => (kind === "write" && !git && realPath) || []);
  const facts = { set, written, isTooLong: pushes * (set.length + 1) > MAX_RESOLVED };
  return line.map((effect) => (isKnownPush(effect) ? judged(effect, facts, machine) : effect));
}

interface LineFacts {
  /** The remotes that the line gives git as settings. */
  set: readonly string[];
  /** What other programs than git write. Git itself is judged when it sets a hook or a program. */
  written: readonly string[];
  isTooLong: boolean;
}

function isKnownPush({ pushesTo, runsCode, leftOutside }: Effect): boolean {
  return pushesTo !== undefined && !runsCode && !leftOutside;
}

function judged(push: Effect, { set, written, isTooLong }: LineFacts, machine: Machine): Effect {
  const asCode: Effect = { ...push, runsCode: "unseen" };
  if (set.length > MAX_RESOLVED) return asCode;
  const folder = push.repository ?? machine.cwd;
  const repository = findRepository(folder);
  const foldersOf = (address: string): string[] => foldersAt(address, repository?.top ?? folder, machine);
  const mayRunCode = (address: string): boolean =>
    foldersOf(address).some(
      (target) => isOpen(target, machine) && (runsSomething(target) || written.some((path) => isWithin(target, path))),
    );

  // Most pushes can only go to a server, and git need not be asked about those.
  const settings = repository && gitSettingsOf(repository, machine.home);
  const known = [push.pushesTo || "origin", ...set, ...(settings?.remotes ?? [])];
  const isSuspect = known.some(mayRunCode);
  if (isTooLong || push.pushesTo === null) return isSuspect ? asCode : push;
  if (!isSuspect && !settings?.rewritesAddresses) return push;

  const remotes = [push.pushesTo || defaultRemote(folder, machine), ...set];
  const addresses = remotes.flatMap((remote) => addressesOf(remote, folder, machine));
  if (!addresses.some(mayRunCode)) return push;
  const needsLogin = addresses.some((address) => foldersOf(address).length === 0);
  return needsLogin ? asCode : { ...asCode, needsOutside: undefined };
}

function defaultRemote(folder: string, machine: Machine): string {
  const ofBranch = askGit(folder, ["for-each-ref", "--points-at=HEAD", REMOTE_OF_BRANCH, "refs/heads"], machine);
  return ofBranch?.trim() || askGit(folder, ["config", "remote.pushDefault"], machine) || "origin";
}

/** A word that names no remote is an address itself, which the settings may rewrite. */
function addressesOf(remote: string, folder: string, machine: Machine): string[] {
  const configured = askGit(folder, ["remote", "get-url", "--push", "--all", "--", remote], machine);
  if (configured !== undefined) return configured.split("\n");
  const listed = askGit(folder, ["-c", `remote.asw.url=${remote}`, "remote", "--verbose"], machine) ?? "";
  return [/^asw\t(.*) \(push\)$/m.exec(listed)?.[1] ?? remote];
}

/** The real paths at which git looks for a repository with this address. */
function foldersAt(address: string, top: string, { home }: Machine): string[] {
  const given = address.replace(/^file:\/\/[^/]*/, "");
  if (NAMES_HOST.test(given)) return [];
  const path = resolve(top, expandHome(given, home));
  return [path, `${path}.git`].map((each) => realOrSame(each));
}

function isOpen(target: string, machine: Machine): boolean {
  return machine.roots.some((root) => isWithin(root, target)) || machine.isShared(target);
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
