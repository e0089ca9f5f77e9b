// A search names a folder and globs. This works out which paths it is aimed at, for hooks, commands and `grep` alike.

import { join, resolve } from "node:path";
import { expand } from "brace-expansion";
import micromatch from "micromatch";
import { filesUnder } from "../secrets/files-under.js";
import { outOfRange } from "../text/errors.js";
import { withinTimeLimit } from "../text/time-limit.js";
import type { PathPolicy } from "./path-policy.js";

type Paths = Pick<PathPolicy, "effectOf">;

const MAX_GLOBS = 256;
/** Only the nearest entries and matches count, so that a large tree costs no more than a small one. */
const MAX_ENTRIES = 5_000;
const MAX_MATCHES = 200;
/** `*` and `*.test.ts` ask for a kind of file, whatever else they happen to match. */
const ANY_NAME = /^(\*\*\/)?\*+(\.[\w*]+)*$/;

/** The paths to judge as reads: the folders that a search starts from, and any secret file that it singles out. */
export function searchTargets(paths: Paths, folder: string, globs: readonly string[]): string[] {
  const secret = secretAimedAt(paths, folder, globs);
  const starts = alternativesOf(folder, globs).map(({ start }) => start);
  return secret === undefined ? [...new Set([folder, ...starts])] : [secret];
}

/** A secret file that one of the globs spells out, or that is among matches of which half or more are secret. */
export function secretAimedAt(paths: Paths, folder: string, globs: readonly string[]): string | undefined {
  const isSecret = (path: string): boolean => paths.effectOf(path, "read").rule === "secret.file";
  const listings = new Map<string, string[]>();
  for (const { start, glob } of alternativesOf(folder, globs)) {
    const plainest = join(start, plainestMatch(glob));
    if (isSecret(plainest)) return plainest;
    if (glob === "" || ANY_NAME.test(glob) || paths.effectOf(start, "read").verdict !== "allow") continue;

    // A glob such as `.en*` gives itself away only by what it matches. A stray secret among many files is masked.
    const files = listings.get(start) ?? filesUnder(start, MAX_ENTRIES);
    listings.set(start, files);
    const matches = matching(files, glob).map((file) => join(start, file));
    const secrets = matches.filter(isSecret);
    if (secrets.length > 0 && secrets.length * 2 >= matches.length) return secrets[0];
  }
  return undefined;
}

/** Expands braces, and splits each glob into the plain path that it starts with and the rest. */
function alternativesOf(folder: string, globs: readonly string[]): { start: string; glob: string }[] {
  const wanted = globs
    .filter((glob) => glob !== "" && !glob.startsWith("!"))
    .flatMap((glob) => expand(glob, { max: MAX_GLOBS + 1 }));
  if (wanted.length > MAX_GLOBS) {
    throw outOfRange(`The search has over ${MAX_GLOBS} globs. Use fewer alternatives.`);
  }
  return wanted.map((whole) => {
    const { base, glob } = micromatch.scan(whole, { unescape: true });
    return { start: resolve(folder, base), glob };
  });
}

/** The name that a glob spells out: `.env` for `.env*`, `x.pem` for `*.pem`. */
function plainestMatch(glob: string): string {
  return glob
    .replaceAll("**/", "")
    .replace(/(^|\/)\*+/g, "$1x")
    .replace(/\[([^!^\]])[^[\]]*\]/g, "$1")
    .replaceAll("*", "");
}

/** As in ripgrep, a glob without a slash matches at any depth. */
function matching(files: readonly string[], glob: string): string[] {
  return withinTimeLimit("The glob", () => {
    const isMatch = micromatch.matcher(glob.includes("/") ? glob : `**/${glob}`, { dot: true, nocase: true });
    return files.filter((file) => isMatch(file)).slice(0, MAX_MATCHES);
  });
}
