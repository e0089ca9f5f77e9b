import { type Budget, COST } from "../model/budget.js";
import { LIMITS } from "../model/limits.js";
import { SOME_NUMBER } from "../model/text.js";
import { openSubstitutions, parseWords, type Word } from "./parser.js";

/** What brace expansion passes over: escapes, quotes and backticks. */
const TOKEN = /\\[\s\S]|\$'(?:\\[\s\S]|[^'\\])*'|'[^']*'|"(?:\\[\s\S]|[^"\\])*"|`[^`]*`|\$[{(]|[{}(),]/g;
const SEQUENCE = /^(?:(-?\d+)\.\.(-?\d+)|([a-zA-Z])\.\.([a-zA-Z]))(?:\.\.(-?\d+))?$/;

/** A longer run of numbers is judged as any number. */
const MAX_NUMBERS = 100;
/** The most characters that one word may expand to. */
const MAX_TEXT = 16_384;

/** The words that a word's brace lists stand for, or undefined if there are too many. Bash does this on the source text. */
export function expandBraces(word: Word, budget: Budget): Word[] | undefined {
  if (!hasUnquotedBrace(word)) return [word];
  if (word.text.length > LIMITS.path) return undefined;
  const done: string[] = [];
  const pending = [word.text];
  for (let text = pending.pop(); text !== undefined; text = pending.pop()) {
    budget.spend(COST.word + text.length * COST.parsedCharacter);
    const list = firstList(text);
    if (!list) done.push(text);
    else
      for (const item of list.items.toReversed()) pending.push(text.slice(0, list.start) + item + text.slice(list.end));
    if ((done.length + pending.length) * word.text.length > MAX_TEXT) return undefined;
  }
  if (done.length === 1 && done[0] === word.text) return [word];
  // A leading "#" would start a comment only when parsed again.
  const source = `: ${done.map((text) => text.replace(/^#/, "\\#")).join(" ")}`;
  // The parser reads a text once more for each substitution that is open around it.
  budget.spend(source.length * COST.parsedCharacter * (1 + 3 * openSubstitutions(source)));
  return parseWords(source)?.slice(1);
}

function hasUnquotedBrace({ parts, text }: Word): boolean {
  if (!parts) return text.includes("{");
  return parts.some((part) => part.type === "BraceExpansion" || (part.type === "Literal" && part.text.includes("{")));
}

/** The leftmost pair of braces that holds a comma of its own or a sequence. */
function firstList(text: string): { start: number; end: number; items: string[] } | undefined {
  const open: { start: number; commas: number[]; inert: boolean }[] = [];
  let first: ReturnType<typeof firstList>;
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    const inner = open.at(-1);
    if (token === "{" || token === "(" || token === "${" || token === "$(") {
      open.push({ start: index, commas: [], inert: token !== "{" || inner?.inert === true });
    } else if (token === ",") inner?.commas.push(index);
    else if ((token === "}" || token === ")") && inner) {
      open.pop();
      if (inner.inert || (first && first.start < inner.start)) continue;
      const bounds = [inner.start, ...inner.commas];
      const items =
        inner.commas.length > 0
          ? bounds.map((bound, at) => text.slice(bound + 1, bounds[at + 1] ?? index))
          : sequence(text.slice(inner.start + 1, index));
      if (items) first = { start: inner.start, end: index + 1, items };
    }
  }
  return first;
}

function sequence(body: string): string[] | undefined {
  const [matched, from = "", to = "", fromLetter, toLetter, stepText] = SEQUENCE.exec(body) ?? [];
  if (!matched) return undefined;
  const [start, end] =
    fromLetter && toLetter ? [fromLetter.charCodeAt(0), toLetter.charCodeAt(0)] : [Number(from), Number(to)];
  const step = (Math.abs(Number(stepText)) || 1) * (start <= end ? 1 : -1);
  const width = /^-?0\d/.test(from) || /^-?0\d/.test(to) ? Math.max(from.length, to.length) : 0;
  const length = Math.floor((end - start) / step) + 1;
  // Twice, since more than one word may spill from a flag's value into the operands.
  if (!(length <= MAX_NUMBERS)) return [SOME_NUMBER, SOME_NUMBER];
  return Array.from({ length }, (_, at) =>
    fromLetter
      ? String.fromCharCode(start + at * step).replace(/\W/, "\\$&")
      : String(start + at * step).padStart(width, "0"),
  );
}
