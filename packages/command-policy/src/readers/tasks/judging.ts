import { machine, type } from "node:os";
import { resolve } from "node:path";
import { isWithin } from "@asw/core";
import { entryAt, statOf } from "@asw/core/files";
import type { ProgramCall } from "../../calls/program-call.js";
import { checkVariable } from "../../calls/variables.js";
import { COST } from "../../model/budget.js";
import { LIMITS, LimitError } from "../../model/limits.js";
import { nearestIn } from "../../model/pending-changes.js";
import { DOWNLOADED, hasHole, hasKnownShape, UNKNOWN } from "../../model/text.js";
import { isOurs } from "../../paths/answer.js";
import { decide } from "../../paths/decide.js";
import { contentsOf } from "../../paths/folders.js";
import { expandGlob } from "../../paths/globs.js";
import { reportDownloadRun } from "../../shell/code.js";
import { childState, type State, valuesOf, withVariable } from "../../shell/state.js";
import type { Step, Surroundings } from "./surroundings.js";

/** What expanding one character of a task file costs. It is copied and split, often more than once. */
const PER_CHARACTER = 5 * COST.character;
/** A step that starts a whole build or a configure script is given up early, so that the steps after it are still judged. */
const MOST_WORK_OF_STEP = 150_000;
const READS_VARIABLES = /\$|environ|(?<![\w.-])(?:env|printenv|envsubst|set|export|declare|typeset)(?![\w-])/i;
const UNAME = /^(?:sh -c ')?uname(?: -([smo]))?(?: 2> ?\/dev\/null)?(?: \|\| echo \w+)?'?$/;

/** The surroundings of a task runner, as the analysis of one call knows them. */
export class Judging implements Surroundings {
  isFullyRead = true;
  readonly #call: ProgramCall;
  /** Later readings of a file meet the same steps and variables again. */
  readonly #outputs = new Map<string, string>();
  readonly #checkedVariables = new Set<string>();
  #holdsSecrets = false;
  #guess: Surroundings["guess"] = () => true;

  constructor(call: ProgramCall) {
    this.#call = call;
  }

  /** Starts a reading, in which open questions get these answers. */
  answering(guess: Surroundings["guess"]): this {
    this.#guess = guess;
    return this;
  }

  guess(question: string): boolean {
    return this.#guess(question);
  }

  cannotRead(): void {
    this.isFullyRead = false;
  }

  read(path: string): ReturnType<Surroundings["read"]> {
    const { analysis, scope } = this.#call;
    analysis.budget.spend(COST.path);
    const versions = path === "/dev/stdin" ? [scope.stdin] : contentsOf(this.#call, path);
    // The line may have written the file, so it can hold one of several texts.
    const text = versions.find((_, at) => at === versions.length - 1 || this.guess(`${path} ${at}`));
    if (text?.includes(DOWNLOADED)) reportDownloadRun(scope);
    if (text !== undefined && hasHole(text)) this.cannotRead();
    if (text !== undefined || !entryAt(path)) return text;
    const isSecret = isOurs(analysis.policy, path) && decide(analysis, path, "read").verdict === "deny";
    if (isSecret) this.#holdsSecrets = true;
    else this.cannotRead();
    return isSecret ? { isSecret } : undefined;
  }

  glob(pattern: string, folder: string): string[] {
    const { analysis } = this.#call;
    analysis.budget.spend(COST.path);
    if (!isOurs(analysis.policy, resolve(folder, pattern))) return [UNKNOWN];
    let matches = [pattern];
    // To list a folder is no effect of the command, whatever the policy says of its entries.
    analysis.effectsOf(() => {
      if (/[*?[]/.test(pattern)) matches = expandGlob({ analysis, cwd: folder }, pattern, []);
    });
    const exists = (path: string): boolean =>
      analysis.files.contents.has(path) || analysis.files.origins.has(path) || entryAt(path) !== undefined;
    return matches.filter((name) => name !== pattern || exists(resolve(folder, name)));
  }

  isUntouched(path: string): boolean {
    const { removed, origins } = this.#call.analysis.files;
    const wasMoved = [...origins.values()].some((origin) => isWithin(origin.path, path));
    return statOf(path)?.isFile() === true && !wasMoved && nearestIn(removed, path) === undefined;
  }

  variable(name: string): string | undefined {
    const { state } = this.#call;
    const isShellsOwn =
      state.variables.get(name)?.exported === false ||
      !(state.variables.has(name) || name in state.env || name === "PWD");
    return isShellsOwn ? undefined : valuesOf(state, name)?.[0];
  }

  judge(step: Step): string {
    const { analysis, scope } = this.#call;
    const key = this.count(JSON.stringify([step.argv, step.folder, step.input, ...step.exported]));
    // Recipes may start the runner again in a circle.
    const known = this.#outputs.get(key) ?? (analysis.packageScripts.has(key) ? UNKNOWN : undefined);
    if (known !== undefined) return known;
    analysis.packageScripts.add(key);
    const inner = { ...scope, stdin: step.input ?? scope.stdin, allowRules: [], inCondition: false, forked: true };
    const run = (): string => scope.handlers.program(step.argv, this.#stateFor(step), inner).output;
    const before = analysis.effectCount;
    const printed = analysis.tryToRead(step.title, run, MOST_WORK_OF_STEP);
    analysis.packageScripts.delete(key);
    // What a step does with the values of a secret file cannot be followed, unless it only hands them on to a program.
    const runsScript = (): boolean => analysis.effectsSince(before).some(({ rule }) => rule === "command.script");
    const usesSecrets =
      this.#holdsSecrets && (READS_VARIABLES.test(`${step.argv.join(" ")} ${step.input}`) || runsScript());
    if (printed === undefined || usesSecrets) this.cannotRead();
    const output = systemNamedBy(step.argv.at(-1) ?? "") ?? printed ?? UNKNOWN;
    this.#outputs.set(key, output);
    return output;
  }

  write(path: string): void {
    this.#call.use(path, "write");
  }

  count(text: string): string {
    this.reserve(text.length);
    return text;
  }

  reserve(characters: number): void {
    if (characters > LIMITS.length) throw new LimitError(`builds a text of more than ${LIMITS.length} characters`);
    this.#call.analysis.budget.spend(COST.word + characters * PER_CHARACTER);
  }

  nested<T>(work: () => T): T {
    return this.#call.analysis.nested(work);
  }

  #stateFor({ folder, exported }: Step): State {
    const { scope } = this.#call;
    let state = childState({ ...this.#call.state, cwd: hasKnownShape(folder) ? folder : UNKNOWN }, ["sh"]);
    for (const [name, value] of exported) {
      const isNew = this.#checkedVariables.size < this.#checkedVariables.add(`${name}=${value}`).size;
      if (isNew && name !== "MAKEFLAGS") checkVariable(name, value, state, scope);
      state = withVariable(state, name, [value], { exported: true });
    }
    return state;
  }
}

/** What `uname` prints. Build files branch on it more than on all else, and the branches for other systems never run here. */
function systemNamedBy(code: string): string | undefined {
  const [asked, flag] = UNAME.exec(code) ?? [];
  if (asked === undefined) return undefined;
  return flag === "m" ? machine() : flag === "o" && type() === "Linux" ? "GNU/Linux" : type();
}
