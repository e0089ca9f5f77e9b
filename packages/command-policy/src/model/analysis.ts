import {
  type Decision,
  type Effect,
  type EffectKind,
  type Judgement,
  judgementOf,
  type RuleId,
  ruleOf,
  show,
  VERDICTS,
  type Verdict,
} from "@asw/core";
import { Budget, COST } from "./budget.js";
import { factsOfRule, isGrave, withoutRepeats } from "./effects.js";
import { LIMITS, LimitError } from "./limits.js";
import type { Found } from "./path-list.js";
import { PendingChanges } from "./pending-changes.js";
import type { Policy } from "./policy.js";
import { printable } from "./text.js";

/** What is known of an effect besides its verdict. */
export type Facts = Omit<Effect, keyof Decision | "kind" | "target">;

export interface Details extends Facts {
  /** Takes the place of the rule's own words. */
  says?: string;
  hint?: string;
}

/** The effects of one command line, and what has been learnt on the way through it. */
export class Analysis {
  readonly policy: Policy;
  readonly budget: Budget;
  /** Made when the first allow rule is suggested. */
  suggestionBudget: Budget | undefined;
  files = new PendingChanges();
  /** What each marker for a list of paths stands for. */
  readonly lists: Found[] = [];
  /** Words that came out of a command substitution. */
  readonly computed = new Set<string>();
  /** The package.json scripts that are being followed. */
  readonly packageScripts = new Set<string>();
  /** Branches and tags made earlier on the line. */
  readonly refs = new Set<string>();
  /** The syntax nodes of each function that a script defines, in whichever branch. */
  readonly definitions = new Map<string, Set<object>>();
  /** The syntax nodes of functions not called so far, and how to judge them anyway. */
  readonly uncalled = new Map<object, () => void>();
  /** Whether a socket is open or a shell is waiting for input: together they are a reverse shell. */
  readonly reverseShell = { socket: false, shell: false };
  /** Whether the line does arithmetic, so that a number in it may be any at all. */
  calculates = false;
  /** The words of an unknown program in which commands are being looked for, joined by NUL. */
  searchedWords: string | undefined;
  /**
   * The last listing of processes, for a `kill` that takes its ids from there. The whole table that `ps` prints gives
   * ids only once it has been filtered or cut.
   */
  processListing: "table" | "common" | "narrow" | undefined;
  /** The variables that a script has tested, or sets in some branch, and so is not taken to leave empty by mistake. */
  readonly mindedNames = new Set<string>();
  /** What the line wrote after `NAME=` last, before expansion. `$PROD_URL` tells what its value may not. */
  readonly assignedTexts = new Map<string, string>();
  /** The files of settings that were loaded unread. They may set any variable. */
  readonly settingsFiles: string[] = [];
  /** Whether the output of `env` has been substituted into a word or a heredoc. */
  substitutesEnvironment = false;
  /** "any" until the line has shown something on which the shells differ. */
  dialect: "any" | "bash" | "zsh" = "any";
  /** The script being read, if any. */
  script: string | undefined;

  #effects: Effect[] = [];
  #depth = 0;
  #scriptFiles = 0;

  constructor(policy: Policy, budget = new Budget()) {
    this.budget = budget;
    this.policy = policy;
  }

  /** Records an effect with the verdict that the table gives its rule. */
  report(id: RuleId, target: string, details?: Details): void {
    this.#record(id, target, show(printable(target)), details);
  }

  /** The same for the effect that every program has. It is allowed under every preset, and has no facts. */
  reportEveryday(title: string): void {
    const target = printable(title);
    const { kind, says } = ruleOf("command.everyday");
    this.#effects.push({
      kind,
      target,
      verdict: "allow",
      rule: "command.everyday",
      reason: `${show(target)} ${says}.`,
    });
  }

  /** The same where no word of the line is at fault, and `part` describes it: "The heredoc". */
  reportPart(id: RuleId, part: string, details?: Details): void {
    this.#record(id, part.toLowerCase(), part, details);
  }

  verdictOf(id: RuleId): Verdict {
    const { confinable, row } = ruleOf(id);
    const { preset, confined } = this.policy;
    return confined && confinable && preset === "standard" ? "allow" : VERDICTS[row][preset];
  }

  #record(id: RuleId, target: string, subject: string, details: Details | undefined): void {
    const rule = ruleOf(id);
    const { says = rule.says, hint = rule.hint, ...facts } = details ?? {};
    const verdict = this.verdictOf(id);
    const decision = { verdict, rule: id, reason: `${subject} ${says}.`, hint: verdict === "allow" ? undefined : hint };
    this.add(rule.kind, target, decision, Object.assign(factsOfRule(id, facts), facts));
  }

  add(kind: EffectKind, target: string, { verdict, rule, reason, hint }: Decision, facts?: Facts): void {
    const effect: Effect = { kind, target: printable(target), verdict, rule, reason };
    if (hint !== undefined) effect.hint = hint;
    this.keep(Object.assign(effect, facts));
  }

  /** Records an effect that is complete, such as one that `effectsOf` returned. */
  keep(effect: Effect): void {
    const { script } = this;
    if (script === undefined || effect.verdict === "allow") this.#effects.push(effect);
    else if (effect.verdict === "ask" && !isGrave(effect)) this.keepHostOf(effect, script);
    else if (effect.script !== undefined) this.#effects.push(effect);
    else this.#effects.push({ ...effect, script, reason: `In ${show(script)}: ${effect.reason}` });
  }

  /** Even `strict` allows a project's tests and builds whatever tools they use, so only what is grave stops one. */
  keepFromTask(title: string, effects: readonly Effect[]): void {
    for (const effect of effects) {
      if (effect.verdict === "allow" || isGrave(effect)) this.keep(effect);
      else this.keepHostOf(effect, title);
    }
  }

  /** Of what a script may do without asking, the hosts and the code still count: a policy denies those, and confines this. */
  keepHostOf({ kind, target, host, defaultPort, program, runsCode }: Effect, script: string): void {
    if (runsCode) {
      const reason = `${show(script)} runs ${show(target)}.`;
      this.#effects.push({ kind: "run", target, verdict: "allow", rule: "command.script", reason, program, runsCode });
    }
    if (host === undefined) return;
    const reason = `${show(script)} reaches ${show(host)}.`;
    this.#effects.push({ kind, target, verdict: "allow", rule: "command.script", reason, host, defaultPort, program });
  }

  /** How many effects there are so far, for `effectsSince`. */
  get effectCount(): number {
    return this.#effects.length;
  }

  effectsSince(count: number): Effect[] {
    return this.#effects.slice(count);
  }

  /** Takes back some of the effects since `count`, for a caller that judges them anew. */
  withdraw(count: number, isWrong: (effect: Effect) => boolean): void {
    for (const effect of this.#effects.splice(count)) if (!isWrong(effect)) this.#effects.push(effect);
  }

  /** Judges code that the line only reaches indirectly, keeping what is grave. */
  inScript<T>(name: string, judge: () => T): T {
    const outer = this.script;
    this.script = printable(name);
    try {
      return judge();
    } finally {
      this.script = outer;
    }
  }

  /** The same for a script file. One that is too much work to follow gives undefined. */
  readScript<T>(name: string, judge: () => T): T | undefined {
    return this.script === undefined ? this.tryToRead(name, judge) : this.#inScriptFile(name, judge);
  }

  /** The same for code that may be given up by itself, even inside another script. */
  tryToRead<T>(name: string, judge: () => T, mostWork?: number): T | undefined {
    try {
      return this.budget.keepingReserve(() => this.#inScriptFile(name, judge), mostWork);
    } catch (error) {
      if (error instanceof LimitError) return undefined;
      throw error;
    }
  }

  #inScriptFile<T>(name: string, judge: () => T): T {
    const [depth, searchedWords] = [this.#depth, this.searchedWords];
    this.#scriptFiles++;
    try {
      return this.inScript(name, judge);
    } finally {
      [this.#depth, this.searchedWords] = [depth, searchedWords];
      this.#scriptFiles--;
    }
  }

  /** Unlike a function or typed keys, what is being read is a file's own code. */
  get isInScriptFile(): boolean {
    return this.#scriptFiles > 0;
  }

  /**
   * Called where zsh reads the line differently from bash. The first time through the line it notes that, and a second
   * time through follows zsh. A script says itself which shell it is for.
   */
  followsZsh(): boolean {
    if (this.script !== undefined) return false;
    if (this.dialect === "any") this.dialect = "bash";
    return this.dialect === "zsh";
  }

  /** The effects of something that only may happen, or not here. They are returned, and not recorded. */
  effectsOf(judge: () => void, files = this.files): Effect[] {
    const [effects, realFiles, reverseShell] = [this.#effects, this.files, { ...this.reverseShell }];
    this.#effects = [];
    this.files = files;
    try {
      judge();
      return this.#effects;
    } finally {
      this.#effects = effects;
      this.files = realFiles;
      Object.assign(this.reverseShell, reverseShell);
    }
  }

  nested<T>(judge: () => T): T {
    if (++this.#depth > LIMITS.depth) throw new LimitError(`is nested more than ${LIMITS.depth} deep`);
    const result = judge();
    this.#depth--;
    return result;
  }

  /** Counts the work on one word of this length. */
  step(characters = 0): void {
    this.budget.spend(COST.word + characters * COST.character);
  }

  judgement(): Judgement {
    return judgementOf(withoutRepeats(this.#effects));
  }
}
