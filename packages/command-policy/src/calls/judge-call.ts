import type { RuleId } from "@asw/core/internal";
import { followLinks } from "../paths/folders.js";
import { listedPaths } from "../readers/listings.js";
import { notePartRead } from "../shell/code.js";
import { hasHole, isKnown, SOME_NUMBER } from "../shell/text.js";
import { roleAt } from "./compile.js";
import type { BuiltinSpec } from "./family.js";
import type { ProgramCall } from "./program-call.js";
import { applyRole } from "./roles.js";
import type { Role, Trait } from "./spec.js";

interface RoleWord {
  role: Role;
  value: string;
  cause?: string;
}

const RULE_OF_TRAIT: Partial<Record<Trait, RuleId>> = {
  network: "command.network",
  download: "command.network",
  install: "command.install",
  runner: "command.package-runner",
  signal: "command.signal",
  inline: "command.inline-code",
  launcher: "command.launcher",
  unknown: "command.unknown",
  unclear: "command.unclear",
  irreversible: "command.irreversible",
  privilege: "command.privilege",
  system: "command.system",
  credential: "secret.command",
  protected: "command.protected",
  harm: "command.harm",
};
/** Only leading operands are verbs: in `aws s3 cp delete-me x` the third is a name. */
const MAX_VERB_POSITION = 4;

/** Applies a program's table to one call of it. */
export function judgeCall(call: ProgramCall): void {
  const { levels, flags, unlisted } = call.args;
  if (call.title === call.name || unlisted === undefined || isKnown(unlisted))
    call.analysis.report("command.everyday", call.title);
  if (onlyAsksForHelp(call)) return;

  const words = wordsWithRoles(call);
  // The folder decides where paths lead, and what is read decides whether what is written is a download.
  for (const { role, value, cause } of words) if (role === "folder") applyRole(call, role, value, cause);
  for (const { role, value, cause } of words)
    if (role !== "folder" && role !== "write") applyRole(call, role, value, cause);
  for (const { role, value, cause } of words) if (role === "write") applyRole(call, role, value, cause);

  for (const { traits } of levels) reportTraits(call, traits);
  for (const { name, flag } of flags) reportTraits(call, flag?.traits ?? [], name);
  if (levels.some(({ verbs }) => verbs.length > 0)) reportVerbs(call);
  if (mayHideGraveFlag(call))
    call.report("command.unclear", undefined, { says: "has a word that is not known yet, and may be a flag" });
  if (call.name === "head" || call.name === "dd") notePartRead(call.scope);
  if (unlisted !== undefined) call.report(isKnown(unlisted) ? "command.unknown" : "command.unclear", unlisted);

  if (call.is("writesHere")) call.use(".", "write");
  else if (call.is("readsHere")) call.use(".", "look");
  const paths = words.filter(({ role, cause }) => cause === undefined && isPathRole(role)).map(({ value }) => value);
  if (call.is("followsLinks")) for (const path of paths) followLinks(call, path);
  call.output ??= tableOutput(call, paths);
  const specs: BuiltinSpec[] = levels.map(({ spec }) => spec);
  for (const { reader } of specs) reader?.(call);
}

/** The flags' values, each with its flag as the cause, and then the operands. */
function wordsWithRoles(call: ProgramCall): RoleWord[] {
  const { flags, operands, pattern, unlisted } = call.args;
  const words: RoleWord[] = [];
  for (const { name, flag, values } of flags) {
    values.forEach((value, at) => {
      words.push({ role: flag ? (flag.roles[at] ?? "text") : "mention", value, cause: name });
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

function reportVerbs(call: ProgramCall): void {
  const leading = call.operands.slice(0, MAX_VERB_POSITION).filter(isKnown);
  for (const { matcher, traits } of call.args.levels.flatMap(({ verbs }) => verbs)) {
    const verb = leading.find((word) => matcher.test(word));
    if (verb !== undefined) reportTraits(call, traits, verb);
  }
  if (!isKnown(call.operands[0] ?? "")) call.report("command.unclear");
}

function reportTraits(call: ProgramCall, traits: readonly Trait[], cause?: string): void {
  for (const trait of traits) {
    const rule = RULE_OF_TRAIT[trait];
    if (rule) call.report(rule, cause);
  }
}

/** `docker --version`, `git push --help`. An unknown program is unknown whatever its flags. */
function onlyAsksForHelp(call: ProgramCall): boolean {
  const { flags, operands, rest, unlisted, subcommands } = call.args;
  const [only] = flags;
  if (flags.length !== 1 || operands.length + rest.length > 0 || unlisted !== undefined || only?.values.length !== 0)
    return false;
  const isHelp = only.name === "--help" || (subcommands.length === 0 && /^--?version$/.test(only.name));
  return isHelp && !call.is("unknown");
}

/** `git reset $x` may be `git reset --hard`. */
function mayHideGraveFlag({ args: { operands, doubleDash, levels } }: ProgramCall): boolean {
  if (!operands.slice(0, doubleDash).some((word) => hasHole(word[0] ?? ""))) return false;
  return [...(levels.at(-1)?.flags.values() ?? [])].some(({ traits }) => traits.includes("irreversible"));
}

function isPathRole(role: Role): boolean {
  return role === "search" || role === "look" || role === "entry" || role === "read" || role === "revision";
}

function tableOutput(call: ProgramCall, paths: readonly string[]): string | undefined {
  if (call.tainted || !call.scope.forked) return undefined;
  return call.is("printsNumber") ? `${SOME_NUMBER}\n` : listedPaths(call, paths);
}
