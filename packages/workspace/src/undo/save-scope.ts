// What is saved before a request. Undo is there for when the judge is wrong, so the whole tree is saved unless the
// request is one of the few kinds below, which leave the judge nothing to be wrong about.
import { type Effect, isWithin } from "@asw/core";
import { attempt, entryAt, realEntry } from "@asw/core/files";
import type { GuardedRequest } from "../judge/requests.js";
import { namedChange } from "../judge/undo-targets.js";

/** They change no file, whatever their arguments are. */
const NEVER_WRITE = words(`
  [ basename cat cmp cut date df diff dirname du echo egrep false fgrep grep head jq ls nl printf pwd readlink realpath
  sleep stat tail test tr true uname wc which whoami`);

/** They write only if an argument says so, which the judge sees unless the shell has yet to fill it in. */
const WRITE_IF_TOLD = words("find git rg sed sort");
const FILLED_IN = /[$`]/;

/** They change just the paths that they are given. None makes or moves a link, so a path keeps its meaning all along. */
const WRITE_WHAT_THEY_NAME = words("mkdir rm tee touch");
/** A pattern, a variable, an escape, a name that a disk may spell in another way, or a change of folder. */
const NOT_LITERAL = /[^\w\s'"./:,=+@%<>|;&-]|\b(?:cd|pushd|popd)\b/;

export interface SaveScope {
  wholeTree: boolean;
  /** The real paths in the root that the request says it will change. */
  named: string[];
}

export function scopeOf(requests: readonly GuardedRequest[], effects: readonly Effect[], root: string): SaveScope {
  const named = [...new Set(effects.flatMap(bothEndsOfLink))].filter((path) => isWithin(root, path));
  const lines = requests.flatMap((request) => (request.kind === "exec" ? [request.command].flat().join(" ") : []));
  const isCertain = (line: string): boolean => onlyReads(line, effects) || changesOnlyWhatItNames(line, effects);
  return { wholeTree: effects.some(changesUnnamedFiles) || !lines.every(isCertain), named };
}

/** An effect without a program is the shell's own, such as `cd` or a redirection. */
function onlyReads(line: string, effects: readonly Effect[]): boolean {
  return effects.every(
    ({ kind, program }) =>
      (kind === "run" || kind === "read") &&
      (program === undefined || NEVER_WRITE.has(program) || (WRITE_IF_TOLD.has(program) && !FILLED_IN.test(line))),
  );
}

function changesOnlyWhatItNames(line: string, effects: readonly Effect[]): boolean {
  if (NOT_LITERAL.test(line)) return false;
  return effects.every(({ kind, program, target, realPath }) => {
    if (program !== undefined && !NEVER_WRITE.has(program) && !WRITE_WHAT_THEY_NAME.has(program)) return false;
    if (kind === "write" || kind === "delete") return realPath === target;
    return kind === "read" || (kind === "run" && program !== undefined);
  });
}

function changesUnnamedFiles(effect: Effect): boolean {
  if (effect.unlistedChanges || (effect.git !== undefined && effect.git !== "reads")) return true;
  // A write in place also changes the file under its other hard links.
  const path = effect.kind === "write" ? namedChange(effect) : undefined;
  const stats = path === undefined ? undefined : entryAt(path);
  return stats?.isFile() === true && stats.nlink > 1;
}

/** Some tools write through a link, and others replace the link itself. */
function bothEndsOfLink(effect: Effect): string[] {
  const path = namedChange(effect);
  if (path === undefined) return [];
  return path === effect.target ? [path] : [path, attempt(() => realEntry(effect.target)) ?? path];
}

function words(list: string): Set<string> {
  return new Set(list.trim().split(/\s+/));
}
