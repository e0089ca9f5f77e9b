// Uses of a path that reach all that lies under it.

import { basename, dirname, resolve } from "node:path";
import { isWithin } from "@asw/core";
import { absolute, entryAt, isFolder, realEntry, realOrSame, type TreeEntry } from "@asw/core/files";
import type { Analysis } from "../model/analysis.js";
import { COST } from "../model/budget.js";
import { LIMITS } from "../model/limits.js";
import { nearestIn } from "../model/pending-changes.js";
import type { Place } from "../model/place.js";
import { DOWNLOADED, hasKnownShape, isKnown, UNKNOWN } from "../model/text.js";
import { globMatcher } from "../shell/patterns.js";
import { isOurs } from "./answer.js";
import { candidatesFor, decide, locate } from "./decide.js";
import { isInstalled, readStart, walkInBudget } from "./disk.js";
import { isInstalledSoftware } from "./installed.js";
import { shapeMatcher } from "./shapes.js";
import { usePath } from "./use.js";
import { isVital, reportWipeIfEmpty } from "./wipes.js";

export type Transfer = "copy" | "move" | "link";

/** Reads a file, or a folder into an archive or an upload. */
export function bundle(place: Place, word: string, excludes: readonly string[] = []): void {
  const { analysis } = place;
  usePath(place, word, "read");
  if (liesInInstalledSoftware(place, word)) return;
  const excluded = excluder(excludes);
  eachUnder(place, word, (path, item) => {
    if (item.entry.name === ".git" || excluded(word, item)) return "skip";
    if (item.entry.isSymbolicLink() || decide(analysis, path, "read").rule !== "secret.file") return undefined;
    analysis.report("secret.bundle", resolve(place.cwd, word));
    return "stop";
  });
}

/** Changes a path and all under it, as `chmod -R` does. */
export function changeTree(place: Place, word: string): void {
  const { analysis } = place;
  const path = usePath(place, word, "write");
  reportWipeIfEmpty(place, word, "write");
  const real = path && realOrSame(path);
  if (real && isVital(analysis.policy, real) && !isOurs(analysis.policy, real)) {
    analysis.report("command.harm", path, { says: "is the home or a system folder, and all of it would be changed" });
    return;
  }
  eachUnder(place, word, (under, { entry }) => {
    if (entry.isSymbolicLink()) return "skip";
    const decision = decide(analysis, under, "write");
    if (decision.rule !== "path.protected") return undefined;
    analysis.add("write", under, decision);
    return "stop";
  });
}

/** Searches a folder and follows the links in it, as `grep -R` does. */
export function followLinks(place: Place, word: string): void {
  eachUnder(place, word, (path, { entry }) => {
    if (entry.name === ".git") return "skip";
    if (!entry.isSymbolicLink() || !isFolder(path) || decide(place.analysis, path, "read").verdict === "allow")
      return undefined;
    const hint = "Search without following links.";
    place.analysis.report("command.unclear", path, {
      says: "is a link out of the workspace, which would be followed",
      hint,
    });
    return "stop";
  });
}

/** Where `source` lands when it is copied, moved or linked to `target`. */
export function landing(place: Place, source: string, target: string, intoFolder: boolean): string {
  const path = locate(place, target);
  const isInto =
    intoFolder ||
    target.endsWith("/") ||
    (path !== undefined && (place.analysis.files.madeFolders.has(resolve(path)) || isOurFolder(place, path)));
  if (!isInto) return target;
  return `${target.replace(/\/$/, "")}/${hasKnownShape(source) ? basename(source) : "any"}`;
}

/** Copies, moves or links `source` to exactly `target`. No file may get out from under its rule on the way. */
export function transfer(
  place: Place,
  kind: Transfer,
  source: string,
  target: string,
  excludes: readonly string[] = [],
): void {
  const { analysis } = place;
  const to = usePath(place, target, "write");
  // A link's text is read from the folder that the link lies in.
  const sourcePlace = kind === "link" && to !== undefined ? { analysis, cwd: dirname(to) } : place;
  const from = usePath(sourcePlace, source, kind === "move" ? "delete" : "read");
  if (from === undefined || to === undefined) return;
  if (kind === "move") analysis.files.removed.delete(from);

  checkContents(sourcePlace, kind, { source, from, to }, excludes);

  // What is later reached through such a link could not be told from an ordinary path.
  if (kind === "link" && !isKnown(to) && decide(analysis, from, "write").verdict !== "allow")
    analysis.report("command.unclear", to, { says: "is a link whose name is not known yet" });
  const origin = kind === "link" ? absolute(sourcePlace.cwd, source) : realEntry(from);
  if (origin !== to) analysis.files.origins.set(to, { path: origin, isLink: kind === "link" });
  // A copy of the list, since a file may be copied onto itself.
  for (const content of new Set(analysis.files.contents.get(from))) analysis.files.write(to, content);
  if (isFolder(from)) analysis.files.madeFolders.add(to);
}

function checkContents(
  place: Place,
  kind: Transfer,
  { source, from, to }: Record<"source" | "from" | "to", string>,
  excludes: readonly string[],
): void {
  const { analysis } = place;
  const excluded = excluder(excludes);
  // Of a linked folder outside, which may be huge, only the top is checked for names that would be protected here.
  const isOutside = !isOurs(analysis.policy, realOrSame(from));
  const isSoftware = liesInInstalledSoftware(place, source);
  eachUnder(place, source, (path, item) => {
    if (excluded(source, item)) return "skip";
    if (item.entry.name === ".git" && kind !== "move" && !entryAt(`${to}/.git`)) return "skip";
    const newPath = `${to}/${item.relative}`;
    const written = decide(analysis, newPath, "write");
    if (written.verdict !== "allow" && written.rule !== "path.outside") {
      analysis.add("write", newPath, written);
      return "stop";
    }
    // What is reached through a link is judged by where it really lies.
    if (kind === "link") return isOutside ? "skip" : undefined;
    if (isSoftware) return "skip";
    if (item.entry.isSymbolicLink()) return undefined;
    const read = decide(analysis, path, "read");
    if (read.rule !== "secret.file") return undefined;
    if (decide(analysis, newPath, "read").rule !== "secret.file") analysis.add("read", path, read);
    else if (!inRoots(place, realOrSame(newPath))) analysis.report("secret.bundle", from);
    return undefined;
  });
}

/** Every content that a file may have by now, read from the disk only if the policy allows it. */
export function contentsOf(place: Place, path: string, readsDisk = true): string[] {
  const { analysis } = place;
  const onDisk = (file: string): string[] => {
    const text = decide(analysis, file, "read").verdict === "allow" ? readStart(file, LIMITS.length + 1) : undefined;
    if (text === undefined) return [];
    analysis.budget.grantForFile(realOrSame(file), text.length);
    analysis.step(text.length);
    return [text];
  };
  const origin = analysis.files.origins.get(path)?.path;
  if (path.startsWith("/dev/")) return analysis.files.contents.get(path) ?? [];
  const written = writtenTo(analysis, path);
  if (!isKnown(path))
    return written.length > 0 ? [...written, ...candidatesFor(analysis, path, "read").flatMap(onDisk)] : [UNKNOWN];
  const all = readsDisk ? [...written, ...onDisk(path), ...(origin === undefined ? [] : onDisk(origin))] : written;
  const isNew = all.length === 0 && analysis.files.downloadedInto.size > 0 && !entryAt(path);
  const unpacked = isNew && [...analysis.files.downloadedInto].some((folder) => path.startsWith(`${folder}/`));
  return unpacked ? [DOWNLOADED] : all;
}

/** What the line has written to the path, or to one that differs from it only by a number that is not known yet. */
function writtenTo({ files, budget }: Analysis, path: string): string[] {
  budget.spend(files.contents.size * COST.word);
  const mayBeSame = (other: string): boolean =>
    other === path || (!isKnown(other) && shapeMatcher(other)(path)) || (!isKnown(path) && shapeMatcher(path)(other));
  return [...files.contents].flatMap(([other, versions]) => (mayBeSame(other) ? versions : []));
}

/** Installed software holds none of the user's secrets, and far too many files to look at each. */
function liesInInstalledSoftware(place: Place, word: string): boolean {
  const { policy } = place.analysis;
  const path = locate(place, word);
  if (path === undefined || !isKnown(path)) return false;
  const real = realOrSame(path);
  return isInstalledSoftware(real, policy.home) && !isOurs(policy, real) && !isWithin(real, policy.root);
}

function inRoots({ analysis }: Place, path: string): boolean {
  return analysis.policy.writeRoots.some((root) => path.startsWith(`${root}/`));
}

/** Outside the roots the disk is not consulted, so that no verdict depends on what exists there. */
function isOurFolder({ analysis }: Place, path: string): boolean {
  return isFolder(path) && decide(analysis, path, "read").verdict === "allow";
}

function eachUnder(
  place: Place,
  word: string,
  visit: (path: string, item: TreeEntry) => "skip" | "stop" | undefined,
): void {
  const { analysis } = place;
  const top = locate(place, word);
  if (top !== undefined && !isKnown(top))
    for (const path of candidatesFor(analysis, top, "read")) eachUnder(place, path, visit);
  if (top === undefined || isInstalled(basename(top)) || !isOurFolder(place, top)) return;
  const prefix = `${top.replace(/\/\.?$/, "")}/`;
  if (
    !walkInBudget(analysis, top, (item) =>
      isInstalled(item.entry.name) ? "skip" : visit(prefix + item.relative, item),
    )
  ) {
    analysis.report("command.unclear", word, { says: "holds too many entries to check" });
  }
}

function excluder(globs: readonly string[]): (top: string, item: TreeEntry) => boolean {
  const matchers = globs.filter(isKnown).map((glob) => globMatcher(glob.replace(/\/$/, "")));
  return (top, { relative, entry }) =>
    matchers.some((matcher) => [entry.name, relative, `${top}/${relative}`].some((text) => matcher.test(text)));
}

/** Outside the roots the disk is not consulted, so that no verdict depends on what exists there. */
export function isSureFolder(analysis: Analysis, path: string): boolean {
  const { files, policy } = analysis;
  if (files.madeFolders.has(path)) return true;
  if (nearestIn(files.removed, path) !== undefined || nearestIn(files.origins, path) !== undefined) return false;
  if (path === dirname(path) || policy.root.startsWith(`${path}/`)) return true;
  return isFolder(path) && isOurs(policy, realOrSame(path));
}
