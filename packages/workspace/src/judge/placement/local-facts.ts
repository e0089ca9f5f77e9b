// What the tables cannot know of a known program, because it depends on this machine and this repository.
import { delimiter, isAbsolute, join } from "node:path";
import { type Effect, isWithin } from "@asw/core";
import { entryAt, realOrSame } from "@asw/core/files";
import { isInStrayRepository, type Machine, signsCommits } from "./repositories.js";

export function withLocalFacts(effects: readonly Effect[], machine: Machine): Effect[] {
  const shadowing = writableFoldersOnPath(machine);
  const isShadowed = ({ program, kind }: Effect): boolean =>
    kind === "run" && program !== undefined && shadowing.some((folder) => entryAt(join(folder, program)));
  // After a checkout or an unpacking, a script may no longer hold what was read.
  const rewrite = effects.findIndex(({ kind, workingFolder }) => kind === "write" && workingFolder);
  const isStale = ({ rule, kind }: Effect, at: number): boolean =>
    rewrite >= 0 && at > rewrite && rule === "command.script" && kind === "run";
  const withCode = effects.map((effect, at): Effect => {
    if (effect.runsCode || effect.leftOutside) return effect;
    const isCode = isShadowed(effect) || isStale(effect, at) || isInStrayRepository(effect, machine);
    return isCode ? { ...effect, runsCode: "unseen" } : effect;
  });
  // Signing matters only beside code, and asking git about it takes a process.
  if (!withCode.some(({ runsCode }) => runsCode)) return withCode;
  return withCode.map((effect) =>
    effect.maySign && signsCommits(effect, machine) ? { ...effect, needsOutside: true } : effect,
  );
}

/** Confined code can put a program there under a known name. */
function writableFoldersOnPath({ env, cwd, roots }: Machine): string[] {
  return (env.PATH?.split(delimiter) ?? [])
    .map((folder) => (isAbsolute(folder) ? folder : join(cwd, folder)))
    .filter((folder) => roots.some((root) => isWithin(root, folder) || isWithin(root, realOrSame(folder))));
}
