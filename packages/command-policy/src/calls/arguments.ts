import type { Named, Program } from "../model/program.js";
import type { Role, Trait } from "../model/spec.js";
import { isKnown } from "../model/text.js";
import { readFlag } from "./flags.js";
import type { Arguments, Choices } from "./given.js";

const TAKES_REST: ReadonlySet<Role | undefined> = new Set(["script", "command", "remote", "rest"]);
/** Only leading operands are verbs: in `aws s3 cp delete-me x` the third is a name. */
const MAX_VERB_POSITION = 4;

export interface Verb {
  verb: string;
  traits: Trait[];
}

/** Sorts words into subcommands, flags and operands, as the program's table describes them. */
export function parseArguments({ program }: Named, words: readonly string[], choices?: Choices): Arguments {
  let level = program;
  const parsed: Arguments = {
    levels: [level],
    subcommands: [],
    flags: [],
    operands: [],
    pattern: level.operands,
    rest: [],
    doubts: [],
  };
  const descend = (next: Named): void => {
    level = next.program;
    parsed.levels.push(level);
    parsed.pattern = level.operands;
  };

  for (let at = 0; at < words.length; at++) {
    const word = words[at] ?? "";
    const takesFlags = parsed.doubleDash === undefined && !level.traits.includes("noFlags");
    if (takesFlags && word === "--") parsed.doubleDash = parsed.operands.length;
    // "+*" stands for any word that starts with a plus, such as the toolchain in `cargo +1.80`.
    else if (takesFlags && word.startsWith("+") && level.flags.has("+*"))
      parsed.flags.push({ name: "+*", values: [], flag: level.flags.get("+*"), position: parsed.operands.length });
    else if (takesFlags && word.length > 1 && (word.startsWith("-") || level.flags.has(word))) {
      const count = parsed.flags.length;
      at += readFlag(parsed, words, at, choices?.get(at));
      const [role] = (parsed.flags.length > count && parsed.flags.at(-1)?.flag?.roles) || [];
      // `python -m x -v` and `python -c x -v`: the flags that follow are no longer python's.
      const endsFlags =
        role === "command" || role === "rest" || (role === "code" && parsed.pattern.roles[0] === "rest");
      if (endsFlags) return Object.assign(parsed, { rest: words.slice(at + 1) });
    } else if (level.subcommands && parsed.unlisted === undefined) {
      const listed = level.subcommands.get(word);
      if (listed) {
        parsed.subcommands.push(listed.name);
        descend(listed);
      } else if (!isValueOfUnlistedFlag(parsed, words, at, level)) {
        if (level.otherwise) descend(level.otherwise);
        else parsed.unlisted = word;
        at--;
      }
    } else {
      const { roles, repeats } = parsed.pattern;
      const role = roles[Math.min(parsed.operands.length, repeats)];
      parsed.operands.push(word);
      if (takesRest(role)) return Object.assign(parsed, { rest: words.slice(at + 1) });
    }
  }
  if (level.subcommands && level.otherwise) descend(level.otherwise);
  return parsed;
}

export function titleOf(name: string, { subcommands }: Arguments): string {
  return subcommands.length > 0 ? `${name} ${subcommands.join(" ")}` : name;
}

export function hasTrait({ levels, flags }: Arguments, trait: Trait): boolean {
  for (const { traits } of levels) if (traits.includes(trait)) return true;
  for (const { flag } of flags) if (flag?.traits.includes(trait)) return true;
  return false;
}

export function hasVerbs({ levels }: Arguments): boolean {
  return levels.some(({ verbs }) => verbs.length > 0);
}

/** The operands that match the table's `verbs`, each with its traits. */
export function verbsOf(args: Arguments): Verb[] {
  if (!hasVerbs(args)) return [];
  const leading = leadingOperands(args, MAX_VERB_POSITION).filter(isKnown);
  return args.levels
    .flatMap((level) => level.verbs)
    .flatMap(({ matcher, traits }) => {
      const verb = leading.find((word) => matcher.test(word));
      return verb === undefined ? [] : [{ verb, traits }];
    });
}

/** Whether the words after one with this role are no longer the program's own. */
export function takesRest(role: Role | undefined): boolean {
  return TAKES_REST.has(role);
}

/** The first `count` operands, and besides them any that may be the value of a flag that is not listed. */
export function leadingOperands({ operands, flags }: Arguments, count: number): string[] {
  return operands.slice(0, count + flags.filter(({ maybeValue }) => maybeValue !== undefined).length);
}

/** In `tool --region eu delete`, "eu" is no subcommand, although we do not know that --region takes a value. */
function isValueOfUnlistedFlag(parsed: Arguments, words: readonly string[], at: number, level: Program): boolean {
  const last = parsed.flags.at(-1);
  if (!last || last.flag || last.values.length > 0 || !words[at - 1]?.startsWith("-")) return false;
  if (!words.slice(at + 1, at + 16).some((later) => level.subcommands?.has(later))) return false;
  last.values.push(words[at] ?? "");
  last.maybeValue = undefined;
  return true;
}
