import { resolve } from "node:path";
import type { Facts } from "../model/analysis.js";
import type { Role } from "../model/spec.js";
import { DOWNLOADED, ENVIRONMENT, hasHole, hasKnownShape, isKnown, SOME_NAME, SOME_NUMBER } from "../model/text.js";
import { locate } from "../paths/decide.js";
import { followLinks } from "../paths/folders.js";
import { checkSearchGlobs } from "../paths/search-globs.js";
import { notePartRead } from "../shell/code.js";
import { hasVerbs } from "./arguments.js";
import { judgeCircumstances } from "./circumstances/index.js";
import { addConfinementFacts } from "./confinement-facts.js";
import { followEnvironment } from "./environment.js";
import { addFacts, gitUseOf } from "./facts.js";
import type { BuiltinSpec } from "./family.js";
import { type Findings, joined } from "./findings.js";
import { onlyAsksForHelp } from "./help.js";
import { listedPaths } from "./listed-paths.js";
import type { ProgramCall } from "./program-call.js";
import { applyRole, globsOf } from "./roles.js";
import { isHelpOnRefusedSubcommand, reportTraits } from "./traits.js";
import { judgeUnlistedFlags } from "./unlisted-flags.js";
import { judgeUnlistedWords } from "./unlisted-words.js";

/** Applies a program's table to one call of it. */
export function judgeCall(call: ProgramCall): Findings {
  const { analysis } = call;
  const before = analysis.effectCount;
  analysis.reportEveryday(call.title);
  const isOnlyHelp = onlyAsksForHelp(call);
  const found = isOnlyHelp ? {} : applyReaders(call, applyRoles(call));
  const settled = call.knowing(found);
  if (!isOnlyHelp) judgeWhole(settled, found, before);
  else if (isHelpOnRefusedSubcommand(call)) call.report("command.local");
  const passedOn = followEnvironment(call, before);
  const effects = analysis.effectsSince(before);
  addConfinementFacts(settled, found, effects, isOnlyHelp);
  addFacts(call, found, effects, isOnlyHelp);
  return passedOn === undefined ? found : joined({ output: passedOn }, found);
}

function applyRoles(call: ProgramCall): Findings {
  const { roleWords } = call;
  let found: Findings = {};
  if (hasVerbs(call.args) && !hasKnownShape(call.operands[0] ?? "")) call.report("command.unclear");
  // What is read decides whether what is written is a download.
  for (const word of roleWords) if (word.role !== "write") found = joined(found, applyRole(call, word));
  for (const word of roleWords) if (word.role === "write") applyRole(call, word);

  if (call.is("followsLinks")) for (const path of pathOperands(call)) followLinks(call, path);
  return found.output === undefined ? { output: tableOutput(call) } : found;
}

function applyReaders(call: ProgramCall, fromRoles: Findings): Findings {
  const specs: BuiltinSpec[] = call.args.levels.map(({ spec }) => spec);
  return specs.reduce<Findings>((found, { reader }) => joined(found, reader?.(call)), fromRoles);
}

/** What holds for the call as a whole. Its own effects start at `before`. */
function judgeWhole(call: ProgramCall, found: Findings, before: number): void {
  const { levels, flags, unlisted } = call.args;
  for (const { traits } of levels) reportTraits(call, found, traits);
  for (const { name, flag } of flags) if (flag) reportTraits(call, found, flag.traits, name);
  for (const { verb, traits } of call.verbs) reportTraits(call, found, traits, verb);
  const globs = globsOf(call.roleWords);
  if (globs.length > 0) checkSearchGlobs(call.analysis, searchedFolders(call), globs);
  const onlyReadsGit = gitUseOf(call, found) === "reads";
  useWorkingFolder(call, onlyReadsGit);
  if (call.name === "head" || call.name === "dd") notePartRead(call.scope);
  if (call.scope.stdin.includes(DOWNLOADED) && takesStatements(call))
    call.report("command.unclear", undefined, { says: "runs statements that come from the network" });
  if (mayHideGraveFlag(call))
    call.report("command.unclear", undefined, { says: "has a word that is not known yet, and may be a flag" });
  if (unlisted !== undefined) call.report(isKnown(unlisted) ? "command.unknown" : "command.unclear", unlisted);
  if (call.isOtherReading) return;
  judgeUnlistedFlags(call, before, onlyReadsGit || call.is("namesChanges"));
  judgeUnlistedWords(call);
  judgeCircumstances(call);
}

function useWorkingFolder(call: ProgramCall, onlyReadsGit: boolean): void {
  const writes = call.is("writesHere");
  if (!writes && !call.is("readsHere")) return;
  const searches = call.args.pattern.roles.some((role) => role === "search" || role === "revision");
  const facts: Facts = searches ? { workingFolder: true, searches } : { workingFolder: true };
  call.use(".", writes && !onlyReadsGit ? "write" : "look", facts);
}

function searchedFolders(call: ProgramCall): string[] {
  const searched = call.roleWords.filter(({ role }) => role === "search" || role === "look").map(({ value }) => value);
  const { root } = call.analysis.policy;
  return [...new Set((searched.length > 0 ? searched : ["."]).map((word) => resolve(locate(call, word) ?? root)))];
}

function takesStatements({ args: { levels } }: ProgramCall): boolean {
  return levels.some(({ operands, flags }) => [operands, ...flags.values()].some(({ roles }) => roles.includes("sql")));
}

/** `git reset $x` may be `git reset --hard`. */
function mayHideGraveFlag({ args: { operands, doubleDash, levels } }: ProgramCall): boolean {
  if (!operands.slice(0, doubleDash).some((word) => hasHole(word[0] ?? ""))) return false;
  return [...(levels.at(-1)?.flags.values() ?? [])].some(({ traits }) =>
    traits.some((trait) => ["irreversible", "discardsAll", "discardsNamed"].includes(trait)),
  );
}

function pathOperands({ roleWords }: ProgramCall): string[] {
  return roleWords.filter(({ role, cause }) => cause === undefined && isPathRole(role)).map(({ value }) => value);
}

function isPathRole(role: Role): boolean {
  return role === "search" || role === "look" || role === "entry" || role === "read" || role === "revision";
}

function tableOutput(call: ProgramCall): string | undefined {
  if (call.is("printsEnvironment") && call.operands.length === 0) return ENVIRONMENT;
  if (!call.scope.forked || call.tainted) return undefined;
  if (call.is("printsName")) return `${SOME_NAME}\n`;
  return call.is("printsNumber") ? `${SOME_NUMBER}\n` : listedPaths(call, pathOperands(call));
}
