import { constants, existsSync, lstatSync, readdirSync, type Stats } from "node:fs";
import { basename, dirname, join } from "node:path";
import { isWithin } from "@asw/core";
import { findProgram } from "@asw/core/processes";
import { type Environment, isWithinAny, linkTargetsIn, outermost, realIfPresent } from "../paths.js";
import { trustedPath } from "../programs.js";
import type { Mount, SandboxRules } from "../types.js";
import {
  HOME_TOOLCHAINS,
  LINKED_PROGRAMS,
  PREFIX_PARTS,
  SYSTEM_FOLDERS,
  TEMP_FOLDERS,
  TOOLCHAIN_VARIABLES,
} from "./toolchains.js";

/** What a command with this environment sees of the machine outside the roots and the temp folders. */
export function systemMounts(env: Environment, rules: SandboxRules, alsoNeeded: readonly string[]): Mount[] {
  const { writeRoots } = rules;
  const homes = [rules.home, env.HOME ?? ""].filter((path) => /^\/[^/]/.test(path) && !isWithinAny(writeRoots, path));
  const empty = [...new Set([...TEMP_FOLDERS, ...homes])];
  const covered = empty.map((path) => realIfPresent(path) ?? path);
  // With systemd, resolv.conf is a link into /run.
  const wanted = [
    ...SYSTEM_FOLDERS,
    realIfPresent("/etc/resolv.conf") ?? "/etc",
    ...toolchains(env, rules),
    ...alsoNeeded,
  ];
  const readOnly = wanted.filter((path) => {
    const real = realIfPresent(path);
    if (!real || isWithinAny(writeRoots, path) || isWithinAny(writeRoots, real)) return false;
    return !covered.some((folder) => isWithin(real, folder)) && !/^\/(?:dev|proc)\//.test(real);
  });
  return [
    ...[...new Set(homes)].map((path): Mount => ({ path, as: "empty" })),
    // Apart, since a home folder can lie in a system folder, and is then emptied.
    ...outermost(readOnly.filter((path) => !isWithinAny(empty, path))).map(systemFolder),
    ...outermost(readOnly.filter((path) => isWithinAny(empty, path))).map((path): Mount => ({ path, as: "read-only" })),
    ...privateEntries("/etc"),
  ];
}

function toolchains(env: Environment, rules: SandboxRules): string[] {
  const { home, writeRoots } = rules;
  const onPath = trustedPath(env, writeRoots);
  const programs = [process.execPath, ...LINKED_PROGRAMS.flatMap((name) => findProgram(name, onPath) ?? [])];
  const folders = [...onPath, ...programs.map((program) => dirname(realIfPresent(program) ?? program))];
  // Only from the person's own PATH, since a command can set another that holds links to anywhere.
  const own = trustedPath(rules.env, writeRoots).filter(
    (folder) => !isWithinAny(SYSTEM_FOLDERS, folder) || isWithin(home, folder),
  );
  const linked = own.flatMap(linkTargetsIn).filter((path) => !rules.isSecret(path));
  const moved = Object.entries(TOOLCHAIN_VARIABLES).flatMap(([name, parts]) =>
    rules.env[name]?.startsWith("/") ? parts.map((part) => join(String(rules.env[name]), part)) : [],
  );
  return [
    ...HOME_TOOLCHAINS.map((name) => join(home, name)),
    ...moved,
    ...folders.flatMap((each) => withPrefix(each, home)),
    ...linked.flatMap((path) => (basename(dirname(path)) === "bin" ? withPrefix(dirname(path), home) : path)),
  ];
}

/** Where /bin and its kin are links into /usr they stay links, which cost far less than mounts. */
function systemFolder(path: string): Mount {
  const real = realIfPresent(path) ?? path;
  return dirname(path) === "/" && real.startsWith("/usr/") ? { path, as: "link", to: real } : { path, as: "read-only" };
}

function withPrefix(folder: string, home: string): string[] {
  const prefix = dirname(folder);
  if (basename(folder) !== "bin" || prefix === home || !existsSync(folder)) return [folder];
  return [folder, ...PREFIX_PARTS.map((part) => join(prefix, part))];
}

/** Masks what this user may read and others may not: for root, /etc/shadow and the machine's keys. */
function privateEntries(folder: string): Mount[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry): Mount[] => {
    const path = join(folder, entry.name);
    const stats = entry.isSymbolicLink() ? undefined : lstatSync(path, { throwIfNoEntry: false });
    if (!stats || !isReadable(stats)) return [];
    if (stats.mode & constants.S_IROTH) return stats.isDirectory() ? privateEntries(path) : [];
    const isEmpty = stats.isDirectory() ? readdirSync(path).length === 0 : stats.size === 0;
    return isEmpty ? [] : [{ path, as: stats.isDirectory() ? "masked-folder" : "masked" }];
  });
}

/** By its mode alone, since root has no capabilities inside. */
function isReadable({ mode, uid, gid }: Stats): boolean {
  if (uid === process.geteuid?.()) return (mode & constants.S_IRUSR) !== 0;
  return (mode & (process.getgroups?.().includes(gid) ? constants.S_IRGRP : constants.S_IROTH)) !== 0;
}
