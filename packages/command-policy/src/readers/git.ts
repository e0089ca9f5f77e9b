// What git's commands do to branches and tags, and what they print.

import { realOrSame } from "@asw/core/files";
import type { Findings } from "../calls/findings.js";
import type { ProgramCall } from "../calls/program-call.js";
import { SOME_NAME, UNKNOWN } from "../model/text.js";
import { locate } from "../paths/decide.js";
import { isRef, repositoryAround } from "./git-repository.js";

const LISTING_FLAGS = ["-l", "--contains", "--no-contains", "--merged", "--no-merged", "--points-at"];

export function readBranch(call: ProgramCall): Findings {
  const renames = call.has("-m", "-M", "-c", "-C");
  const deletes = call.has("-d", "-D");
  const output = call.has("--show-current") ? SOME_NAME : undefined;
  if (!renames && !deletes && !call.is("gitConfigures") && onlyLists(call)) return { git: "reads", output };
  // A branch's settings move with it.
  const found: Findings = renames ? { git: "configures" } : { output };
  if (call.has("-d") && call.has("-f"))
    call.report("command.irreversible", "-D", { discards: "named", says: "discards local work" });
  if (deletes) return found;

  const name = renames ? call.operands.at(-1) : call.operands[0];
  const forcing = ["-M", "-C", "-f"].find((flag) => call.has(flag));
  if (forcing) reportOverwrite(call, forcing, name);
  if (name !== undefined) call.analysis.refs.add(name);
  return found;
}

export function readTag(call: ProgramCall): Findings {
  if (onlyLists(call)) return { git: "reads" };
  if (!call.has("-d")) call.analysis.refs.add(call.operands[0] ?? "");
  return {};
}

export function readSwitch(call: ProgramCall): void {
  if (call.operands.length > 0) reportOverwrite(call, "-C", call.values("--force-create")[0]);
  for (const name of call.values("--create", "--force-create")) call.analysis.refs.add(name);
}

export function readUpdateRef(call: ProgramCall): void {
  const [ref] = call.operands;
  if (ref?.startsWith("refs/heads/") && !call.has("-d")) reportOverwrite(call, ref, ref);
}

export function readSymbolicRef(call: ProgramCall): Findings {
  if (call.operands.length > 1 || call.has("-d")) return {};
  return { git: "reads", output: call.has("--short") ? SOME_NAME : undefined };
}

export function readGc(call: ProgramCall): void {
  if (!call.has("--prune")) return;
  if (call.values("--prune").at(-1) === "never") call.report("command.local");
  else call.report("command.irreversible", "--prune");
}

export function readInit(call: ProgramCall): Findings {
  const path = locate(call, call.operands[0] ?? ".");
  return path === undefined ? {} : { repository: realOrSame(path) };
}

export function readRevParse(call: ProgramCall): Findings {
  const { flags } = call.args;
  if (flags.length === 1 && call.has("--show-toplevel")) return { output: repositoryAround(call.cwd)?.top ?? UNKNOWN };
  if (call.operands.length > 0 && flags.every(({ name }) => /^(?:--short|--verify|--abbrev-ref|-q)$/.test(name)))
    return { output: SOME_NAME };
  return {};
}

export function readCommitId(): Findings {
  return { output: SOME_NAME };
}

/** Pointing a branch that exists somewhere else may leave its commits behind. */
export function reportOverwrite(call: ProgramCall, flag: string, branch: string | undefined): void {
  if (branch !== undefined && isRef(call, branch))
    call.report("command.irreversible", flag, { says: "moves a branch, which may leave its commits behind" });
}

function onlyLists(call: ProgramCall): boolean {
  return call.operands.length === 0 || call.has(...LISTING_FLAGS);
}
