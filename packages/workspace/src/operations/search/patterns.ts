import micromatch from "micromatch";
import { expectString, invalidArgument, outOfRange } from "../../text/errors.js";
import { withinTimeLimit } from "../../text/time-limit.js";

const MAX_PATTERN_LENGTH = 4096;
const MAX_EXCLUDES = 1_000;

/** Call it within the time limit. */
export type PathMatcher = (path: string) => boolean;

export function expectPattern(name: string, pattern: unknown): asserts pattern is string {
  expectString(name, pattern);
  if (pattern.length >= 1 && pattern.length <= MAX_PATTERN_LENGTH) return;
  throw outOfRange(`Expected ${name} to have 1 to ${MAX_PATTERN_LENGTH} characters, got ${pattern.length}.`);
}

export function globMatcher(glob: string): PathMatcher {
  const matches = withinTimeLimit("The glob", () => micromatch.matcher(glob, { dot: true }));
  return (path) => matches(path);
}

/** As in .gitignore, a glob without a slash matches a name at any depth. */
export function nameOrPathMatcher(name: string, glob: string): PathMatcher {
  expectPattern(name, glob);
  const trimmed = glob.replace(/(?<=.)\/$/, "");
  const matches = globMatcher(trimmed);
  return trimmed.includes("/") ? matches : (path) => matches(path.slice(path.lastIndexOf("/") + 1));
}

export function excludeMatcher(globs: readonly string[] = []): PathMatcher {
  if (!Array.isArray(globs) || globs.length > MAX_EXCLUDES) {
    throw invalidArgument(`Expected exclude to be an array of at most ${MAX_EXCLUDES} globs.`);
  }
  const matchers = globs.map((glob, index) => nameOrPathMatcher(`exclude[${index}]`, glob));
  return (path) => matchers.some((matches) => matches(path));
}

/** Splits a glob into the plain folders that it starts with, and the rest. */
export function splitGlob(pattern: string): { base: string; rest: string } {
  const firstSpecial = pattern.search(/[*?[{(!\\]/);
  const plain = firstSpecial === -1 ? pattern : pattern.slice(0, firstSpecial);
  const base = plain.slice(0, plain.lastIndexOf("/") + 1);
  return { base, rest: pattern.slice(base.length) };
}
