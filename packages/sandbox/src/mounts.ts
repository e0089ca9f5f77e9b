import { statSync } from "node:fs";
import { basename, dirname } from "node:path";
import { isWithin } from "@asw/core";
import { show } from "@asw/core/internal";
import { isWithinAny, mayNotBeUtf8, outermost, realIfPresent } from "./paths.js";
import { isOwnConfig } from "./sweep.js";
import type { ConfinementPolicy, Find, Grants, Mount } from "./types.js";

/** The mounts that hold a command to the policy, laid over `system`. Of two on one path, the later counts. */
export function planMounts(
  policy: ConfinementPolicy,
  finds: readonly Find[],
  grants: Grants,
  system: readonly Mount[],
): Mount[] {
  const writeRoots = outermost(policy.writeRoots.flatMap((root) => realIfPresent(root) ?? []));
  const readRoots = outermost(policy.readRoots.filter((root) => realIfPresent(root) === root));
  const base: Mount[] = [
    ...system,
    ...readRoots.flatMap((path): Mount[] => (isWithinAny(writeRoots, path) ? [] : [{ path, as: "read-only" }])),
    ...writeRoots.map((path): Mount => ({ path, as: "writable" })),
  ];
  const visible = base.flatMap(({ path, as }) => (as === "writable" || as === "read-only" ? path : []));

  const targets = finds.filter((find) => isFrozen(find, grants)).flatMap((find) => targetOf(find) ?? []);
  const frozen = outermost(targets.filter((path) => isWithinAny(writeRoots, path)));
  const masks = masksFor(policy, finds, grants).filter(({ path }) => isWithinAny(visible, path));
  // A name such as .env is secret wherever it goes, so the folders above it may move.
  const anchored = masks.map(({ path }) => path).filter((path) => !policy.isSecret(`/${basename(path)}`));
  // A mount cannot be renamed, but the folder above it can, unless that is a mount too.
  const inRepositories = finds.flatMap(({ kind, path, isFolder }) =>
    kind === "repository" && isFolder ? `${path}/HEAD` : [],
  );
  const pins = new Set([...frozen, ...anchored, ...inRepositories].flatMap((path) => foldersAbove(path, writeRoots)));

  return [
    ...base,
    ...[...pins].flatMap((path): Mount[] => (isWithinAny(frozen, path) ? [] : [{ path, as: "writable" }])),
    ...frozen.map((path): Mount => ({ path, as: "read-only" })),
    ...masks,
  ].sort((a, b) => a.path.length - b.path.length);
}

function isFrozen(find: Find, { git }: Grants): boolean {
  const { kind, isFolder, link } = find;
  if (kind === "repository") return git === "none" || (!isFolder && link === undefined);
  if (kind === "git-control") return git !== "config" || !isOwnConfig(find);
  return kind === "protected" || kind === "settings";
}

function masksFor(policy: ConfinementPolicy, finds: readonly Find[], grants: Grants): Mount[] {
  const masks = new Map<string, Mount>();
  for (const find of finds) {
    const { kind, path, link } = find;
    if (kind !== "secret" && kind !== "unreadable" && (kind !== "socket" || grants.network)) continue;
    // Mounting on a missing path would create it on the host.
    if (link === undefined && !statSync(path, { throwIfNoEntry: false })) {
      if (!mayNotBeUtf8(path)) continue;
      throw new Error(`${show(path)} cannot be opened by its name, which may not be UTF-8`);
    }
    const target = targetOf(find);
    // A link named .env can lead to a virtualenv.
    if (target === undefined || (link !== undefined && statSync(target).isDirectory())) continue;
    masks.set(target, { path: target, as: find.isFolder ? "masked-folder" : "masked" });
  }
  for (const path of policy.hidden) {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (stats) masks.set(path, { path, as: stats.isDirectory() ? "masked-folder" : "masked" });
  }
  return outermost([...masks.keys()]).flatMap((path) => masks.get(path) ?? []);
}

/** Nothing can be mounted on a link, only on what it leads to. */
function targetOf({ path, link }: Find): string | undefined {
  return link === undefined ? path : realIfPresent(path);
}

function foldersAbove(path: string, roots: readonly string[]): string[] {
  const root = roots.find((each) => isWithin(each, path)) ?? path;
  const folders: string[] = [];
  for (let folder = dirname(path); folder.length > root.length; folder = dirname(folder)) folders.push(folder);
  return folders;
}
