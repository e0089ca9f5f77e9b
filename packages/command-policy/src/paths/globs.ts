import type { Dirent } from "node:fs";
import { resolve } from "node:path";
import { entryAt, isFolder } from "@asw/core/files";
import { COST } from "../model/budget.js";
import { LIMITS } from "../model/limits.js";
import type { Place } from "../model/place.js";
import { UNKNOWN, UNSET } from "../model/text.js";
import { globMatcher, hasWildcard, unescapePattern } from "../shell/patterns.js";
import { decide, locate } from "./decide.js";
import { isInstalled, listFolder } from "./disk.js";
import { usePath } from "./use.js";

/** The usual way to ask which system this is. Each match is still judged. */
const RELEASE_FILES = /^\/etc\/\*-?release$/;

/** Expands a glob against the real folder. One that matches nothing stays as it is, as in bash. */
export function expandGlob(place: Place, pattern: string, options: readonly string[]): string[] {
  const literal = unescapePattern(pattern);
  if (pattern.length > LIMITS.path || options.includes("noglob")) return [literal];
  if (place.cwd.includes(UNSET) && !pattern.startsWith("/")) return [literal];
  // In zsh `***` searches through links.
  if (locate(place, literal) === undefined || (pattern.includes("***/") && place.analysis.followsZsh()))
    return [UNKNOWN];
  place.analysis.budget.spend(pattern.length * COST.word);

  // A number or a name that is not known yet may be any of those that are there.
  const segments = pattern.replace(/[\uFDD3-\uFDD5]/g, "*").split("/");
  const unlisted: string[] = [];
  let prefixes = [""];
  for (const [index, segment] of segments.entries()) {
    if (prefixes.length === 0) break;
    const slash = index < segments.length - 1 ? "/" : "";
    place.analysis.budget.spend(prefixes.length * COST.entry);
    if (!hasWildcard(segment)) {
      prefixes = prefixes.map((prefix) => prefix + unescapePattern(segment) + slash);
      continue;
    }
    const rest = segments.slice(index).join("/");
    prefixes = prefixes.flatMap((prefix) => {
      if (!place.analysis.budget.hasSpare) return [];
      // The rest of the pattern is copied and looked at for each folder.
      place.analysis.budget.spend(rest.length * COST.pathCharacter);
      const listable = RELEASE_FILES.test(pattern) || mayList(place, prefix);
      const matches = listable ? matchesIn(place, prefix, segment, slash, options) : [];
      // The names in a folder that may not be read must not show in any verdict.
      if (!listable) unlisted.push(prefix + unescapePattern(rest));
      if (/^(?:\*+|\?\*|\*\?)(?:\/\*)*\/?$/.test(rest))
        noteWholeListing(place, prefix, matches.length > 0 && !/\/./.test(rest) ? matches : [prefix + rest]);
      return matches;
    });
    if (prefixes.length > LIMITS.words || !place.analysis.budget.hasSpare) return [UNKNOWN, UNKNOWN];
  }
  const endsInGlob = hasWildcard(segments.at(-1) ?? "");
  const exists = (path: string): boolean =>
    endsInGlob || mayNotLook(place, path) || entryAt(locate(place, path) ?? "") !== undefined;
  const words = [...prefixes.filter(exists).sort(), ...unlisted];
  place.analysis.budget.spend(words.length * COST.entry);
  return words.length > 0 ? words : [literal];
}

function mayList(place: Place, prefix: string): boolean {
  if (!mayNotLook(place, prefix || ".")) return true;
  if (/^\/(?:usr\/(?:local\/)?)?s?bin\/$/.test(prefix)) return true;
  usePath(place, prefix || ".", "look");
  return false;
}

function mayNotLook(place: Place, word: string): boolean {
  const path = locate(place, word);
  return path === undefined || decide(place.analysis, path, "look").verdict !== "allow";
}

function matchesIn(place: Place, prefix: string, segment: string, slash: string, options: readonly string[]): string[] {
  const folder = locate(place, prefix || ".") ?? "";
  const matcher = globMatcher(segment, options.includes("nocaseglob"));
  const showsHidden = /^\\?\./.test(segment) || options.includes("dotglob");
  const entries = listFolder(place.analysis, folder).filter(({ name }) => showsHidden || !name.startsWith("."));
  const leadsToFolder = (entry: Dirent): boolean => {
    if (!entry.isSymbolicLink()) return entry.isDirectory();
    place.analysis.budget.spend(COST.path);
    return isFolder(`${folder}/${entry.name}`);
  };
  const mayGoDeeper = place.analysis.budget.hasSpare;
  // `**` is taken to be recursive, as it is in zsh and with globstar; that covers its plain meaning too.
  if (segment === "**" && mayGoDeeper) {
    const deeper = entries.filter((entry) => entry.isDirectory() && !isInstalled(entry.name));
    const others = entries.filter((entry) => !deeper.includes(entry) && (slash === "" || leadsToFolder(entry)));
    return [
      ...(slash === "" ? deeper.map(({ name }) => prefix + name) : [prefix]),
      ...others.map(({ name }) => prefix + name + slash),
      ...deeper.flatMap(({ name }) => matchesIn(place, `${prefix + name}/`, segment, slash, options)),
    ];
  }
  const names = entries
    .filter((entry) => matcher.test(entry.name) && (slash === "" || leadsToFolder(entry)))
    .map(({ name }) => name);
  // Before bash 5.2, `.*` matches ".." too.
  if (slash !== "" && segment.startsWith(".") && matcher.test("..")) names.push("..");
  return names.map((name) => prefix + name + slash);
}

function noteWholeListing({ analysis, cwd }: Place, prefix: string, words: readonly string[]): void {
  analysis.budget.spend(words.length * COST.entry);
  analysis.files.wholeListings.push({ folder: resolve(cwd, prefix), paths: words.map((word) => resolve(cwd, word)) });
}
