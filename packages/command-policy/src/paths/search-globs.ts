import { basename } from "node:path";
import { absolute, isFolder } from "@asw/core/files";
import type { Analysis } from "../model/analysis.js";
import { COST } from "../model/budget.js";
import { isKnown } from "../model/text.js";
import { decide } from "./decide.js";
import { examplesOf } from "./found.js";

/** A look for secret files may walk part of the folder. */
const AIM_COST = 20 * COST.folder;

/** Refuses a search whose globs single out a secret file in one of the absolute `folders`. */
export function checkSearchGlobs(analysis: Analysis, folders: readonly string[], given: readonly string[]): void {
  const { secretAimedAt, root } = analysis.policy;
  const globs = given.filter(isKnown);
  const paths = secretAimedAt
    ? folders.flatMap((folder) => {
        analysis.budget.spend(isFolder(folder) ? AIM_COST : COST.path);
        return secretAimedAt(folder, globs) ?? [];
      })
    : globs.flatMap(namesFor).map((name) => absolute(root, name));
  for (const path of paths) {
    const decision = decide(analysis, path, "read");
    if (decision.rule === "secret.file") analysis.add("read", path, decision);
  }
}

/** An engine that is used alone does not know which files are secret, so it asks about names that the glob matches. */
function namesFor(glob: string): string[] {
  if (glob.startsWith("!")) return [];
  const [, before, list, after] = /^(.*)\{([^{}]*)\}([^{}]*)$/.exec(glob.slice(0, 1024)) ?? [];
  const alternatives = list?.split(",").map((item) => `${before}${item}${after}`) ?? [glob];
  return alternatives.flatMap((each) => examplesOf(basename(each)));
}
