import { dirname, isAbsolute, resolve } from "node:path";
import type { Access, Decision } from "@asw/core";
import { absolute, entryAt, realEntry, realOrSame, strictest, VERDICTS } from "@asw/core/internal";
import type { Analysis } from "../analysis.js";
import { LIMITS, PATH_COST } from "../limits.js";
import { hasHole, isKnown } from "../shell/text.js";
import { answerFor, isOurs } from "./answer.js";
import { useFound } from "./found.js";
import { nearestIn } from "./line-files.js";
import { isRawDevice, reportWipe } from "./wipes.js";

/** Where a command stands. */
export interface Place {
  line: Analysis;
  cwd: string;
}

/**
 * Besides the three accesses: `look` sees names and sizes but no content, `search` reads but shows only matches or
 * counts, and `load` hands a file to a runtime.
 */
export type PathUse = Access | "look" | "search" | "load";

const STANDARD_DEVICE = /^\/dev\/(?:null|zero|full|u?random|tty|std(?:in|out|err)|fd\/\d+)$/;
const PROGRAM_LOCATION = /^\/(?:usr\/(?:local\/)?|opt\/homebrew\/)?s?bin\/[^/]+$/;

/** Records that a word is used as a path. Returns the normalised path, if it is a single known one. */
export function usePath(place: Place, word: string, use: PathUse): string | undefined {
  const { line } = place;
  if (word === "" || word === "-") return undefined;
  if (!isKnown(word) && !hasHole(word)) {
    useFound(place, word, use);
    return undefined;
  }
  const path = locate(place, word);
  if (path === undefined) {
    useUnknownPath(place, word, use);
    return undefined;
  }
  const normal = resolve(path);
  if (STANDARD_DEVICE.test(path) && use !== "delete") return normal;
  if (use === "look" && PROGRAM_LOCATION.test(path)) return normal;

  const decision = decide(line, path, use);
  // Scripts probe for system files all the time, and learn next to nothing from it.
  if (use === "look" && line.script !== undefined && decision.rule === "path.outside") return normal;
  line.add(accessOf(use), normal, decision);
  if (use === "write" && decision.verdict !== "allow" && isRawDevice(realOrSame(path))) {
    line.report("command.harm", normal, { says: "is a disk or the kernel, and would be overwritten" });
  }
  if (use === "delete") {
    line.files.removed.add(normal);
    reportWipe(line, realEntry(path, line.policy.root));
  }
  return normal;
}

/** What a program looks at if it does not follow a link: for a link of ours, only the folder that holds it. */
export function unfollowed(place: Place, word: string): string {
  const path = locate(place, word);
  const isOurLink = path && entryAt(path)?.isSymbolicLink() && isOurs(place.line.policy, realOrSame(dirname(path)));
  return isOurLink ? dirname(word) : word;
}

/** Anyone may write to a standard device, but replacing it or changing its mode changes the machine. */
export function changeIfDevice(place: Place, word: string): void {
  const path = locate(place, word);
  if (path !== undefined && STANDARD_DEVICE.test(path))
    place.line.add("write", path, decide(place.line, path, "write"));
}

/** The absolute path, not normalised, or undefined if the word or the folder that it starts from is unknown. */
export function locate({ cwd }: Place, word: string): string | undefined {
  if (!isKnown(word) || word.length > LIMITS.path || !(isAbsolute(word) || isKnown(cwd))) return undefined;
  const path = absolute(cwd, word);
  // Resolved here, these would lead to our own folder and not the command's.
  const own = path.startsWith("/proc/") && /^\/proc\/(?:thread-)?self\/cwd(?=\/|$)/.exec(path);
  return own ? (isKnown(cwd) ? cwd + path.slice(own[0].length) : undefined) : path;
}

/** The verdict on a use of an absolute path, without recording it. */
export function decide(line: Analysis, path: string, use: PathUse): Decision {
  line.step(Math.max(0, path.length - 256) * PATH_COST);
  const { policy } = line;
  const access = accessOf(use);
  let decision = answerFor(policy, path, access);
  const behindLink = throughNewLinks(line, path, access);
  if (behindLink !== undefined) decision = strictest(decision, answerFor(policy, behindLink, access));

  if (decision.rule !== "secret.file" || !isOurs(policy, realOrSame(behindLink ?? path))) return decision;
  if (use === "look") return { verdict: "allow", rule: "path.inside", reason: "Only the file's name is looked at." };
  if (use === "load" && VERDICTS.secretHandling[policy.preset] === "allow") {
    return { verdict: "allow", rule: "secret.load", reason: "A secret file may be handed to a runtime." };
  }
  return decision;
}

/** A word that may or may not be a path counts only if it names a secret file. */
export function mention(place: Place, word: string): void {
  const secret = namedSecret(place, word);
  if (secret) place.line.add("read", secret.path, secret.decision);
}

export function namedSecret(place: Place, word: string): { path: string; decision: Decision } | undefined {
  const { line } = place;
  if (line.policy.checkPath === undefined || word === "" || word.includes("://")) return undefined;
  const path = locate(place, word);
  if (path === undefined) return undefined;
  const decision = decide(line, path, "read");
  if (!decision.rule.startsWith("secret.") || decision.verdict === "allow") return undefined;
  // Prose, and a property such as `user.key` or `process.env`, name a file only if there is one.
  const couldBeText = /\s|^\w[\w.-]*\.(?:key|env)$/.test(word) && isOurs(line.policy, realOrSame(path));
  return couldBeText && !entryAt(path) ? undefined : { path: resolve(path), decision };
}

export function accessOf(use: PathUse): Access {
  return use === "write" || use === "delete" ? use : "read";
}

function useUnknownPath(place: Place, word: string, use: PathUse): void {
  const says = isKnown(word) && !isKnown(place.cwd) ? "lies in a folder that is" : "is a path that is";
  place.line.report("command.unclear", word, { says: `${says} not known before the command runs` });
  // What is known of it may already be enough to refuse it: `/etc/$name`, `$folder/.env`.
  const parts = word.slice(0, LIMITS.path).split("/");
  const firstUnknown = parts.findIndex((part) => !isKnown(part));
  const start = locate(place, `${parts.slice(0, firstUnknown).join("/")}/x`);
  const outside = firstUnknown > 0 && start !== undefined ? decide(place.line, start, use) : undefined;
  if (outside?.rule === "path.outside" && !place.line.policy.root.startsWith(dirname(resolve(start ?? "/")))) {
    place.line.add(accessOf(use), word, outside);
  }
  const name = parts.at(-1) ?? "";
  if (use !== "look" && use !== "load") mention({ line: place.line, cwd: place.line.policy.root }, name);
}

/** Where a path leads through links that the line itself makes or moves, if anywhere else. */
function throughNewLinks({ files }: Analysis, given: string, access: Access): string | undefined {
  if (files.origins.size === 0) return undefined;
  let path = given;
  for (let hops = 0; hops < 40; hops++) {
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
