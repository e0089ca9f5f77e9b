// The scripts of a package.json are shell code, and are read as a shell script is.

import { dirname, join, resolve } from "node:path";
import { attempt, entryAt, realOrSame } from "@asw/core/files";
import type { ProgramCall } from "../calls/program-call.js";
import { COST } from "../model/budget.js";
import { LIMITS } from "../model/limits.js";
import { DOWNLOADED, hasHole, hasKnownShape, isKnown } from "../model/text.js";
import { isOurs } from "../paths/answer.js";
import { isInstalled, walkInBudget } from "../paths/disk.js";
import { contentsOf } from "../paths/folders.js";
import { analyseCode, reportDownloadRun } from "../shell/code.js";
import { globMatcher } from "../shell/patterns.js";
import { childState } from "../shell/state.js";

interface Package {
  folder: string;
  name: unknown;
  scripts: Map<string, string>;
}

/** Flags that pick packages of a monorepo by name or folder, and flags that pick all of them. */
const PICKS_SOME = ["--workspace", "-w", "-F", "--filter", "--scope"];
const PICKS_ALL = ["-r", "--recursive", "--workspaces", "-ws", "--ws", "-A", "--all"];
const MEMBER_DEPTH = 4;

/** `npm run NAME ARG…`, and `npm test` and its kin, whose subcommand is the name. */
export function readPackageScript(call: ProgramCall): void {
  const subcommand = call.args.subcommands.at(-1) ?? "run";
  const words = [...call.operands, ...call.args.rest];
  const [name, ...args] = subcommand === "run" || subcommand === "task" ? words : [subcommand, ...words];
  if (name !== undefined) analysePackageScript(call, name, args);
  if (name === "restart") for (const each of ["stop", "start"]) analysePackageScript(call, each, []);
}

/** `run-s lint "build:*"`, `turbo run build`: each operand names scripts. */
export function readEachScript(call: ProgramCall): void {
  const inMembers = !/^(?:run-[sp]|npm-run-all)/.test(call.name);
  for (const word of call.operands)
    analysePackageScript(call, word.replace(/ .*/s, "").replace(/^.*#/, ""), [], inMembers ? ["*"] : []);
}

/** Judges a script with its pre and post scripts. Returns whether there is such a script. */
export function analysePackageScript(
  call: ProgramCall,
  name: string,
  args: readonly string[],
  picked: readonly string[] = [],
): boolean {
  if (!isKnown(name) || !hasKnownShape(call.cwd)) {
    call.report("command.unclear", undefined, {
      says: "runs a package script that is not known before the command runs",
    });
    return true;
  }
  // pnpm takes /regex/, and npm-run-all a glob. Any script may match the first.
  const matcher = /^\/.*\/$/.test(name) ? /^/ : name.includes("*") ? globMatcher(name) : undefined;
  let found = false;
  for (const { folder, scripts } of packagesOf(call, picked)) {
    const names = matcher ? [...scripts.keys()].filter((each) => matcher.test(each)) : scripts.has(name) ? [name] : [];
    found ||= names.length > 0;
    for (const each of names)
      for (const stage of [`pre${each}`, each, `post${each}`]) {
        const code = scripts.get(stage);
        if (code !== undefined) analyseScriptText(call, { folder, name: stage, code }, stage === each ? args : []);
      }
  }
  return found;
}

function analyseScriptText(
  call: ProgramCall,
  { folder, name, code }: Record<"folder" | "name" | "code", string>,
  args: readonly string[],
): void {
  const { analysis, scope } = call;
  // Scripts may call each other in a circle.
  const key = [folder, name, code].join("\0");
  if (analysis.packageScripts.has(key)) return;
  analysis.packageScripts.add(key);
  const title = `the script ${name}`;
  const state = childState({ ...call.state, cwd: folder }, ["sh", ...args]);
  const inner = { ...scope, allowRules: [], inCondition: false };
  let isFollowed = false;
  const effects = analysis.effectsOf(() => {
    isFollowed =
      analysis.readScript(title, () => analyseCode(args.length > 0 ? `${code.trimEnd()} "$@"` : code, state, inner)) !==
      undefined;
  });
  analysis.packageScripts.delete(key);
  analysis.keepFromTask(title, effects);
  if (!isFollowed) call.report("command.unclear", name, { says: "is a script that is too intricate to follow" });
}

function packagesOf(call: ProgramCall, picked: readonly string[]): Package[] {
  const given = call.args.flags.filter(({ name }) => PICKS_SOME.includes(name) || PICKS_ALL.includes(name));
  const selectors = [
    ...picked,
    ...given.map(({ name, values }) => (PICKS_SOME.includes(name) ? (values[0] ?? "*") : "*")),
  ];
  const folders = foldersUpwards(call).filter((folder) => hasManifest(call, folder));
  const nearest = folders.slice(0, 1).flatMap((folder) => packagesAt(call, folder));
  const top = folders.at(-1);
  if (selectors.length === 0 || top === undefined) return nearest;

  const members: Package[] = packagesAt(call, top);
  const isComplete = walkInBudget(call.analysis, top, ({ entry, relative, depth }) => {
    if (entry.name === "package.json" && depth > 1) members.push(...packagesAt(call, join(top, dirname(relative))));
    return depth > MEMBER_DEPTH || entry.name.startsWith(".") || isInstalled(entry.name) ? "skip" : undefined;
  });
  if (!isComplete) call.report("command.unclear", undefined, { says: "has too many packages to check" });
  const named = selectors.map((selector) => members.filter((member) => isPicked(member, selector, call.cwd)));
  // A selector that names no package is a pattern of some kind, which may pick any.
  return named.every((some) => some.length > 0) ? named.flat() : members;
}

function isPicked({ name, folder }: Package, selector: string, cwd: string): boolean {
  return (
    name === selector ||
    (typeof name === "string" && name.endsWith(`/${selector}`)) ||
    folder === resolve(cwd, selector)
  );
}

/** The current folder and those above it, as far as they are in the workspace. */
export function foldersUpwards({ cwd, analysis }: ProgramCall): string[] {
  const folders: string[] = [];
  for (
    let folder = realOrSame(cwd);
    isOurs(analysis.policy, folder) && folder !== folders.at(-1);
    folder = dirname(folder)
  )
    folders.push(folder);
  analysis.budget.spend(folders.length * COST.path);
  return folders;
}

function hasManifest({ analysis: { files } }: ProgramCall, folder: string): boolean {
  const path = join(folder, "package.json");
  return files.contents.has(path) || files.origins.has(path) || entryAt(path) !== undefined;
}

/** One for each content that the file may have by now. */
function packagesAt(call: ProgramCall, folder: string): Package[] {
  return contentsOf(call, join(folder, "package.json")).map((text) => {
    if (text.includes(DOWNLOADED)) reportDownloadRun(call.scope);
    const manifest: { name?: unknown; scripts?: unknown } | null | undefined = attempt(() => JSON.parse(text));
    if (manifest === undefined && (hasHole(text) || text.length > LIMITS.length))
      call.report("command.unclear", undefined, {
        says: "runs a script from a package.json that cannot be read beforehand",
      });
    const entries = Object.entries(manifest?.scripts ?? {}).filter(
      (entry): entry is [string, string] => typeof entry[1] === "string",
    );
    return { folder, name: manifest?.name, scripts: new Map(entries) };
  });
}
