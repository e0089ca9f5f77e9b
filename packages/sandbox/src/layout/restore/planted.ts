import { dirname, join, relative } from "node:path";
import { isWithin } from "@asw/core";
import type { SpecialPath } from "../types.js";
import { type Baseline, couldChange, identity, isGuarded } from "./baseline.js";
import { contentsOf, isHarmless } from "./harmless.js";

/** The protected paths that are new since the baseline, and that could make a host or git run something. */
export function plantedSince(baseline: Baseline, now: readonly SpecialPath[]): SpecialPath[] {
  const known = new Set(baseline.known.map(identity));
  const accepted = new Set(baseline.acceptedContents);
  return now.filter((special) => {
    if (!isGuarded(special) || known.has(identity(special)) || !couldChange(baseline, special.path)) return false;
    if (isHarmless(special, now)) return false;
    for (const line of originalsOf(special, now, known).flatMap((path) => contentsOf(path))) accepted.add(line);
    const contents = accepted.size === 0 ? [] : contentsOf(special.path);
    return contents.length === 0 || !contents.every((line) => accepted.has(line));
  });
}

/** A new worktree or clone may hold copies of the protected files that an older work tree has in the same place. */
function originalsOf({ kind, path }: SpecialPath, all: readonly SpecialPath[], known: ReadonlySet<string>): string[] {
  if (kind !== "protected") return [];
  const repositories = all.filter((each) => each.kind === "repository");
  const trees = (isKnown: boolean): string[] =>
    repositories.flatMap((each) => (known.has(identity(each)) === isKnown ? dirname(each.path) : []));
  return trees(false)
    .filter((tree) => isWithin(tree, path))
    .flatMap((tree) => trees(true).map((older) => join(older, relative(tree, path))))
    .filter((original) => known.has(identity({ kind, path: original })));
}
