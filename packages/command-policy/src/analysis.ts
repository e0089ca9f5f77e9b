import type { Decision, EffectKind } from "@asw/core";
import { judgementOf, type RuleId, ruleOf, show, VERDICTS } from "@asw/core/internal";
import { LIMITS, LimitError } from "./limits.js";
import type { Found } from "./paths/path-list.js";
import { PendingChanges } from "./paths/pending-changes.js";
import type { Policy } from "./policy.js";
import type { FunctionNode } from "./shell/parser.js";
import { printable } from "./shell/text.js";
import type { Effect, Judgement } from "./types.js";

export interface Wording {
  /** Takes the place of the rule's own words. */
  says?: string;
  hint?: string;
}

/** What counts inside a script although it only asks. The rest is what "run a script" already allows. */
const GRAVE_RULES = /^(?:path\.|command\.(?:irreversible|privilege|system|user-ask)$)/;

/** The effects of one command line, and what has been learnt on the way through it. */
export class Analysis {
  readonly policy: Policy;
  readonly files = new PendingChanges();
  /** What each marker for a list of paths stands for. */
  readonly lists: Found[] = [];
  /** Words that came out of a command substitution. */
  readonly computed = new Set<string>();
  /** Branches and tags made earlier on the line. */
  readonly refs = new Set<string>();
  /** Functions not called so far, and how to judge them anyway. */
  readonly uncalled = new Map<FunctionNode, () => void>();
  /** Whether a socket is open or a shell is waiting for input: together they are a reverse shell. */
  readonly reverseShell = { socket: false, shell: false };
  /** The script being read, if any. */
  script: string | undefined;

  #effects = new Map<string, Effect>();
  #entries = 0;
  #steps = 0;
  #expanded = 0;
  #depth = 0;
  #scriptSteps = 0;

  constructor(policy: Policy) {
    this.policy = policy;
  }

  /** Records an effect with the verdict that the table gives its rule. */
  report(id: RuleId, target: string, wording?: Wording): void {
    this.#record(id, target, show(printable(target)), wording);
  }

  /** The same where no word of the line is at fault, and `part` describes it: "The heredoc". */
  reportPart(id: RuleId, part: string, wording?: Wording): void {
    this.#record(id, part.toLowerCase(), part, wording);
  }

  #record(id: RuleId, target: string, subject: string, wording: Wording | undefined): void {
    const rule = ruleOf(id);
    const { preset, confined } = this.policy;
    const verdict = confined && rule.confinable && preset === "standard" ? "allow" : VERDICTS[rule.row][preset];
    const reason = `${subject} ${wording?.says ?? rule.says}.`;
    const hint = verdict === "allow" ? undefined : (wording?.hint ?? rule.hint);
    this.add(rule.kind, target, { verdict, rule: id, reason, hint });
  }

  add(kind: EffectKind, target: string, { verdict, rule, reason, hint }: Decision): void {
    if (this.script !== undefined && verdict === "ask" && !GRAVE_RULES.test(rule)) return;
    const key = `${kind} ${rule} ${verdict} ${target}`;
    if (this.#effects.has(key)) return;
    const effect: Effect = { kind, target: printable(target), verdict, rule, reason };
    if (this.script !== undefined && verdict !== "allow" && !reason.startsWith("In "))
      effect.reason = `In ${show(this.script)}: ${reason}`;
    if (hint !== undefined) effect.hint = hint;
    this.#effects.set(key, effect);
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

  /** The same for a script file. Scripts have a budget of their own; one that runs out of it gives undefined. */
  readScript<T>(name: string, judge: () => T): T | undefined {
    if (this.script !== undefined) return this.inScript(name, judge);
    const [steps, expanded, depth] = [this.#steps, this.#expanded, this.#depth];
    this.#steps = this.#scriptSteps;
    try {
      return this.inScript(name, judge);
    } catch (error) {
      if (error instanceof LimitError) return undefined;
      throw error;
    } finally {
      this.#scriptSteps = this.#steps + (this.#expanded - expanded) / 100;
      [this.#steps, this.#expanded, this.#depth] = [steps, expanded, depth];
    }
  }

  /** The effects of something that only may happen, or not here. They are returned, and not recorded. */
  effectsOf(judge: () => void): Effect[] {
    const [effects, reverseShell] = [this.#effects, { ...this.reverseShell }];
    this.#effects = new Map();
    try {
      judge();
      return [...this.#effects.values()];
    } finally {
      this.#effects = effects;
      Object.assign(this.reverseShell, reverseShell);
    }
  }

  nested<T>(judge: () => T): T {
    if (++this.#depth > LIMITS.depth) throw new LimitError(`is nested more than ${LIMITS.depth} deep`);
    const result = judge();
    this.#depth--;
    return result;
  }

  step(characters = 0): void {
    if (++this.#steps > LIMITS.steps) throw new LimitError(`takes more than ${LIMITS.steps} steps to judge`);
    this.#expanded += characters;
    if (this.#expanded > LIMITS.expandedLength) {
      throw new LimitError(`expands to more than ${LIMITS.expandedLength} characters`);
    }
  }

  /** Counts folder entries. A large tree is no fault of the command, so it may use only half of the steps. */
  mayVisit(entries: number): boolean {
    this.#entries += entries;
    return this.#entries <= LIMITS.entries && this.#steps < LIMITS.steps / 2;
  }

  judgement(): Judgement {
    return judgementOf([...this.#effects.values()]);
  }
}
