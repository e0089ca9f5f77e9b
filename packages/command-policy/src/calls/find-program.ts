import { basename, dirname, resolve } from "node:path";
import { realOrSame } from "@asw/core/files";
import { COST } from "../model/budget.js";
import type { Named } from "../model/program.js";
import { DOWNLOADED, derivedFrom, hasKnownShape, isKnown } from "../model/text.js";
import { isOurs } from "../paths/answer.js";
import { locate } from "../paths/decide.js";
import { reportDownloadRun } from "../shell/code.js";
import { mayFail, type Outcome, type Scope, succeeds } from "../shell/scope.js";
import { type State, valuesOf } from "../shell/state.js";
import { Description } from "./compile.js";
import { ProgramCall } from "./program-call.js";
import { judgeEveryReading } from "./readings.js";
import { analyseScriptFile } from "./scripts.js";
import { startCall } from "./start-call.js";
import { markCommand } from "./typed-command.js";

const UNKNOWN_PROGRAM = new Description("", { does: "unknown", flags: { "--dry-run|--dryrun": "dryRun" } });
/** A file with a known name in one of these folders is taken to be that program. */
const INSTALL_FOLDER = /\/(?:s?bin|\.bin|shims|git-core)$/;
/** In the workspace, where `bin/test` is the project's own script, only these folders hold installed programs. */
const LOCAL_INSTALL_FOLDER = /\/(?:node_modules\/\.bin|[^/]*env[^/]*\/bin|\.tox\/[^/]+\/bin|vendor\/bin)$/;

/** Judges a program with its arguments, wherever it was started from. */
export function analyseProgram(argv: readonly string[], state: State, scope: Scope, table?: string): Outcome {
  const { analysis } = scope;
  const [word = "", ...args] = argv;
  analysis.budget.spend(
    COST.program + args.length * COST.word + args.reduce((sum, arg) => sum + arg.length, 0) * COST.character,
  );
  if (table !== undefined) return analyseNamed(table, word, args, state, scope);
  if (!isKnown(basename(word)) || !hasKnownShape(word) || (analysis.computed.has(word) && !word.includes("/"))) {
    if (word.includes(DOWNLOADED)) reportDownloadRun(scope);
    analysis.report("command.unclear", word, { says: "is a computed program name" });
    if (!isKnown(basename(word))) return mayFail(state, derivedFrom(word, scope.stdin));
  }
  const before = analysis.effectCount;
  const outcome = analysis.nested(() =>
    word.includes("/") ? analysePath(word, args, state, scope) : analyseNamed(word, word, args, state, scope),
  );
  markCommand(argv, analysis.effectsSince(before), state, scope);
  return outcome;
}

/** Judges a program by what the tables say of its name. `given` is how the line spelt it, for the user's rules. */
function analyseNamed(name: string, given: string, args: readonly string[], state: State, scope: Scope): Outcome {
  const { catalog, preset } = scope.analysis.policy;
  const described = catalog.find(name);
  if (described.length === 0 && name.startsWith("git-"))
    return analyseNamed("git", "git", [name.slice(4), ...args], state, scope);
  const findings = (described.length > 0 ? described : [undescribed(name)]).map((named) => {
    const setup = startCall(named, given, args, state, scope);
    const found = judgeEveryReading(setup, named);
    if (preset === "strict" && described.length > 0 && !catalog.isForStrict(name))
      new ProgramCall(setup).report("command.local", undefined, { program: basename(given) });
    return found;
  });
  const output = findings[0]?.output ?? derivedFrom(findings.some(({ downloads }) => downloads) ? DOWNLOADED : "");
  return findings[0]?.succeeds ? succeeds(state, output) : mayFail(state, output);
}

function undescribed(name: string): Named {
  return { name, spec: UNKNOWN_PROGRAM.spec, program: UNKNOWN_PROGRAM.program };
}

function analysePath(word: string, args: readonly string[], state: State, scope: Scope): Outcome {
  const { policy, files } = scope.analysis;
  const name = basename(word);
  const given = locate({ analysis: scope.analysis, cwd: state.cwd }, word);
  if (given === undefined) {
    scope.analysis.report("command.unclear", word, {
      says: "lies in a folder that is not known before the command runs",
    });
    return analyseNamed(name, word, args, state, scope);
  }
  const path = resolve(given);
  const folder = realOrSame(dirname(given));
  const isKnownName = policy.catalog.find(name).length > 0 || name.startsWith("git-");
  if (!isOurs(policy, folder)) {
    const installed = INSTALL_FOLDER.test(folder) || valuesOf(state, "PATH")?.[0]?.split(":").includes(dirname(path));
    if (!installed && isKnownName) analyseNamed(word, word, [], state, scope);
    if (files.contents.has(path)) analyseScriptFile(word, args, state, scope, "any");
    return analyseNamed(isKnownName ? name : word, installed ? name : word, args, state, scope);
  }
  if (isKnownName && LOCAL_INSTALL_FOLDER.test(folder)) {
    // A file that the line itself wrote there is not the tool that it is named after.
    if (files.contents.has(path)) analyseScriptFile(word, args, state, scope, "any");
    else scope.analysis.inScript(word, () => analyseScriptFile(word, args, state, scope, "installed"));
    return analyseNamed(name, name, args, state, scope);
  }
  // A link or a copy under another name is still that program.
  const origin = realOrSame(files.origins.get(path)?.path ?? given);
  if (!isOurs(policy, origin)) return analyseNamed(basename(origin), word, args, state, scope);
  const output = analyseScriptFile(word, args, state, scope, "any");
  // An installed tool that we do not know may run, as a script may, but its words are looked at like any unknown program's.
  if (LOCAL_INSTALL_FOLDER.test(folder))
    for (const effect of scope.analysis.effectsOf(() => analyseNamed(name, name, args, state, scope)))
      if (effect.rule !== "command.unknown") scope.analysis.keep(effect);
  return mayFail(state, output);
}
