// What an allow rule lifts, and which rule would lift an effect.

import { type Effect, type RuleId, ruleOf } from "@asw/core";
import { attempt } from "@asw/core/files";
import { Analysis } from "../model/analysis.js";
import { Budget, COST } from "../model/budget.js";
import type { Rule } from "../model/rules.js";
import { isKnown, UNKNOWN } from "../model/text.js";
import { lineOf } from "../shell/line.js";
import type { Scope } from "../shell/scope.js";
import { initialState } from "../shell/state.js";
import type { Arguments } from "./given.js";
import { UserRule, UserRules } from "./user-rules.js";

interface ProgramEffect {
  id: RuleId;
  target: string;
  /** The URL or host that is reached. */
  address?: string;
}

interface Caller {
  name: string;
  given: string;
  title: string;
  words: readonly string[];
  args: Arguments;
  cwd: string;
  scope: Scope;
}

/** A rule for these would let any code run, or would name a process that is soon gone. */
const NEVER_SUGGESTED: ReadonlySet<RuleId> = new Set(["command.inline-code", "command.signal"]);

/** Whether a rule that matches the program also vouches for this effect of it. */
export function lifts(rule: Rule, { scope, args }: Caller, { id, target, address }: ProgramEffect): boolean {
  const { lifted } = ruleOf(id);
  if (lifted === undefined) return false;
  const own = (): readonly Effect[] => effectsOfRule(rule, scope);
  const isNamed = (): boolean =>
    own().some((effect) => effect.rule === id && effect.target === target && effect.host === undefined);
  if (lifted === "byName") return isNamed();
  // A rule that names some hosts or packages does not vouch for others.
  if (id === "command.network" && own().some(({ host }) => host !== undefined))
    return address === undefined ? isNamed() : rule.words.includes(address);
  if (id === "command.install" && args.operands.some((word) => rule.words.includes(word)))
    return args.operands.every((word) => rule.words.includes(word));
  return true;
}

/** The shortest leading words of a call that lift the effect and say what is run: never all of `python` or `curl`. */
export function narrowestRule(call: Caller, effect: ProgramEffect): string | undefined {
  if (ruleOf(effect.id).lifted !== "byProgram" || NEVER_SUGGESTED.has(effect.id)) return undefined;
  const { analysis } = call.scope;
  analysis.suggestionBudget ??= Budget.forSuggestions();
  const budget = analysis.suggestionBudget;
  if (!budget.hasSpare) return undefined;
  const { catalog, root } = analysis.policy;
  const subject = { name: call.name, title: call.title, given: call.given, words: call.words, cwd: call.cwd, root };
  for (const words of candidates(call, effect)) {
    const all = [call.given, ...words];
    if (!all.every(isKnown) || call.given.includes(":")) continue;
    const text = lineOf(all);
    const fits = attempt(() => {
      budget.spend(COST.program + text.length * COST.parsedCharacter);
      const rule = new UserRule("allow", text, "allow", catalog);
      if (!rule.matches(subject)) return false;
      effectsOfRule(rule, call.scope, budget);
      return lifts(rule, call, effect);
    });
    if (fits) return text;
  }
  return undefined;
}

function candidates({ args, words }: Caller, { id, address }: ProgramEffect): (readonly string[])[] {
  const { subcommands, operands, flags, levels } = args;
  // What a program without subcommands does with the network depends on all of its words.
  if (id === "command.network" && subcommands.length === 0) {
    if (address === undefined)
      return operands.length > 0 && operands.every((word) => !word.startsWith("-")) ? [words] : [];
    return [operands, words];
  }
  const [first] = operands;
  const needsOperand = id === "command.package-runner" || args.unlisted !== undefined || subcommands.length === 0;
  if (!needsOperand) return [subcommands];
  if (first === undefined && id === "command.package-runner") return [];
  // The module of `python -m` is a flag's value.
  if (first === undefined)
    return flags.length > 0 || levels.length > 1 ? [words.slice(0, words.length - args.rest.length)] : [[]];
  return [[...subcommands, first], words.slice(0, words.indexOf(first) + 1)];
}

/** The effects of the rule's own words: `git push --force` does name a force-push, and `git push` does not. */
function effectsOfRule(rule: Rule, scope: Scope, budget?: Budget): readonly Effect[] {
  if (!rule.ownEffects) {
    const { policy } = scope.analysis;
    // Under `strict` nothing asks, so no rule is suggested on the way.
    const analysis = new Analysis(
      { ...policy, preset: "strict", userRules: new UserRules({}, policy.catalog) },
      budget,
    );
    const inner = { ...scope, analysis, stdin: UNKNOWN, allowRules: [] };
    scope.handlers.program(rule.words, initialState(policy.root, {}), inner);
    rule.ownEffects = analysis.judgement().effects;
  }
  return rule.ownEffects;
}
