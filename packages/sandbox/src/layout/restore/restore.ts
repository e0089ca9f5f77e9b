// Takes back what no mount can prevent: a missing protected path created, a link replaced, a harmful git setting made.
import { existsSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { show } from "@asw/core";
import { readPlainFile, unlock } from "../paths.js";
import type { Survey } from "../survey/survey.js";
import type { SandboxRules, SpecialPath } from "../types.js";
import { type Baseline, couldChange, identity, isGuarded } from "./baseline.js";
import { isHarmlessGitConfig } from "./git-config.js";
import { plantedSince } from "./planted.js";
import { type Reverted, revert } from "./quarantine.js";

export interface Blame {
  /** The command runs beside the person's own work, and the kernel does not say who made a file. */
  background: boolean;
  /** Whether a path changed at a time when the command was running. Default: yes. */
  changedMeanwhile?: (path: string) => boolean;
}

/** What is taken away is kept in quarantine. `now` comes from `surveyUnlocked`. */
export function restore(
  baseline: Baseline,
  now: readonly SpecialPath[],
  rules: SandboxRules,
  blame: Blame,
): Reverted[] {
  const { background, changedMeanwhile = (): boolean => true } = blame;
  const planted = plantedSince(baseline, now).filter(({ path }) => changedMeanwhile(path));
  return [
    ...planted.flatMap((each) =>
      background && !redirectsGit(each, baseline, rules) ? leftInPlace(each.path) : revert(each.path, rules.quarantine),
    ),
    ...(background ? [] : restoreLinks(baseline, now, rules.quarantine, changedMeanwhile)),
    ...restoreConfigs(baseline, rules.quarantine, changedMeanwhile),
  ];
}

/** A command could hide what it planted by taking away the right to list the folder. */
export function surveyUnlocked(survey: Survey, { known }: Baseline): SpecialPath[] {
  const tried = new Set(known.map(identity));
  for (;;) {
    const all = survey.take();
    const locked = all.filter((each) => each.kind === "unreadable" && !tried.has(identity(each)));
    if (locked.length === 0) return all;
    for (const each of locked) {
      tried.add(identity(each));
      unlock(each.path);
    }
  }
}

/** Nobody writes these by hand, and the next git command would take its settings from wherever they point. */
function redirectsGit({ kind, path }: SpecialPath, { known }: Baseline, { writeRoots }: SandboxRules): boolean {
  if (kind === "repository") return dirname(path) === writeRoots[0];
  const isOlder = known.some((each) => each.kind === "git-control" && dirname(each.path) === dirname(path));
  return kind === "git-control" && isOlder && ["commondir", "config.worktree"].includes(basename(path));
}

function leftInPlace(path: string): Reverted {
  const reason = `${show(path)} is protected, and appeared while this job ran. It was left in place, so ask the user whether they made it.`;
  return { path, reason, wasLeft: true };
}

function restoreLinks(
  baseline: Baseline,
  now: readonly SpecialPath[],
  quarantine: string,
  changedMeanwhile: (path: string) => boolean,
): Reverted[] {
  const present = new Set(now.map(identity));
  return baseline.known.flatMap((each) => {
    const { path, link } = each;
    if (link === undefined || !isGuarded(each) || present.has(identity(each))) return [];
    if (!couldChange(baseline, path) || !changedMeanwhile(path)) return [];
    return revert(path, quarantine, { putBack: (entry) => symlinkSync(link, entry) });
  });
}

function restoreConfigs(
  { configs }: Baseline,
  quarantine: string,
  changedMeanwhile: (path: string) => boolean,
): Reverted[] {
  return Object.entries(configs).flatMap(([path, former]) => {
    const text = readPlainFile(path);
    if (text === undefined ? !existsSync(dirname(path)) : isHarmlessGitConfig(text, former)) return [];
    const putBack = (entry: string): void => writeFileSync(entry, former, { encoding: "latin1", flag: "wx" });
    return changedMeanwhile(path) ? revert(path, quarantine, { putBack }) : [];
  });
}
