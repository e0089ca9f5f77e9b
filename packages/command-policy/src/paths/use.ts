import { dirname, resolve } from "node:path";
import { type CheckPath, type Decision, isWithin } from "@asw/core";
import { entryAt, realEntry, realOrSame } from "@asw/core/files";
import type { Analysis, Facts } from "../model/analysis.js";
import { LIMITS } from "../model/limits.js";
import type { PathUse, Place } from "../model/place.js";
import { hasHole, hasKnownShape, isKnown } from "../model/text.js";
import { isOurs } from "./answer.js";
import { accessOf, decide, locate, realPathOf } from "./decide.js";
import { useFound } from "./found.js";
import { isRawDevice, reportWipe, reportWipeIfEmpty } from "./wipes.js";

/** Resolved here, the streams among these would lead to our own, and not to the command's. */
const STANDARD_DEVICE =
  /^\/(?:dev\/(?:null|zero|full|u?random|tty|std(?:in|out|err)|fd\/\d+)|proc\/(?:self|thread-self)\/fd\/[012])$/;
const PROGRAM_LOCATION = /^\/(?:usr\/(?:local\/)?|opt\/homebrew\/)?s?bin\/[^/]+$/;

/** Records that a word is used as a path. Returns the normalised path, if it is a single known one. */
export function usePath(place: Place, word: string, use: PathUse, facts?: Facts): string | undefined {
  const { analysis } = place;
  if (word === "" || word === "-") return undefined;
  if (!hasKnownShape(word) && !hasHole(word)) {
    const before = analysis.effectCount;
    useFound(place, word, use, (path) => usePath(place, path, use));
    // The effects name only examples of the list's paths.
    if (use === "write" || use === "delete")
      for (const effect of analysis.effectsSince(before)) effect.unlistedChanges = true;
    return undefined;
  }
  const path = locate(place, word);
  if (path === undefined) {
    useUnknownPath(place, word, use);
    return undefined;
  }
  const normal = resolve(path);
  if (isStandardDevice(path) && use !== "delete") return normal;
  if (use === "look" && PROGRAM_LOCATION.test(path)) return normal;

  if (use === "load") analysis.settingsFiles.push(normal);
  if (use === "write" && normal === place.state?.missingFile) {
    analysis.report("secret.create", normal, { realPath: normal, appends: true });
    return normal;
  }

  const decision = decide(analysis, path, use);
  // Scripts probe for system files all the time, and learn next to nothing from it.
  if (use === "look" && analysis.script !== undefined && decision.rule === "path.outside") return normal;
  analysis.add(accessOf(use), normal, decision, Object.assign(factsOf(analysis, path, use, decision), facts));
  if (use === "write" && decision.verdict !== "allow" && isRawDevice(realOrSame(path))) {
    analysis.report("command.harm", normal, { says: "is a disk or the kernel, and would be overwritten" });
  }
  if (use === "delete") {
    analysis.files.removed.add(normal);
    reportWipe(analysis, realEntry(path, analysis.policy.root));
  }
  return normal;
}

export function isStandardDevice(path: string): boolean {
  if (!path.includes("/dev/") && !path.includes("/proc/")) return false;
  return STANDARD_DEVICE.test(path.includes("..") ? path : path.replace(/\/\.?(?=\/)/g, ""));
}

/** The normalised path, if the word names a secret file in a write root that surely exists. */
export function secretFileAt(place: Place, word: string): string | undefined {
  const { analysis } = place;
  const path = locate(place, word);
  // What the line has moved or removed so far may really be missing.
  if (path === undefined || analysis.files.origins.size + analysis.files.removed.size > 0) return undefined;
  const normal = resolve(path);
  if (!analysis.policy.writeRoots.some((root) => isWithin(root, normal)) || !entryAt(path)?.isFile()) return undefined;
  return realOrSame(path) === normal && decide(analysis, path, "write").rule === "secret.file" ? normal : undefined;
}

/** What a program looks at if it does not follow a link: for a link of ours, only the folder that holds it. */
export function unfollowed(place: Place, word: string): string {
  const path = locate(place, word);
  const isOurLink = path && entryAt(path)?.isSymbolicLink() && isOurs(place.analysis.policy, realOrSame(dirname(path)));
  return isOurLink ? dirname(word) : word;
}

/** Anyone may write to a standard device, but replacing it or changing its mode changes the machine. */
export function changeIfDevice(place: Place, word: string): void {
  const path = locate(place, word);
  if (path !== undefined && isStandardDevice(path))
    place.analysis.add("write", path, decide(place.analysis, path, "write"));
}

/** A word that may or may not be a path counts only if it names a secret file. */
export function mention(place: Place, word: string): void {
  const secret = namedSecret(place, word);
  if (secret) place.analysis.add("read", secret.path, secret.decision);
}

export function namedSecret(place: Place, word: string): { path: string; decision: Decision } | undefined {
  const { analysis } = place;
  if (analysis.policy.checkPath === undefined || word === "" || word.includes("://")) return undefined;
  const path = locate(place, word);
  if (path === undefined || isStandardDevice(path)) return undefined;
  const decision = decide(analysis, path, "read");
  if (!decision.rule.startsWith("secret.") || decision.verdict === "allow") return undefined;
  // Prose, and a property such as `user.key` or `process.env`, name a file only if there is one.
  const couldBeText = /\s|^\w[\w.-]*\.(?:key|env)$/.test(word) && isOurs(analysis.policy, realOrSame(path));
  return couldBeText && !entryAt(path) ? undefined : { path: resolve(path), decision };
}

function factsOf(analysis: Analysis, path: string, use: PathUse, { verdict, realPath }: ReturnType<CheckPath>): Facts {
  const facts: Facts = use === "search" ? { searches: true } : {};
  const access = accessOf(use);
  if (!isKnown(path)) return access === "read" ? facts : { unlistedChanges: true };
  // A refusal does not tell where a link leads.
  if (verdict !== "deny")
    facts.realPath = (analysis.files.origins.size === 0 && realPath) || realPathOf(analysis, path, access);
  return facts;
}

function useUnknownPath(place: Place, word: string, use: PathUse): void {
  const says = hasKnownShape(word) && !hasKnownShape(place.cwd) ? "lies in a folder that is" : "is a path that is";
  place.analysis.report("command.unclear", word, {
    says: `${says} not known before the command runs`,
    access: accessOf(use),
  });
  if (use === "delete") reportWipeIfEmpty(place, word);
  // What is known of it may already be enough to refuse it: `/etc/$name`, `$folder/.env`.
  const parts = word.slice(0, LIMITS.path).split("/");
  const firstUnknown = parts.findIndex((part) => !hasKnownShape(part));
  const start = locate(place, `${parts.slice(0, firstUnknown).join("/")}/x`);
  const outside = firstUnknown > 0 && start !== undefined ? decide(place.analysis, start, use) : undefined;
  if (outside?.rule === "path.outside" && !place.analysis.policy.root.startsWith(dirname(resolve(start ?? "/")))) {
    place.analysis.add(accessOf(use), word, outside);
  }
  const name = parts.at(-1) ?? "";
  if (use !== "look" && use !== "load") mention({ analysis: place.analysis, cwd: place.analysis.policy.root }, name);
}
