import { basename, resolve } from "node:path";
import { type Decision, type Effect, show, type Verdict } from "@asw/core";
import type { CommandPolicyOptions } from "../model/options.js";
import type { KnownPrograms } from "../model/policy.js";
import type { Refusal, Rule, RuleSubject, Rules } from "../model/rules.js";
import { literalWords } from "../shell/plain.js";
import { parseArguments } from "./arguments.js";
import { Description } from "./compile.js";
import type { Arguments, GivenFlag } from "./given.js";

const UNDESCRIBED = new Description("", {});
const WORDING: Readonly<Record<Verdict, string>> = { allow: "allows", ask: "asks a person about", deny: "denies" };

/** One entry of `allow`, `ask` or `deny`. It is parsed like a command, so that any spelling of that command matches. */
export class UserRule implements Rule {
  readonly words: readonly string[];
  readonly decision: Decision;
  ownEffects: readonly Effect[] | undefined;
  readonly #catalog: KnownPrograms;

  constructor(verdict: Verdict, text: string, key: string, catalog: KnownPrograms) {
    const words = typeof text === "string" ? literalWords(text) : undefined;
    if (!words) {
      throw new TypeError(
        `${key}: expected the plain words of one command, with no wildcard or operator, got ${show(String(text))}`,
      );
    }
    this.words = words;
    this.#catalog = catalog;
    this.decision = {
      verdict,
      rule: `command.user-${verdict}`,
      reason: `The policy ${WORDING[verdict]} ${show(text)}.`,
    };
  }

  matches(command: RuleSubject): boolean {
    const [program = "", ...ruleWords] = this.words;
    if (!this.#isProgram(command)) return false;
    const [named = UNDESCRIBED] = this.#catalog.find(basename(program));
    const [wanted, actual] = [parseArguments(named, ruleWords), parseArguments(named, command.words)];
    if (!wanted.subcommands.every((name, at) => actual.subcommands[at] === name)) return false;
    if (wanted.operands.length > 0 && actual.subcommands.length > wanted.subcommands.length) return false;
    if (!wanted.flags.every((flag) => actual.flags.some((other) => isSameFlag(flag, other)))) return false;
    if (this.decision.verdict !== "allow") return mayHold(actual, wanted);
    const addsUrl = ruleWords.some(isUrl) && command.words.some((word) => isUrl(word) && !ruleWords.includes(word));
    return startsWith(actual, wanted) && !addsUrl;
  }

  #isProgram({ name, given, cwd, root }: RuleSubject): boolean {
    const [program = ""] = this.words;
    if (program.includes("/") && resolve(root, program) === resolve(cwd, given)) return true;
    // A file that merely has the same name is not what an allow rule vouches for.
    if (this.decision.verdict === "allow" && given.includes("/")) return false;
    const isInstalled = !program.includes("/") || /\/s?bin\/[^/]+$/.test(program);
    return isInstalled && (basename(program) === basename(given) || this.#catalog.isNameOf(basename(program), name));
  }
}

export class UserRules implements Rules {
  readonly #rules: readonly UserRule[];
  readonly #patterns: readonly RegExp[];

  constructor(options: CommandPolicyOptions, catalog: KnownPrograms) {
    this.#rules = (["deny", "ask", "allow"] as const).flatMap((verdict) =>
      listOf(verdict, options[verdict]).map((text, at) => new UserRule(verdict, text, `${verdict}[${at}]`, catalog)),
    );
    this.#patterns = listOf("denyPatterns", options.denyPatterns).map(compilePattern);
  }

  match(command: RuleSubject): { allowRules: UserRule[]; refusals: Refusal[] } {
    if (this.#rules.length + this.#patterns.length === 0) return { allowRules: [], refusals: [] };
    const matching = this.#rules.filter((rule) => rule.matches(command));
    const refusals =
      this.#patterns.length > 0 ? this.refusalsOfText([basename(command.given), ...command.words].join(" ")) : [];
    for (const { decision } of matching)
      if (decision.verdict !== "allow") refusals.push({ target: command.title, decision });
    return { allowRules: matching.filter(({ decision }) => decision.verdict === "allow"), refusals };
  }

  refusalsOfBuiltin(words: readonly string[]): Refusal[] {
    const refusals = this.#patterns.length > 0 ? this.refusalsOfText(words.join(" ")) : [];
    for (const { decision, words: wanted } of this.#rules) {
      const matches = wanted[0] === words[0] && wanted.every((word) => words.includes(word));
      if (matches && decision.verdict !== "allow") refusals.push({ target: words[0] ?? "", decision });
    }
    return refusals;
  }

  refusalsOfText(text: string): Refusal[] {
    return this.#patterns
      .filter((pattern) => pattern.test(text))
      .map(({ source }) => {
        const reason = `The policy denies commands that match ${show(source)}.`;
        return { target: source, decision: { verdict: "deny", rule: "command.user-deny", reason } };
      });
  }
}

function isUrl(word: string): boolean {
  return /^(?:--?[\w-]+=)?[a-z][a-z\d+.-]*:\/\//i.test(word);
}

function isSameFlag(wanted: GivenFlag, actual: GivenFlag): boolean {
  return wanted.name === actual.name && wanted.values.every((value, at) => actual.values[at] === value);
}

/** For allow rules: the operands lead, and none of them could be the value of a flag that we do not know. */
function startsWith(actual: Arguments, wanted: Arguments): boolean {
  const [words, wantedWords] = [
    [...actual.operands, ...actual.rest],
    [...wanted.operands, ...wanted.rest],
  ];
  const isAmbiguous = ({ flag, values, position, name }: GivenFlag): boolean =>
    !flag &&
    values.length === 0 &&
    position < wanted.operands.length &&
    !wanted.flags.some((each) => each.name === name);
  return wantedWords.every((word, at) => words[at] === word) && !actual.flags.some(isAmbiguous);
}

/** For deny and ask rules: the operands are there in order, whatever lies between. */
function mayHold(actual: Arguments, wanted: Arguments): boolean {
  if (wanted.unlisted !== undefined && wanted.unlisted !== actual.unlisted && actual.flags.length === 0) return false;
  const missing = [...wanted.operands, ...wanted.rest];
  for (const word of [...actual.operands, ...actual.rest]) {
    if (word.replace(/^\.\//, "") === missing[0]?.replace(/^\.\//, "")) missing.shift();
  }
  return missing.length === 0;
}

function listOf<T>(key: string, list: readonly T[] | undefined): readonly T[] {
  if (list === undefined || Array.isArray(list)) return list ?? [];
  throw new TypeError(`${key}: expected a list, got ${typeof list}`);
}

function compilePattern(pattern: string | RegExp, index: number): RegExp {
  try {
    // With "g" or "y", a match would depend on the one before.
    return pattern instanceof RegExp
      ? new RegExp(pattern.source, pattern.flags.replace(/[gy]/g, ""))
      : new RegExp(pattern);
  } catch (cause) {
    throw new SyntaxError(`denyPatterns[${index}]: ${(cause as Error).message}`, { cause });
  }
}
