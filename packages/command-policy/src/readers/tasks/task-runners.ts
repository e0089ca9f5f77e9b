// The recipes of a Makefile or a justfile are shell code, and are read as the scripts of a package.json are.
import { resolve } from "node:path";
import type { Findings } from "../../calls/findings.js";
import type { ProgramCall } from "../../calls/program-call.js";
import { hasKnownShape } from "../../model/text.js";
import { withEveryAnswer } from "./guesses.js";
import { Judging } from "./judging.js";
import { followJust } from "./just/follow.js";
import { followMake } from "./make/follow.js";
import type { Surroundings } from "./surroundings.js";

export function readMake(call: ProgramCall): Findings {
  const make = {
    folder: resolve(call.cwd),
    operands: call.operands,
    files: call.values("-f").map((file) => (file === "-" ? "/dev/stdin" : file)),
    includeFolders: call.values("-I"),
    evaluated: call.values("-E"),
    isDryRun: call.is("dryRun"),
    remakesAll: call.has("-B"),
  };
  return readRecipes(call, "the Makefile", (world) => followMake(make, world));
}

export function readJust(call: ProgramCall): Findings {
  const settings = call.args.flags.flatMap(({ name, values }) => (name === "--set" ? values.join("=") : []));
  const just = {
    folder: resolve(call.cwd),
    file: call.values("-f").at(-1),
    workingFolder: call.values("-d").at(-1),
    words: [...settings, ...call.operands, ...call.args.rest],
    runsRecipes: !call.has("--evaluate", "-c", "--choose"),
    isDryRun: call.is("dryRun"),
  };
  if (call.has("-l", "-s")) return { isFullyRead: true };
  const found = readRecipes(call, "the justfile", (world) => followJust(just, world));
  return call.has("--choose", "--chooser") ? { isFullyRead: false } : found;
}

/** What cannot be read, or is too much work to read, is code like any other. That is no reason to ask. */
function readRecipes(call: ProgramCall, title: string, follow: (world: Surroundings) => void): Findings {
  if (!hasKnownShape(call.cwd)) return { isFullyRead: false };
  const judging = new Judging(call);
  const { analysis } = call;
  const effects = analysis.effectsOf(() => {
    if (!analysis.tryToRead(title, () => withEveryAnswer((guess) => follow(judging.answering(guess)))))
      judging.cannotRead();
  });
  // A build reads the system's headers and tools, as the compilers that it starts do.
  analysis.keepFromTask(
    title,
    effects.filter(({ kind, rule }) => kind !== "read" || rule !== "path.outside"),
  );
  const hasOtherFlags = call.args.flags.some(({ flag }) => flag === undefined);
  return { isFullyRead: judging.isFullyRead && !hasOtherFlags };
}
