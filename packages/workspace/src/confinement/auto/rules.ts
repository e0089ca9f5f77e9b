import { dirname, isAbsolute, join, resolve } from "node:path";
import { isWithin } from "@asw/core";
import { entriesOf, realOrSame } from "@asw/core/files";
import type { AutoRules } from "@asw/sandbox/auto";
import { HOME_SECRET_PLACES } from "@asw/secret-shield";
import micromatch from "micromatch";
import type { Judge } from "../../judge/judge.js";
import { defaultLogFile } from "../../log/log-file.js";
import { expandHome } from "../../policy/surroundings.js";
import { sandboxRules } from "../rules.js";

/** Adds what lies outside the roots, which a command can see under `"auto"`. */
export function autoRules(
  judge: Judge,
  logFile: string = defaultLogFile(judge.root, judge.surroundings.stateDir),
): AutoRules {
  const { secrets, policy, surroundings } = judge;
  const { home, policyPlaces, env } = surroundings;
  const rules = sandboxRules(judge, logFile);
  const outside = (globs: readonly string[] = []): string[] =>
    globs.flatMap((glob) => placesOf(expandHome(glob, home)));
  const fixed = [
    ...Object.values(policyPlaces).map(dirname),
    env.XDG_CONFIG_HOME ?? [],
    outside(policy.paths.protect).filter(rules.isProtected),
  ];
  return {
    ...rules,
    hidden: [...rules.hidden, ...namedAfter(realOrSame(resolve(logFile)), rules.hidden)],
    secretPlaces: [...HOME_SECRET_PLACES, ...outside(policy.secrets.deny)],
    fixed: fixed
      .flat()
      .filter(isAbsolute)
      .map((path) => realOrSame(path)),
    scratch: scratchOf(judge),
    spareCaches:
      surroundings.stateDir === surroundings.userStateDir ? undefined : join(scratchOf(judge), "..", "caches"),
    holdsSecret: (text) => secrets.find(text).length > 0,
  };
}

export function scratchOf({ surroundings }: Judge): string {
  return join(realOrSame(surroundings.stateDir), "confinement");
}

/** What an absolute glob may match: the folder before its first wildcard, and the entries of that. */
function placesOf(glob: string): string[] {
  if (!isAbsolute(glob)) return [];
  const { base, isGlob, glob: rest } = micromatch.scan(glob, { unescape: true });
  return isGlob && rest !== "**" ? entriesOf(base).map(({ name }) => join(base, name)) : [resolve(base)];
}

/** A log's lock, checkpoint and archives lie beside it. */
function namedAfter(log: string, hidden: readonly string[]): string[] {
  if (hidden.some((folder) => isWithin(folder, dirname(log)))) return [];
  return entriesOf(dirname(log))
    .map(({ name }) => join(dirname(log), name))
    .filter((path) => path.startsWith(`${log}.`));
}
