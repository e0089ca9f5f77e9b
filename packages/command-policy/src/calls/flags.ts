// Reads one flag, or one cluster of letters.

import type { Flag, Program } from "../model/program.js";
import type { Arguments, FlagReading } from "./given.js";

/** Any other value may switch a flag off, as in `--dry-run=none`. */
const SWITCHED_ON = /^(?:true|yes|on|1|client|server)$/i;
const SWITCHED_OFF = /^(?:false|no|none|off|0|null)$/i;

/** Adds the flag at `at` to `parsed`, and returns how many further words it takes. */
export function readFlag(parsed: Arguments, words: readonly string[], at: number, choice?: FlagReading): number {
  const word = words[at] ?? "";
  const next = words[at + 1];
  const add = (name: string, flag: Flag | undefined, joined: string | undefined): number => {
    if (flag && softens(flag) && isSwitchedOff(joined, next)) {
      withdraw(parsed, flag);
      return 0;
    }
    const values = joined === undefined ? [] : [joined];
    const wanted = flag && !flag.traits.includes("attached") ? Math.max(0, flag.roles.length - values.length) : 0;
    values.push(...words.slice(at + 1, at + 1 + wanted));
    parsed.flags.push({ name: flag?.name ?? name, values, flag, position: parsed.operands.length });
    if (flag?.operands) parsed.pattern = flag.operands;
    return wanted;
  };
  const addUnlisted = (name: string, joined: string | undefined, abbreviated: readonly Flag[] = []): number => {
    const mayTakeNext = joined === undefined && next !== undefined && !/^-./.test(next);
    const readings: FlagReading[] = [...abbreviated, "alone", ...(mayTakeNext ? (["withValue"] as const) : [])];
    const reading = choice ?? abbreviated.find((flag) => isLikelyMeant(parsed, name, flag)) ?? "alone";
    if (readings.length > 1 && choice === undefined)
      parsed.doubts.push({ at, others: readings.filter((each) => each !== reading) });
    if (typeof reading === "object") return add(name, reading, joined);
    const takesNext = reading === "withValue" && next !== undefined;
    const values = takesNext ? [next] : joined === undefined ? [] : [joined];
    parsed.flags.push({
      name,
      values,
      position: parsed.operands.length,
      maybeValue: mayTakeNext && !takesNext ? next : undefined,
    });
    return takesNext ? 1 : 0;
  };

  const wordFlags = parsed.levels.some(({ traits }) => traits.includes("wordFlags"));
  // Java joins some values with a colon. After a single letter only "=" can be a joiner, and only before a value.
  const sign = word.search(/[=:]/);
  const isJoined = sign >= 3 || (sign === 2 && /^-\w=./s.test(word));
  const [name, joined] = isJoined ? [word.slice(0, sign), word.slice(sign + 1)] : [word, undefined];
  const otherDashes = name.startsWith("--") ? name.slice(1) : `-${name}`;
  const whole = findFlag(parsed, name) ?? (wordFlags && name.length > 2 ? findFlag(parsed, otherDashes) : undefined);
  if (whole) return add(name, whole, joined);
  if (word.startsWith("--")) {
    // rsync also negates a letter, as in `--no-n`.
    const negated = name.startsWith("--no-")
      ? [findFlag(parsed, name.slice(4)), ...flagsStartingWith(parsed, `--${name.slice(5)}`)]
      : [];
    for (const flag of negated) if (flag && softens(flag)) withdraw(parsed, flag);
    return addUnlisted(
      name,
      joined,
      flagsStartingWith(parsed, name).filter((flag) => !isReassuring(flag)),
    );
  }
  if (wordFlags) {
    const short = findFlag(parsed, word.slice(0, 2));
    const joinsValue = short?.traits.includes("attached") || short?.traits.includes("joined");
    return short && joinsValue ? add(short.name, short, word.slice(2)) : addUnlisted(name, joined);
  }
  for (let letter = 1; letter < Math.min(word.length, 256); letter++) {
    const [short, tail] = [`-${word[letter]}`, word.slice(letter + 1)];
    const flag = findFlag(parsed, short);
    if (flag?.roles.length) return add(flag.name, flag, tail || undefined);
    if (flag) add(short, flag, undefined);
    // What starts like a path is no further letter.
    else if (tail === "" || /^[=./~]/.test(tail)) return addUnlisted(short, tail.replace(/^=/, "") || undefined);
    else add(short, undefined, undefined);
  }
  return 0;
}

/** A flag that makes the verdict milder is never guessed at. */
function isReassuring({ traits }: Flag): boolean {
  return traits.some(
    (trait) => trait === "dryRun" || trait === "local" || trait === "gitReads" || trait === "fromLockfile",
  );
}

/** Whether the flag is a switch that must really be on for the verdict to hold. */
function softens(flag: Flag): boolean {
  const isSwitch = flag.roles.length === 0 || flag.traits.includes("attached");
  return (
    isSwitch &&
    (isReassuring(flag) || flag.operands?.roles.every((role) => role === "look" || role === "search") === true)
  );
}

function isSwitchedOff(joined: string | undefined, next = ""): boolean {
  if (joined !== undefined) return !SWITCHED_ON.test(joined);
  // npm takes the value as a word of its own.
  return SWITCHED_OFF.test(next);
}

function withdraw(parsed: Arguments, flag: Flag): void {
  parsed.flags = parsed.flags.filter((given) => given.flag !== flag);
  const changed = parsed.flags.findLast((given) => given.flag?.operands)?.flag?.operands;
  parsed.pattern = changed ?? parsed.levels.at(-1)?.operands ?? parsed.pattern;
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

/** GNU tools and git take any unambiguous start of a long flag, such as `--h` for `--hard`. */
function flagsStartingWith(parsed: Arguments, start: string): Flag[] {
  const found = new Set<Flag>();
  for (const { flags } of start.length > 2 ? visibleLevels(parsed) : [])
    for (const [spelling, flag] of flags) if (spelling.startsWith(start)) found.add(flag);
  return [...found];
}

/** `--recur` is surely `--recursive`, but `--force` is more likely a flag of its own than `--force-with-lease`. */
function isLikelyMeant(parsed: Arguments, name: string, flag: Flag): boolean {
  const hidesWord = flag.roles.includes("text") && !flag.traits.includes("attached");
  const cutsWord = ([spelling, each]: [string, Flag]): boolean =>
    each === flag && spelling.startsWith(name) && /^[a-z]+(?:-|$)/.test(spelling.slice(name.length));
  return name.length >= 4 && !hidesWord && parsed.levels.some(({ flags }) => [...flags].some(cutsWord));
}
