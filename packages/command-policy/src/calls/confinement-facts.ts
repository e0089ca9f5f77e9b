// Which programs of a line run code that cannot be seen into, and which cannot work confined.
import { dirname, join } from "node:path";
import { type Effect, wordSet } from "@asw/core";
import { entryAt, readRegularFile } from "@asw/core/files";
import { COST } from "../model/budget.js";
import type { BuiltinSpec } from "./family.js";
import type { Findings } from "./findings.js";
import type { ProgramCall } from "./program-call.js";

const CHANGES_MACHINE: ReadonlySet<string> = new Set(["command.privilege", "command.system", "command.global-install"]);
/** For a known program that runs no code, these only say that the tables do not list all that it does. */
const LOOSELY_KNOWN: ReadonlySet<string> = new Set(["command.unknown", "command.install"]);
/** These load nothing of the project to tell their version. A test runner may. */
const TOOLCHAINS = wordSet("node npm python pip uv go rustc java javac ruby perl php cc gcc g++ clang cmake");
const MAKES_COMMITS = wordSet("commit commit-tree merge rebase cherry-pick revert am pull");
const RUNNER_SETTINGS = [".npmrc", ".yarnrc", ".yarnrc.yml", "pnpm-workspace.yaml"];
const STARTS_OTHER_CODE = /script.?shell|node.?options|yarn.?path|pnpmfile|plugins|configDependencies/i;
const MAX_SETTINGS_BYTES = 1 << 20;

/** Marks the first of a call's effects. Those that have a `program` already belong to programs that it started. */
export function addConfinementFacts(
  call: ProgramCall,
  found: Findings,
  effects: readonly Effect[],
  isOnlyHelp: boolean,
): void {
  const [first] = effects;
  if (!first) return;
  const own = effects.filter(({ program }) => program === undefined);
  const { nature = "code" }: BuiltinSpec = call.args.levels[0]?.spec ?? {};
  const acts = !isOnlyHelp && !call.isLocal && !call.asksForHelp;

  if (nature === "code" || nature === "codeOutside") first.runsCode = tellsVersion(call) ? "seen" : "unseen";
  else if (nature === "taskRunner")
    first.runsCode = tellsVersion(call) || (found.isFullyRead ?? isFollowed(call, effects)) ? "seen" : "unseen";
  // What git does not know by a name is an alias or a plug-in.
  else if (call.name !== "git")
    for (const effect of own) if (LOOSELY_KNOWN.has(effect.rule)) effect.runsCode = undefined;

  const publishes = nature !== "plain" && call.is("network") && own.some(({ kind }) => kind === "irreversible");
  const byNature = nature === "outside" || nature === "codeOutside" || (nature === "remote" && logsIn(call));
  if ((acts && (byNature || publishes)) || own.some(({ rule }) => CHANGES_MACHINE.has(rule))) first.needsOutside = true;
  if (call.name === "git" && acts) addSigning(call, first);
  else if (/^(?:npm|pnpm|yarn) version$/.test(call.title) && makesVersionCommit(call)) first.maySign = "commit";
}

/** Given a version, `npm version` also commits and tags. */
export function makesVersionCommit({ operands, words }: ProgramCall): boolean {
  return operands.length > 0 && !words.includes("--no-git-tag-version");
}

function tellsVersion({ name, words }: ProgramCall): boolean {
  const asking = name === "python" ? /^(?:--version|-V)$/ : name === "go" ? /^version$/ : /^(?:--?version|-[vV])$/;
  return TOOLCHAINS.has(name) && words.length === 1 && asking.test(words[0] ?? "");
}

function logsIn(call: ProgramCall): boolean {
  const isPublicFetch = /^git (?:clone|ls-remote)$/.test(call.title) && /^https?:\/\//.test(call.operands[0] ?? "");
  return !isPublicFetch && (call.is("network") || call.is("download") || call.namesHost);
}

function addSigning({ args, words }: ProgramCall, effect: Effect): void {
  const [subcommand = ""] = args.subcommands;
  const kind = subcommand === "tag" ? "tag" : MAKES_COMMITS.has(subcommand) ? "commit" : undefined;
  if (kind === undefined || words.some((word) => /^--no-(?:gpg-)?sign$|\.gpgsign=false$/i.test(word))) return;
  const signingFlag = kind === "tag" ? /^-[a-z]*[su]|^--(?:sign|local-user)/ : /^-[a-z]*S|^--gpg-sign/;
  if (words.some((word) => signingFlag.test(word))) effect.needsOutside = true;
  else effect.maySign = kind;
}

/** Whether the runner only starts tasks that were read. Where those run outside, nothing else may come with them. */
function isFollowed(call: ProgramCall, effects: readonly Effect[]): boolean {
  const started = effects.filter(({ program }) => program !== undefined);
  if (started.length === 0) return false;
  if (!started.some(({ needsOutside }) => needsOutside)) return true;
  const programs = new Set(started.map(({ program = "" }) => program));
  for (let folder = call.cwd; folder !== dirname(folder); folder = dirname(folder)) {
    call.analysis.budget.spend((programs.size + RUNNER_SETTINGS.length) * COST.path);
    // A package script finds the project's own programs first.
    if ([...programs].some((name) => entryAt(join(folder, "node_modules/.bin", name)))) return false;
    const settings = RUNNER_SETTINGS.map((name) => readRegularFile(join(folder, name), MAX_SETTINGS_BYTES) ?? "");
    if (entryAt(join(folder, ".pnpmfile.cjs")) || STARTS_OTHER_CODE.test(settings.join("\n"))) return false;
  }
  return true;
}
