import { isFolder, realOrSame } from "@asw/core/files";
import type { PathUse, Place } from "../model/place.js";
import { UNKNOWN } from "../model/text.js";
import { type Listing, listIn } from "../shell/lists.js";
import { isOurs } from "./answer.js";
import { accessOf, decide, locate } from "./decide.js";
import { isInstalled, walkInBudget } from "./disk.js";
import { isVital, reportWipe } from "./wipes.js";

/** Judges a word that holds the marker of a list, for the paths of that list. */
export function useFound(place: Place, word: string, use: PathUse, useOne: (path: string) => void): void {
  const { analysis } = place;
  const list = listIn(analysis, word);
  if (!list) {
    useOne(UNKNOWN);
    return;
  }
  const { found, fill } = list;
  for (const folder of found.folders) {
    // These stand for files that are not there yet, and keep the verdict on an outside folder from revealing any.
    for (const name of found.names.length > 0 ? found.names.flatMap(examplesOf) : ["any"]) {
      useOne(fill(`${folder.replace(/\/$/, "")}/${name}`));
    }
    const top = locate({ analysis, cwd: found.cwd }, folder);
    if (top === undefined || use === "look" || use === "search") continue;
    const real = realOrSame(top);
    const takesAll = found.names.length === 0 && !found.selective;
    if (use === "delete" && (takesAll || (isVital(analysis.policy, real) && found.names.length === 0)))
      reportWipe(analysis, real);
    if (isOurs(analysis.policy, real) || decide(analysis, top, "read").verdict === "allow") {
      judgeEach(place, { found, fill, folder, top }, use);
    }
  }
}

/** Names that a glob would match, with its wildcards as short as they can be and as one letter. */
export function examplesOf(glob: string): string[] {
  const single = glob.replace(/\[[!^]?([^\]])[^\]]*\]/g, "$1").replaceAll("?", "x");
  return [...new Set([single.replaceAll("*", "x"), single.replaceAll("*", "")])].filter((name) => !/^\.*$/.test(name));
}

function judgeEach(
  place: Place,
  { found, fill, folder, top }: Listing & { folder: string; top: string },
  use: PathUse,
): void {
  const { analysis } = place;
  const named = found.names.length > 0;
  const refuses = (candidate: string): boolean => {
    const path = locate(place, fill(candidate));
    const decision = path === undefined ? undefined : decide(analysis, path, use);
    if (path === undefined || decision === undefined || decision.verdict === "allow") return false;
    const isSecret = decision.rule === "secret.file";
    if (isSecret && !named && use === "delete") return false;
    if (isSecret && !named && use === "read") analysis.report("secret.bundle", folder);
    else if (found.exact) analysis.add(accessOf(use), path, decision);
    else
      analysis.report("command.unclear", folder, {
        says: "holds paths that are refused, and the list may include them",
      });
    return found.exact ? decision.verdict === "deny" && (named || use !== "read") : true;
  };

  const start = found.select({ path: folder, depth: 0 });
  // `find -delete` cannot remove "." and only removes a folder that it has emptied.
  if ((start.yields && (use !== "delete" || !isFolder(top)) && refuses(folder)) || start.prunes) return;
  const complete = walkInBudget(analysis, top, (item) => {
    const path = `${folder.replace(/\/$/, "")}/${item.relative}`;
    const { yields, prunes } = found.select({ ...item, path });
    if (yields && refuses(path)) return "stop";
    return prunes || isInstalled(item.entry.name) || (use === "read" && item.entry.name === ".git")
      ? "skip"
      : undefined;
  });
  if (!complete) analysis.report("command.unclear", folder, { says: "holds too many entries to check" });
}
