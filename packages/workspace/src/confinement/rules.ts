import { dirname, join, resolve } from "node:path";
import { isWithin } from "@asw/core";
import { realPath } from "@asw/core/files";
import { findRepository } from "@asw/core/git";
import { PROTECTED_BY_DEFAULT } from "@asw/path-guard";
import type { SandboxRules } from "@asw/sandbox";
import { isJudgedByContent } from "@asw/secret-shield";
import type { Judge } from "../judge/judge.js";

/** These hold much besides a host's settings, such as CI workflows, so only a link by their name is held fixed. */
const SHARED_FOLDERS: readonly string[] = [".config", ".github"];

/** Hands the sandbox the answers of the same guards that judge requests. */
export function sandboxRules(judge: Judge, logFile: string): SandboxRules {
  const { root, pathGuard, secrets, writable, surroundings } = judge;
  const real = (path: string): string => realPath(resolve(path));
  const state = real(surroundings.stateDir);
  const log = real(logFile);
  const policyPaths = Object.values(surroundings.policyPlaces).flatMap((file) => [real(dirname(file)), real(file)]);
  const settingsFolders = [...new Set(PROTECTED_BY_DEFAULT.map(dirname))];
  // As in a .git, the sandbox itself holds the hooks and the configuration of a repository behind a pointer.
  const repository = findRepository(root);
  const gitFolder =
    repository?.isPointer && isWithin(root, repository.commonFolder) ? repository.commonFolder : undefined;
  const isGitData = (path: string): boolean =>
    gitFolder !== undefined && gitFolder !== root && isWithin(gitFolder, path);
  return {
    env: surroundings.env,
    home: real(surroundings.home),
    tempDir: surroundings.tempDir,
    writeRoots: [root, ...pathGuard.writeRoots],
    readRoots: pathGuard.readRoots,
    hidden: [...new Set([state, real(surroundings.userStateDir), real(surroundings.keyFile), log])],
    quarantine: join(state, "quarantine"),
    // A log's lock, checkpoint, archives and torn lines are named after it.
    isSecret: (path) => path.startsWith(`${log}.`) || secrets.shield.checkName(path, "read").verdict !== "allow",
    mayTurnSecret: isJudgedByContent,
    isPassed: (path) => !path.startsWith(`${log}.`) && secrets.isPassed(path),
    isProtected: (path) =>
      policyPaths.some((place) => isWithin(place, path)) ||
      (pathGuard.judge(path, path, "write").rule === "path.protected" &&
        !cameWithPackage(root, path) &&
        !isGitData(path)),
    holdsSettings: (path, isLink) =>
      !isInPackages(root, path) &&
      settingsFolders.some((name) => path.endsWith(`/${name}`) && (isLink || !SHARED_FOLDERS.includes(name))),
    isWritable: writable && ((path) => writable.has(path)),
  };
}

/** Packages often ship their authors' settings, which must not keep them from being installed or removed. */
function cameWithPackage(root: string, path: string): boolean {
  return isInPackages(root, path) && PROTECTED_BY_DEFAULT.some((name) => `${path}/`.includes(`/${name}/`));
}

function isInPackages(root: string, path: string): boolean {
  return path.includes("/node_modules/", isWithin(root, path) ? root.length : 0);
}
