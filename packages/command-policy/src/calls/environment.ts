import type { Effect } from "@asw/core";
import { DOWNLOADED, ENVIRONMENT } from "../model/text.js";
import { STORES_ENVIRONMENT } from "../shell/redirects.js";
import type { ProgramCall } from "./program-call.js";

/** The subcommands by which git and its kin keep a message. */
const KEEPS_MESSAGE = /^(?:commit|commit-tree|ci|tag|notes|merge|stash|describe)$/;

/**
 * Follows the output of `env` through a program, and asks before it leaves the machine, becomes a commit's message or
 * is substituted into a file. Returns what the program may print of it.
 */
export function followEnvironment(call: ProgramCall, before: number): string | undefined {
  const { analysis } = call;
  const effects = analysis.effectsSince(before);
  if (!getsEnvironment(call, effects)) return undefined;

  const written = effects.filter(({ kind, workingFolder }) => kind === "write" && !workingFolder);
  for (const { target } of written) analysis.files.write(target, ENVIRONMENT);
  const mayStore = written.length > 0 || effects.some(({ rule }) => rule === "command.inline-code");
  const keepsMessage = !call.is("namesChanges") || call.name === "git";
  const verb = call.args.subcommands[0] ?? call.operands[0] ?? "";
  if (call.namesHost || call.is("network") || call.is("download") || effects.some(({ kind }) => kind === "network"))
    call.report("secret.environment");
  else if ((keepsMessage && KEEPS_MESSAGE.test(verb)) || (mayStore && analysis.substitutesEnvironment))
    call.report("secret.environment", undefined, STORES_ENVIRONMENT);
  return call.tainted ? DOWNLOADED : ENVIRONMENT;
}

function getsEnvironment({ analysis, scope, words }: ProgramCall, effects: readonly Effect[]): boolean {
  const { contents } = analysis.files;
  if (holdsIt(scope.stdin) || words.some(holdsIt)) return true;
  if (contents.size === 0) return false;
  // `<(env)` is a file that is not judged as a path.
  const pipes = words.map((word) => /\/dev\/fd\/\d+$/.exec(word)?.[0] ?? "");
  const read = effects.filter(({ kind }) => kind === "read").map(({ target }) => target);
  return [...pipes, ...read].some((path) => contents.get(path)?.some(holdsIt));
}

function holdsIt(text: string): boolean {
  return text.includes(ENVIRONMENT);
}
