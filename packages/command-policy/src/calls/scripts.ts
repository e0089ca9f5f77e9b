import { basename, resolve } from "node:path";
import { realOrSame, statOf } from "@asw/core/files";
import { COST } from "../model/budget.js";
import { LIMITS } from "../model/limits.js";
import { DOWNLOADED, derivedFrom, hasHole, printable, UNKNOWN } from "../model/text.js";
import { isOurs } from "../paths/answer.js";
import { locate } from "../paths/decide.js";
import { contentsOf } from "../paths/folders.js";
import { usePath } from "../paths/use.js";
import { analyseCode, analyseInSameShell, reportDownloadRun } from "../shell/code.js";
import { anyOf, mayFail, type Outcome, type Scope } from "../shell/scope.js";
import { isSettingsFile } from "../shell/settings-files.js";
import { childState, type State, union } from "../shell/state.js";
import { judgeCircumstances } from "./circumstances/index.js";
import { Description } from "./compile.js";
import { judgeInlineCode } from "./embedded/inline-code.js";
import { mentionParts } from "./mentions.js";
import { ProgramCall } from "./program-call.js";
import { startCall } from "./start-call.js";

/** Who runs the file: an interpreter of another language, a new shell or the current one, or the kernel, which goes by the first line. */
export type Runner = ProgramCall | "shell" | "source" | "any" | "installed";

const STANDARD_INPUT = /^(?:-|\/dev\/stdin|\/dev\/fd\/0|\/proc\/self\/fd\/0)$/;
const BUILD_WRAPPER = /(?:^|\/)(?:gradlew|mvnw)$/;
const WRAPPER_SETTINGS = /maven-wrapper\.|gradle-wrapper\./;
const SHELL_SHEBANG = /^#![^\n]{0,200}\b(?:ba|da|z|k|a)?sh\b/;
const OTHER_SHEBANG = /^#![^\n]{0,200}\b(?:python|node|perl|ruby|php|deno|bun|tsx|lua|awk|make|uv\b)/;

/** Judges the running of a file of code, and returns what it prints. A shell script is read first. */
export function analyseScriptFile(
  word: string,
  args: readonly string[],
  state: State,
  scope: Scope,
  runner: Runner,
): string {
  const { analysis } = scope;
  analysis.budget.spend(COST.program + 2 * COST.path);
  const texts = openScript(word, args, state, scope, runner);
  if (typeof runner === "object") {
    if (isStream(word))
      return derivedFrom(scope.stdin, ...texts.map((text) => judgeInlineCode(runner, text).output ?? ""));
    if (texts.some((text) => text.includes(DOWNLOADED))) reportDownloadRun(scope);
    return derivedFrom(scope.stdin);
  }
  const inner = { ...scope, allowRules: [], inCondition: false, stdin: STANDARD_INPUT.test(word) ? "" : scope.stdin };
  const outputs = texts.map((text) => {
    if (isShell(text, runner)) {
      const options = /^#![^\n]{0,200} -[a-z]*u/.test(text) ? ["nounset"] : [];
      const run = (code: string): string =>
        analyseCode(code, { ...childState(state, [word, ...args]), options }, inner);
      const isWrapper = BUILD_WRAPPER.test(word) && WRAPPER_SETTINGS.test(text);
      return readShell(word, text, scope, isWrapper ? (code) => asBuildTool(code, run, scope) : run) ?? UNKNOWN;
    }
    if (text.includes(DOWNLOADED)) reportDownloadRun(scope);
    const interpreter = OTHER_SHEBANG.test(text) ? undefined : /^#!\s*(\S+)[ \t]*([^\r\n]*)/.exec(text);
    const argv = [...(interpreter?.slice(1).filter(Boolean) ?? []), word, ...args];
    if (interpreter) analysis.inScript(word, () => scope.handlers.program(argv, state, inner));
    return UNKNOWN;
  });
  return derivedFrom(scope.stdin, ...outputs);
}

/** `source`: the script runs in the current shell. */
export function sourceScript(word: string, args: readonly string[], state: State, scope: Scope): Outcome {
  const texts = openScript(word, args, state, scope, "source");
  if (texts.length === 0 || texts.some(hasHole)) scope.analysis.settingsFiles.push(word);
  const outcomes = texts.map((text) => {
    const jumps: State[] = [];
    const start = { ...state, args: [word, ...(args.length > 0 ? args : state.args.slice(1))] };
    const outcome =
      readShell(word, text, scope, (code) => analyseInSameShell(code, start, { ...scope, jumps })) ??
      mayFail(state, UNKNOWN);
    const after = union(union(outcome.ok, outcome.failed), jumps).map((last) => ({ ...last, args: state.args }));
    return { ok: after, failed: after, output: outcome.output };
  });
  return outcomes.length > 0 ? anyOf(outcomes) : mayFail(state, UNKNOWN);
}

/** Records the effects of running the file as such, and returns the texts that it may hold. */
function openScript(word: string, args: readonly string[], state: State, scope: Scope, runner: Runner): string[] {
  const place = { analysis: scope.analysis, cwd: state.cwd };
  const { policy, files } = scope.analysis;
  if (STANDARD_INPUT.test(word)) return [scope.stdin];
  if (isStream(word)) return files.contents.get(word) ?? [UNKNOWN];
  const path = locate(place, word);
  if (runner === "installed") return path === undefined ? [] : contentsOf(place, resolve(path));

  const loadsSettings = runner === "source" && scope.analysis.isInScriptFile && isSettingsFile(word);
  usePath(place, word, loadsSettings ? "load" : "read");
  // `./gradlew publish` and `python manage.py flush` are scripts, and also tools that the tables describe.
  const name = basename(word);
  const isTool = policy.catalog.isWorkspaceScript(name);
  if (isTool) scope.handlers.program([word, ...args], state, scope, name);
  if (path === undefined) return word.includes(DOWNLOADED) || !hasHole(word) ? [derivedFrom(word)] : [];
  const setup = startCall(new Description(word, { does: "noFlags" }), word, args, state, scope);
  const inherited = typeof runner === "object" ? runner.allowRules : [];
  const call = new ProgramCall({ ...setup, allowRules: [...setup.allowRules, ...inherited] });
  // /etc/os-release is made to be sourced, and only sets variables.
  const isScript = isOurs(policy, realOrSame(path, policy.root)) || path === "/etc/os-release";
  const file = path.includes("..") ? realOrSame(path) : resolve(path);
  // A script that looks for its interpreter, as in `$TCLSH main.tcl`, is also followed with that variable still empty.
  const lacksInterpreter = runner === "any" && scope.analysis.script !== undefined && isSourceOfOtherLanguage(file);
  const texts = contentsOf(place, file, typeof runner !== "object" && !lacksInterpreter);
  const isRead = typeof runner !== "object" && texts.length > 0 && texts.every((text) => isShell(text, runner));
  call.report(isScript ? "command.script" : "command.unknown", undefined, {
    ...(runner === "any" && { program: printable(basename(word)) }),
    ...(isScript && isRead && { runsCode: undefined }),
  });
  if (!isTool) for (const arg of args) mentionParts(call, arg);
  if (!isTool && runner !== "source") judgeCircumstances(call);
  return texts;
}

/** Undefined if the script could not be followed to its end. */
function readShell<T>(name: string, text: string, scope: Scope, judge: (code: string) => T): T | undefined {
  const { analysis } = scope;
  if (isStream(name)) {
    analysis.reverseShell.shell ||= hasHole(text);
    return judge(text);
  }
  if (hasHole(text) && !text.includes(DOWNLOADED))
    analysis.report("command.unclear", name, { says: "holds shell code that is not known yet" });
  // Bash drops NUL bytes, and a script saved with CRLF is judged as what its author meant.
  const code = text.replace(/\0|\r(?=\n)/g, "");
  const result = code.length > LIMITS.length ? undefined : analysis.readScript(name, () => judge(code));
  if (result === undefined)
    analysis.report("command.unclear", name, { says: "is a script that is too long or intricate to follow" });
  return result;
}

/** These wrappers fetch their tool into the home folder and start it, which counts as running that tool. */
function asBuildTool(code: string, run: (code: string) => string, { analysis }: Scope): string {
  for (const effect of analysis.effectsOf(() => run(code))) {
    const isSetUp = effect.rule === "path.outside" || effect.kind === "network" || effect.runsDownload;
    if (!isSetUp) analysis.keep(effect);
  }
  return UNKNOWN;
}

function isSourceOfOtherLanguage(file: string): boolean {
  return /\.(?:tcl|py|rb|pl|php|lua|[cm]?[jt]s)$/.test(file) && ((statOf(file)?.mode ?? 0) & 0o111) === 0;
}

function isStream(word: string): boolean {
  return STANDARD_INPUT.test(word) || word.startsWith("/dev/fd/");
}

function isShell(text: string, runner: Runner): boolean {
  return runner === "shell" || runner === "source" || SHELL_SHEBANG.test(text) || isBareShell(text);
}

/** A text file with no `#!` line is run by the shell, whatever its name. */
function isBareShell(text: string): boolean {
  const isBinary = text.slice(0, 128).split("\n", 1)[0]?.includes("\0");
  return !text.startsWith("#!") && !isBinary;
}
