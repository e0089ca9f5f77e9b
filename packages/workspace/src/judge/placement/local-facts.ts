// What the tables cannot know of a known program, because it depends on this machine and this repository.

import { existsSync } from "node:fs";
import { delimiter } from "node:path";
import { type Effect, isWithin, wordSet } from "@asw/core";
import { absolute, realOrSame } from "@asw/core/files";
import { withPushesAsCode } from "./pushes.js";
import { isInStrayRepository, type Machine, signsCommits } from "./repositories.js";

/** Only the system's administrator decides what these are. */
const SYSTEM_FOLDERS = wordSet("/bin /sbin /usr/bin /usr/sbin /usr/local/bin /usr/local/sbin");

export function withLocalFacts(effects: readonly Effect[], machine: Machine): Effect[] {
  const shadowed = isConfinedAnyway(effects) ? [] : shadowedPrograms(effects, machine);
  const isShadowed = ({ program = "", kind }: Effect): boolean => kind === "run" && shadowed.includes(program);
  // After a checkout or an unpacking, a script may no longer hold what was read.
  const rewrite = effects.findIndex(({ kind, workingFolder }) => kind === "write" && workingFolder);
  const isStale = ({ rule, kind }: Effect, at: number): boolean =>
    rewrite >= 0 && at > rewrite && rule === "command.script" && kind === "run";
  const marked = effects.map((effect, at): Effect => {
    if (effect.runsCode || effect.leftOutside) return effect;
    const isCode = isShadowed(effect) || isStale(effect, at) || isInStrayRepository(effect, machine);
    return isCode ? { ...effect, runsCode: "unseen" } : effect;
  });
  const withCode = withPushesAsCode(marked, machine);
  // Signing matters only beside code, and asking git about it takes a process.
  if (!withCode.some(({ runsCode }) => runsCode)) return withCode;
  return withCode.map((effect) =>
    effect.maySign && signsCommits(effect, machine) ? { ...effect, needsOutside: true } : effect,
  );
}

/** With code in the line and nothing that must stay outside, it makes no difference what else is code. */
function isConfinedAnyway(effects: readonly Effect[]): boolean {
  const hasCode = effects.some(({ runsCode }) => runsCode === "unseen");
  return hasCode && !effects.some(({ needsOutside, maySign }) => needsOutside || maySign);
}

/** The programs that PATH also finds in a root, where confined code can put a file under a known name. */
function shadowedPrograms(effects: readonly Effect[], { env, cwd, roots }: Machine): string[] {
  const isInRoots = (folder: string): boolean => roots.some((root) => isWithin(root, folder));
  const programs = new Set<string>();
  for (const { kind, program } of effects) if (kind === "run" && program !== undefined) programs.add(program);
  const shadowed: string[] = [];
  for (const given of new Set(env.PATH?.split(delimiter))) {
    if (SYSTEM_FOLDERS.has(given) && !isInRoots(given)) continue;
    const folder = absolute(cwd, given);
    // A miss is the usual answer, and far cheaper than resolving the folder.
    for (const program of programs)
      if (existsSync(`${folder}/${program}`) && (isInRoots(folder) || isInRoots(realOrSame(folder))))
        shadowed.push(program);
  }
  return shadowed;
}
