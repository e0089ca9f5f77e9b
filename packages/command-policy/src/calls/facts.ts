// What is true of a whole call, and is known only once it has been judged.

import { basename } from "node:path";
import type { Effect } from "@asw/core";
import type { Trait } from "../model/spec.js";
import { isKnown, printable } from "../model/text.js";
import { realPathOf } from "../paths/decide.js";
import type { Findings } from "./findings.js";
import type { ProgramCall } from "./program-call.js";

/** Marks the call's own effects. Those of a program that it started have been marked already. */
export function addFacts(call: ProgramCall, found: Findings, effects: readonly Effect[], isOnlyHelp: boolean): void {
  const program = printable(basename(call.given).replace(/^python:.*/s, "python"));
  const git = gitUseOf(call, found);
  const folder = git && (found.repository ?? call.cwd);
  const repository = folder && isKnown(folder) ? realPathOf(call.analysis, folder, "read") : undefined;
  for (const effect of effects) {
    if (effect.program !== undefined) continue;
    effect.program = program;
    if (found.reloads) effect.reloads = true;
    if (git) effect.git = isOnlyHelp ? "reads" : git;
    if (repository !== undefined) effect.repository = repository;
  }
  const [first] = effects;
  if (first && found.pushesTo !== undefined && !isOnlyHelp) first.pushesTo = found.pushesTo;
  if (first && found.setsRemotes?.length) first.setsRemotes = found.setsRemotes;
  const changesMore = found.changesMore || call.is("changesMore");
  const namesChanges = isOnlyHelp || (!changesMore && (call.is("namesChanges") || git === "reads"));
  if (first && !namesChanges) first.unlistedChanges = true;
}

/** A reader decides, or else the last subcommand or flag that says so. If none does, the repository is taken to change. */
export function gitUseOf({ name, args: { levels, flags } }: ProgramCall, found: Findings): Effect["git"] {
  if (name !== "git" || found.git) return found.git;
  let last: Trait | undefined;
  for (const each of [...levels, ...flags.map(({ flag }) => flag)])
    last = each?.traits.findLast((trait) => trait.startsWith("git")) ?? last;
  return last === "gitReads" ? "reads" : last === "gitConfigures" ? "configures" : "changes";
}
