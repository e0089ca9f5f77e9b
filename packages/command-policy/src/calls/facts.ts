// What is true of a whole call, and is known only once it has been judged.

import { basename } from "node:path";
import type { Effect } from "@asw/core";
import { DOWNLOADED, ENVIRONMENT, isKnown, printable } from "../model/text.js";
import { realPathOf } from "../paths/decide.js";
import type { ProgramCall } from "./program-call.js";

/** Marks the call's own effects. Those of a program that it started have been marked already. */
export function addFacts(call: ProgramCall, effects: readonly Effect[], isOnlyHelp: boolean): void {
  const program = printable(basename(call.given).replace(/^python:.*/s, "python"));
  const folder = call.git && (call.repository ?? call.cwd);
  const repository = folder && isKnown(folder) ? realPathOf(call.analysis, folder, "read") : undefined;
  for (const effect of effects) {
    if (effect.program !== undefined) continue;
    effect.program = program;
    if (call.reloads) effect.reloads = true;
    if (call.git) effect.git = isOnlyHelp ? "reads" : call.git;
    if (repository !== undefined) effect.repository = repository;
  }
  const [first] = effects;
  const namesChanges = isOnlyHelp || (!call.changesMore && (call.is("namesChanges") || call.git === "reads"));
  if (first && !namesChanges) first.unlistedChanges = true;
}

/** Follows the output of `env` through a program, and asks before it leaves the machine. */
export function followEnvironment(call: ProgramCall, before: number): void {
  const { analysis } = call;
  const holdsIt = (text: string): boolean => text.includes(ENVIRONMENT);
  const isRead = ({ kind, target }: Effect): boolean =>
    kind === "read" && analysis.files.contents.get(target)?.some(holdsIt) === true;
  // `<(env)` is a file that is not judged as a path.
  const namesIt = (word: string): boolean =>
    holdsIt(word) || analysis.files.contents.get(/\/dev\/fd\/\d+$/.exec(word)?.[0] ?? "")?.some(holdsIt) === true;
  const effects = analysis.effectsSince(before);
  if (!holdsIt(call.scope.stdin) && !call.words.some(namesIt) && !effects.some(isRead)) return;

  call.output ??= call.tainted ? DOWNLOADED : ENVIRONMENT;
  for (const { kind, target, workingFolder } of effects)
    if (kind === "write" && !workingFolder) analysis.files.write(target, ENVIRONMENT);
  if (call.namesHost || call.is("network") || call.is("download") || effects.some(({ kind }) => kind === "network"))
    call.report("secret.environment");
}
