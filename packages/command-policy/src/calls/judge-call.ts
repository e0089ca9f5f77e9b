import { resolve } from "node:path";
import type { Facts } from "../model/analysis.js";
import type { Role } from "../model/spec.js";
import { DOWNLOADED, ENVIRONMENT, hasHole, isKnown, SOME_NAME, SOME_NUMBER } from "../model/text.js";
import { locate } from "../paths/decide.js";
import { followLinks } from "../paths/folders.js";
import { checkSearchGlobs } from "../paths/search-globs.js";
import { notePartRead } from "../shell/code.js";
import { roleAt } from "./compile.js";
import { addFacts, followEnvironment } from "./facts.js";
import type { BuiltinSpec } from "./family.js";
import { asksForHelpOnVerb, isHelpOnRefusedSubcommand, onlyAsksForHelp } from "./help.js";
import { listedPaths } from "./listed-paths.js";
import type { ProgramCall } from "./program-call.js";
import { applyRole } from "./roles.js";
import { reportTraits, verbsOf } from "./traits.js";
import { judgeUnlistedFlags } from "./unlisted-flags.js";
import { judgeUnlistedWords } from "./unlisted-words.js";

interface RoleWord {
  role: Role;
  value: string;
  cause?: string;
}

/** Applies a program's table to one call of it. */
export function judgeCall(call: ProgramCall): void {
  const { analysis } = call;
  const before = analysis.effectCount;
  analysis.report("command.everyday", call.title);
  const isOnlyHelp = onlyAsksForHelp(call);
  if (!isOnlyHelp) applyTable(call, before);
  else if (isHelpOnRefusedSubcommand(call)) call.report("command.local");
  followEnvironment(call, before);
  addFacts(call, analysis.effectsSince(before), isOnlyHelp);
}

function applyTable(call: ProgramCall, before: number): void {
  const { levels, flags, unlisted } = call.args;
  const verbs = verbsOf(call);
  call.isLocal ||= verbs.some(({ traits }) => traits.includes("local"));
  call.asksForHelp = asksForHelpOnVerb(call);

  const words = wordsWithRoles(call);
  // The folder decides where paths lead, and what is read decides whether what is written is a download.
  for (const { role, value, cause } of words) if (role === "folder") applyRole(call, role, value, cause);
  for (const { role, value, cause } of words)
    if (role !== "folder" && role !== "write") applyRole(call, role, value, cause);
  for (const { role, value, cause } of words) if (role === "write") applyRole(call, role, value, cause);

  const paths = words.filter(({ role, cause }) => cause === undefined && isPathRole(role)).map(({ value }) => value);
  if (call.is("followsLinks")) for (const path of paths) followLinks(call, path);
  call.output ??= tableOutput(call, paths);
  const specs: BuiltinSpec[] = levels.map(({ spec }) => spec);
  for (const { reader } of specs) reader?.(call);

  // These come after the readers, which may find that a call is local, or name its hosts.
  for (const { traits } of levels) reportTraits(call, traits);
  for (const { name, flag } of flags) if (flag) reportTraits(call, flag.traits, name);
  for (const { verb, traits } of verbs) reportTraits(call, traits, verb);
  if (call.globs.length > 0) checkSearchGlobs(call.analysis, searchedFolders(call, words), call.globs);
  useWorkingFolder(call);
  if (call.name === "head" || call.name === "dd") notePartRead(call.scope);
  if (call.scope.stdin.includes(DOWNLOADED) && takesStatements(call))
    call.report("command.unclear", undefined, { says: "runs statements that come from the network" });
  if (mayHideGraveFlag(call))
    call.report("command.unclear", undefined, { says: "has a word that is not known yet, and may be a flag" });
  if (unlisted !== undefined) call.report(isKnown(unlisted) ? "command.unknown" : "command.unclear", unlisted);
  if (call.isOtherReading) return;
  judgeUnlistedFlags(call, before);
  judgeUnlistedWords(call);
}

function useWorkingFolder(call: ProgramCall): void {
  const writes = call.is("writesHere");
  if (!writes && !call.is("readsHere")) return;
  const searches = call.args.pattern.roles.some((role) => role === "search" || role === "revision");
  const facts: Facts = searches ? { workingFolder: true, searches } : { workingFolder: true };
  call.use(".", writes && call.git !== "reads" ? "write" : "look", facts);
}

function searchedFolders(call: ProgramCall, words: readonly RoleWord[]): string[] {
  const searched = words.filter(({ role }) => role === "search" || role === "look").map(({ value }) => value);
  const { root } = call.analysis.policy;
  return [...new Set((searched.length > 0 ? searched : ["."]).map((word) => resolve(locate(call, word) ?? root)))];
}

function takesStatements({ args: { levels } }: ProgramCall): boolean {
  return levels.some(({ operands, flags }) => [operands, ...flags.values()].some(({ roles }) => roles.includes("sql")));
}

/** The flags' values, each with its flag as the cause, and then the operands. */
function wordsWithRoles(call: ProgramCall): RoleWord[] {
  const { flags, operands, pattern, unlisted } = call.args;
  const words: RoleWord[] = [];
  for (const { name, flag, values } of flags) {
    values.forEach((value, at) => {
      words.push({
        role: flag ? (flag.roles[at] ?? "text") : call.isOtherReading ? "text" : "mention",
        value,
        cause: name,
      });
    });
  }
  operands.forEach((value, at) => {
    words.push({ role: unlisted === undefined ? roleAt(pattern, at, operands.length) : "mention", value });
  });
  const role = pattern.roles[pattern.repeats];
  const takesHere = role !== undefined && operands.length <= pattern.repeats && call.is("orHere");
  if (takesHere) words.push({ role, value: "." });
  return words;
}

/** `git reset $x` may be `git reset --hard`. */
function mayHideGraveFlag({ args: { operands, doubleDash, levels } }: ProgramCall): boolean {
  if (!operands.slice(0, doubleDash).some((word) => hasHole(word[0] ?? ""))) return false;
  return [...(levels.at(-1)?.flags.values() ?? [])].some(({ traits }) =>
    traits.some((trait) => ["irreversible", "discardsAll", "discardsNamed"].includes(trait)),
  );
}

function isPathRole(role: Role): boolean {
  return role === "search" || role === "look" || role === "entry" || role === "read" || role === "revision";
}

function tableOutput(call: ProgramCall, paths: readonly string[]): string | undefined {
  if (call.is("printsEnvironment") && call.operands.length === 0) return ENVIRONMENT;
  if (call.tainted || !call.scope.forked) return undefined;
  if (call.is("printsName")) return `${SOME_NAME}\n`;
  return call.is("printsNumber") ? `${SOME_NUMBER}\n` : listedPaths(call, paths);
}
