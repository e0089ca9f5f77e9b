import { statSync } from "node:fs";
import { basename, dirname } from "node:path";
import { show } from "@asw/core";
import { byLength, mountAt } from "../mounts.js";
import { isWithinAny, mayNotBeUtf8, outermost, realIfPresent } from "../paths.js";
import { isGitConfig, targetOf } from "../survey/special.js";
import type { Grants, Mount, SandboxRules, SpecialPath } from "../types.js";

/** All that decides one command's mounts. */
export interface Situation {
  rules: SandboxRules;
  grants: Grants;
  special: readonly SpecialPath[];
  /** The mounts outside the roots. */
  system: readonly Mount[];
  /** Folders in which protected paths are checked afterwards and not mounted, since a mount cannot be removed. */
  removable: readonly string[];
  /** Further folders that must not change. */
  alsoReadOnly: readonly string[];
}

/** The mounts that hold a command to the rules, shortest path first. Of two on one path, the later counts. */
export function planMounts(situation: Situation): Mount[] {
  const { rules, grants, special, removable, alsoReadOnly } = situation;
  const fixed = special.filter(({ path }) => !isWithinAny(removable, path));
  const passed = special.filter(({ kind, path }) => kind === "secret" && rules.isPassed(path));
  const targets = [...fixed.filter((each) => isReadOnly(each, grants)), ...passed].flatMap(
    (each) => targetOf(each) ?? [],
  );
  const limited = [...targets, ...alsoReadOnly].filter((path) => isWithinAny(rules.writeRoots, path));
  const reopened = outermost(special.flatMap(({ kind, path }) => (kind === "worktrees" ? path : [])));
  const readOnly = [false, true].flatMap((isInside) =>
    outermost(limited.filter((path) => isWithinAny(reopened, path) === isInside)),
  );
  const base = byLength([
    ...rootMounts(situation, readOnly),
    ...reopened.map((path): Mount => ({ path, as: "writable" })),
    ...readOnly.map((path): Mount => ({ path, as: "read-only" })),
  ]);
  const visible = base.flatMap(({ path, as }) => (as === "writable" || as === "read-only" ? path : []));
  const masks = masksFor(situation).filter(({ path }) => isWithinAny(visible, path));

  // A name such as .env is secret wherever it goes, so its folder may move, unless other commands start meanwhile.
  const mayMove = (path: string): boolean => !grants.background && rules.isSecret(`/${basename(path)}`);
  const anchors = [...readOnly, ...masks.map(({ path }) => path)].filter((path) => !mayMove(path));
  const repositories = fixed.flatMap(({ kind, path, isFolder }) => (kind === "repository" && isFolder ? path : []));
  // A mount cannot be renamed, but the folder above it can, unless that is a mount too.
  const pins = new Set([...anchors.map(dirname), ...repositories].flatMap((path) => movableFolders(base, path)));

  return byLength([...base, ...[...pins].map((path): Mount => ({ path, as: "writable" })), ...masks]);
}

export function changesGit({ git }: Grants): boolean {
  return git === "data" || git === "config";
}

function rootMounts({ rules, special, system }: Situation, readOnly: readonly string[]): Mount[] {
  const [root] = rules.writeRoots;
  const writeRoots = outermost(rules.writeRoots.flatMap((path) => realIfPresent(path) ?? []));
  const readRoots = outermost(rules.readRoots.filter((path) => realIfPresent(path) === path));
  const isOpen = ({ kind, path, isFolder }: SpecialPath): boolean =>
    !isWithinAny(readOnly, path) &&
    (kind === "writable" || (kind === "repository" && isFolder && rules.isWritable?.(path, true) === true));
  const restriction: Mount[] = [
    { path: root, as: "read-only" },
    ...special.filter(isOpen).map(({ path }): Mount => ({ path, as: "writable" })),
  ];
  return byLength([
    ...system,
    ...readRoots.flatMap((path): Mount[] => (isWithinAny(writeRoots, path) ? [] : [{ path, as: "read-only" }])),
    ...writeRoots.map((path): Mount => ({ path, as: "writable" })),
    ...(rules.isWritable?.(root, true) === false ? restriction : []),
  ]);
}

function isReadOnly(special: SpecialPath, grants: Grants): boolean {
  const { kind, isFolder, link } = special;
  if (kind === "repository") return !changesGit(grants) || (!isFolder && link === undefined);
  if (kind === "git-control") return grants.git !== "config" || !isGitConfig(special);
  return kind === "protected" || kind === "settings";
}

function masksFor({ rules, grants, special }: Situation): Mount[] {
  const masks = new Map<string, Mount>();
  for (const each of special) {
    const { kind, path, link } = each;
    const isSecret = kind === "secret" && !rules.isPassed(path);
    if (!isSecret && kind !== "unreadable" && (kind !== "socket" || grants.network === "machine")) continue;
    // Mounting on a missing path would create it on the host.
    if (link === undefined && !statSync(path, { throwIfNoEntry: false })) {
      if (!mayNotBeUtf8(path)) continue;
      throw new Error(`${show(path)} cannot be opened by its name, which may not be UTF-8`);
    }
    const target = targetOf(each);
    // A link named .env can lead to a virtualenv.
    if (target === undefined || (link !== undefined && statSync(target).isDirectory())) continue;
    masks.set(target, { path: target, as: each.isFolder ? "masked-folder" : "masked" });
  }
  for (const path of rules.hidden) {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (stats) masks.set(path, { path, as: stats.isDirectory() ? "masked-folder" : "masked" });
  }
  return outermost([...masks.keys()]).flatMap((path) => masks.get(path) ?? []);
}

/** A folder and those above it, up to the writable mount that they lie in. */
function movableFolders(mounts: readonly Mount[], start: string): string[] {
  const top = mountAt(mounts, start);
  if (top?.as !== "writable") return [];
  const folders: string[] = [];
  for (let folder = start; folder.length > top.path.length; folder = dirname(folder)) folders.push(folder);
  return folders;
}
