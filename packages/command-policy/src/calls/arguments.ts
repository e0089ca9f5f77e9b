import { compile, type Flag, type Operands, type Program } from "./compile.js";
import type { ProgramSpec, Role } from "./spec.js";

export interface GivenFlag {
  /** The table's first spelling, or the spelling given if the table has none. */
  name: string;
  values: string[];
  flag?: Flag;
  /** How many operands came before it. */
  position: number;
}

export interface Arguments {
  /** The program and then each subcommand. */
  levels: Program[];
  subcommands: string[];
  /** A subcommand that the table does not list. */
  unlisted?: string;
  flags: GivenFlag[];
  operands: string[];
  pattern: Operands;
  /** How many operands came before "--", if it was given. */
  doubleDash?: number;
  /** The words after a script or a command, which belong to that. */
  rest: string[];
}

const TAKES_REST: ReadonlySet<Role | undefined> = new Set(["script", "command", "remote", "rest"]);

/** Sorts words into subcommands, flags and operands, as the program's table describes them. */
export function parseArguments(spec: ProgramSpec, words: readonly string[]): Arguments {
  let level = compile(spec);
  const parsed: Arguments = {
    levels: [level],
    subcommands: [],
    flags: [],
    operands: [],
    pattern: level.operands,
    rest: [],
  };
  const descend = (next: ProgramSpec): void => {
    level = compile(next);
    parsed.levels.push(level);
    parsed.pattern = level.operands;
  };

  for (let at = 0; at < words.length; at++) {
    const word = words[at] ?? "";
    const takesFlags = parsed.doubleDash === undefined && !level.traits.includes("noFlags");
    if (takesFlags && word === "--") parsed.doubleDash = parsed.operands.length;
    else if (takesFlags && word.length > 1 && (word.startsWith("-") || level.flags.has(word))) {
      at += readFlag(parsed, words, at);
      const [role] = parsed.flags.at(-1)?.flag?.roles ?? [];
      // `python -m x -v` and `python -c x -v`: the flags that follow are no longer python's.
      const endsFlags =
        role === "command" || role === "rest" || (role === "code" && parsed.pattern.roles[0] === "rest");
      if (endsFlags) return { ...parsed, rest: words.slice(at + 1) };
    } else if (level.subcommands && parsed.unlisted === undefined) {
      const listed = level.subcommands.get(word);
      if (listed) {
        parsed.subcommands.push(listed.name);
        descend(listed.spec);
      } else if (!isValueOfUnlistedFlag(parsed, words, at, level)) {
        if (level.otherwise) descend(level.otherwise);
        else parsed.unlisted = word;
        at--;
      }
    } else {
      const { roles, repeats } = parsed.pattern;
      const role = roles[Math.min(parsed.operands.length, repeats)];
      parsed.operands.push(word);
      if (TAKES_REST.has(role)) return { ...parsed, rest: words.slice(at + 1) };
    }
  }
  if (level.subcommands && level.otherwise) descend(level.otherwise);
  return parsed;
}

/** In `tool --region eu delete`, "eu" is no subcommand, although we do not know that --region takes a value. */
function isValueOfUnlistedFlag(parsed: Arguments, words: readonly string[], at: number, level: Program): boolean {
  const last = parsed.flags.at(-1);
  if (!last || last.flag || last.values.length > 0 || !words[at - 1]?.startsWith("-")) return false;
  if (!words.slice(at + 1, at + 16).some((later) => level.subcommands?.has(later))) return false;
  last.values.push(words[at] ?? "");
  return true;
}

/** Returns how many further words the flag takes. */
function readFlag(parsed: Arguments, words: readonly string[], at: number): number {
  const word = words[at] ?? "";
  const add = (name: string, flag: Flag | undefined, joined: string | undefined): number => {
    const values = joined === undefined ? [] : [joined];
    const wanted = flag && !flag.traits.includes("attached") ? Math.max(0, flag.roles.length - values.length) : 0;
    values.push(...words.slice(at + 1, at + 1 + wanted));
    parsed.flags.push({ name: flag?.name ?? name, values, flag, position: parsed.operands.length });
    if (flag?.operands) parsed.pattern = flag.operands;
    return wanted;
  };

  const equals = word.search(/[=:]/);
  // Java joins some values with a colon; after a single letter both signs are part of the value.
  const [name, joined] = equals < 3 ? [word, undefined] : [word.slice(0, equals), word.slice(equals + 1)];
  const wordFlags = parsed.levels.some(({ traits }) => traits.includes("wordFlags"));
  const whole =
    findFlag(parsed, name) ??
    (wordFlags && name.length > 2 ? findFlag(parsed, name.startsWith("--") ? name.slice(1) : `-${name}`) : undefined);
  if (whole || word.startsWith("--")) return add(name, whole ?? findAbbreviated(parsed, name), joined);
  if (wordFlags) {
    const short = findFlag(parsed, word.slice(0, 2));
    const isJoined = short?.traits.includes("attached") || short?.traits.includes("joined");
    return short && isJoined ? add(short.name, short, word.slice(2)) : add(name, undefined, joined);
  }
  for (let letter = 1; letter < Math.min(word.length, 256); letter++) {
    const flag = findFlag(parsed, `-${word[letter]}`);
    if (flag?.roles.length) return add(flag.name, flag, word.slice(letter + 1) || undefined);
    add(`-${word[letter]}`, flag, undefined);
  }
  return 0;
}

function visibleLevels({ levels }: Arguments): Program[] {
  return levels.filter((level, index) => index === levels.length - 1 || !level.traits.includes("flagsFirst")).reverse();
}

function findFlag(parsed: Arguments, name: string): Flag | undefined {
  if (parsed.levels.length === 1) return parsed.levels[0]?.flags.get(name);
  return visibleLevels(parsed)
    .find(({ flags }) => flags.has(name))
    ?.flags.get(name);
}

/** GNU tools and git take `--recur` for `--recursive`. Only a flag that makes the verdict stricter is guessed at. */
function findAbbreviated(parsed: Arguments, name: string): Flag | undefined {
  if (name.length < 4) return undefined;
  for (const { flags } of visibleLevels(parsed)) {
    for (const [spelling, flag] of flags) {
      const cutsWord = spelling.startsWith(name) && /^[a-z]+(?:-|$)/.test(spelling.slice(name.length));
      const hidesWord = flag.roles.includes("text") && !flag.traits.includes("attached");
      if (cutsWord && !hidesWord && !flag.traits.includes("dryRun")) return flag;
    }
  }
  return undefined;
}
