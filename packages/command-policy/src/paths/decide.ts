import { isAbsolute, resolve } from "node:path";
import { type Access, type Decision, strictest, VERDICTS } from "@asw/core";
import { absolute, realEntry, realOrSame } from "@asw/core/files";
import type { Analysis } from "../model/analysis.js";
import { COST } from "../model/budget.js";
import { LIMITS } from "../model/limits.js";
import { nearestIn } from "../model/pending-changes.js";
import type { PathUse, Place } from "../model/place.js";
import { hasKnownShape, isKnown, printable } from "../model/text.js";
import { answerFor, isOurs } from "./answer.js";
import { pathsOfShape } from "./shapes.js";

/** The absolute path, not normalised, or undefined if the word or the folder that it starts from is unknown. */
export function locate({ cwd }: Place, word: string): string | undefined {
  if (!hasKnownShape(word) || word.length > LIMITS.path || !(isAbsolute(word) || hasKnownShape(cwd))) return undefined;
  const path = absolute(cwd, word);
  // Resolved here, these would lead to our own folder and not the command's.
  const own = path.startsWith("/proc/") && /^\/proc\/(?:thread-)?self\/cwd(?=\/|$)/.exec(path);
  return own ? (hasKnownShape(cwd) ? cwd + path.slice(own[0].length) : undefined) : path;
}

/** The verdict on a use of an absolute path, without recording it. */
export function decide(analysis: Analysis, path: string, use: PathUse): Decision {
  const decision = decideExactly(analysis, path, use);
  if (isKnown(path)) return decision;
  const candidates = candidatesFor(analysis, path, accessOf(use));
  const worst = candidates.reduce((sofar, each) => strictest(sofar, decideExactly(analysis, each, use)), decision);
  return { ...worst, reason: printable(worst.reason) };
}

/** The paths that an absolute path with a number or a name in it may turn out to be. */
export function candidatesFor(analysis: Analysis, path: string, access: Access): string[] {
  return pathsOfShape(analysis, path, access, (folder) => decideExactly(analysis, folder, "look").verdict === "allow");
}

/** Where a path leads, also through links that the line itself makes. Removing a link removes the link. */
export function realPathOf(analysis: Analysis, path: string, access: Access): string {
  const { root } = analysis.policy;
  if (path === root || path === `${root}/.`) return root;
  const through = throughNewLinks(analysis, path, access) ?? path;
  return access === "delete" ? realEntry(through, root) : realOrSame(through, root);
}

function decideExactly(analysis: Analysis, path: string, use: PathUse): Decision {
  analysis.budget.spend(COST.path + Math.max(0, path.length - 128) * COST.pathCharacter * (1 + path.length / 512));
  const { policy } = analysis;
  const access = accessOf(use);
  let decision = answerFor(policy, path, access);
  const behindLink = throughNewLinks(analysis, path, access);
  if (behindLink !== undefined) decision = strictest(decision, answerFor(policy, behindLink, access));

  if (decision.rule !== "secret.file" || !isOurs(policy, realOrSame(behindLink ?? path))) return decision;
  if (use === "look") return { verdict: "allow", rule: "path.inside", reason: "Only the file's name is looked at." };
  if (use === "load" && VERDICTS.secretHandling[policy.preset] === "allow") {
    return { verdict: "allow", rule: "secret.load", reason: "A secret file may be handed to a runtime." };
  }
  return decision;
}

export function accessOf(use: PathUse): Access {
  return use === "write" || use === "delete" ? use : "read";
}

/** Where a path leads through links that the line itself makes or moves, if anywhere else. */
function throughNewLinks({ files, budget }: Analysis, given: string, access: Access): string | undefined {
  if (files.origins.size === 0) return undefined;
  let path = given;
  for (let hops = 0; hops < 40; hops++) {
    budget.spend(COST.word + path.length * COST.pathCharacter);
    const next = throughOneLink(files.origins, path, access);
    if (next === undefined) break;
    path = next;
  }
  return path === given ? undefined : path;
}

function throughOneLink(origins: Analysis["files"]["origins"], path: string, access: Access): string | undefined {
  // ".." after a link starts from the link's target, so only the part before it can be normalised.
  const parts = path.split("/");
  for (let end = 1; end <= parts.length; end++) {
    if (end < parts.length && parts[end] !== "..") continue;
    const head = resolve("/", parts.slice(0, end).join("/"));
    const made = nearestIn(origins, head);
    const origin = made === undefined ? undefined : origins.get(made);
    if (made === undefined || origin === undefined) continue;
    if (access === "delete" && made === head && end === parts.length && !path.endsWith("/")) return undefined;
    const before = origin.path + head.slice(made.length);
    const passesLink = origin.isLink || origins.has(origin.path) || realOrSame(before) !== before;
    if (passesLink) return [before, ...parts.slice(end)].join("/");
  }
  return undefined;
}
