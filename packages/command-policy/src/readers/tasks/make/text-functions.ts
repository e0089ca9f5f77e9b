// Make's functions on text. A word that is not known comes through as it is, since it may be anything afterwards too.
import { hasHole, isKnown, UNKNOWN } from "../../../model/text.js";
import { stemOf, withStem, wordsOf } from "./syntax.js";

type TextFunction = (...args: string[]) => string;

/** The number of a function's parameters is that of make's, whose last argument may hold commas. */
export const TEXT_FUNCTIONS: Readonly<Record<string, TextFunction>> = {
  subst: (from, to, text) => (hasHole(from) ? UNKNOWN : from === "" ? text + to : text.split(from).join(to)),
  patsubst: replacePattern,
  strip: (text) => wordsOf(text).join(" "),
  findstring: (part, text) => (text.includes(part) ? part : isKnown(part + text) ? "" : UNKNOWN),
  filter: (patterns, text) => filtered(patterns, text, true),
  "filter-out": (patterns, text) => filtered(patterns, text, false),
  sort: (text) => [...new Set(wordsOf(text))].sort().join(" "),
  word: (position, text) => wordRange(position, position, text),
  wordlist: wordRange,
  words: (text) => (hasHole(text) ? UNKNOWN : String(wordsOf(text).length)),
  firstword: (text) => wordsOf(text)[0] ?? "",
  lastword: (text) => wordsOf(text).at(-1) ?? "",
  dir: (text) => mapWords(text, (word) => word.slice(0, word.lastIndexOf("/") + 1) || "./"),
  notdir: (text) => mapWords(text, (word) => word.slice(word.lastIndexOf("/") + 1)),
  suffix: (text) => mapWords(text, (word) => word.slice(suffixStart(word))),
  basename: (text) => mapWords(text, (word) => word.slice(0, suffixStart(word))),
  addprefix: (prefix, text) =>
    wordsOf(text)
      .map((word) => prefix + word)
      .join(" "),
  addsuffix: (suffix, text) =>
    wordsOf(text)
      .map((word) => word + suffix)
      .join(" "),
  join: (first, second) => {
    const [left, right] = [wordsOf(first), wordsOf(second)];
    const length = Math.max(left.length, right.length);
    return Array.from({ length }, (_, at) => (left[at] ?? "") + (right[at] ?? "")).join(" ");
  },
  // An error is not trusted to stop make, since a variable that looks unset may be set where it runs.
  error: (_message) => "",
  warning: (_message) => "",
  info: (_message) => "",
};

export function replacePattern(pattern: string, replacement: string, text: string): string {
  if (hasHole(pattern)) return UNKNOWN;
  return mapWords(text, (word) => {
    const stem = stemOf(pattern, word);
    if (stem === undefined) return word;
    return pattern.includes("%") ? withStem(replacement, stem) : replacement;
  });
}

export function mapWords(text: string, change: (word: string) => string): string {
  return wordsOf(text)
    .map((word) => (hasHole(word) ? word : change(word)))
    .filter(Boolean)
    .join(" ");
}

function filtered(patterns: string, text: string, keepsMatches: boolean): string {
  const all = wordsOf(patterns);
  const [names, wildcards] = [new Set(all), all.filter((pattern) => pattern.includes("%"))];
  const areKnown = isKnown(patterns);
  const words = wordsOf(text).flatMap((word) => {
    const matches = names.has(word) || wildcards.some((pattern) => stemOf(pattern, word) !== undefined);
    if (!matches && !(areKnown && isKnown(word))) return UNKNOWN;
    return matches === keepsMatches ? word : [];
  });
  return words.join(" ");
}

function wordRange(first: string, last: string, text: string): string {
  const words = wordsOf(text).slice(0, Number(last));
  return isKnown(first + last) && !words.some(hasHole) ? words.slice(Number(first) - 1).join(" ") : UNKNOWN;
}

function suffixStart(word: string): number {
  const dot = word.lastIndexOf(".");
  return dot > word.lastIndexOf("/") ? dot : word.length;
}
