import { matchAt } from "./findings.js";
import { isSecretValue } from "./named-values.js";
import type { SecretLabel } from "./names.js";
import { isRandom, isWordy } from "./values.js";
import type { Span } from "./view.js";

export interface Name {
  start: number;
  name: string;
  label: SecretLabel;
}

/** A cell starts its line, or follows a rule, padding, or the number that a viewer puts before a line. */
const CELL_START = /(?<=(?:^[ +-]?|[│┃║|] ?|\t| {2}|\d[:→])["'`*]{0,2}(?:[\w-]{1,32}[./]){0,4})/my;
/** One word that fills its cell, perhaps in quotes. */
const CELL = /(["'`]?)([^\s│┃║|"'`,]{8,4096})\1(?= ?(?:[│┃║|\t]|$)| {2}|,\S)/my;
/** What listings of secrets show in the place of a value: a date, a version, a size or a type. */
const FACT =
  /^(?:\d{4}-\d\d-\d\d|v?\d+\.\d+|[<>=^~]|0x[\da-f]+u?l*$|[a-z]+\d{1,3}(?:_t|\[\])?[;?]?$(?<=(?:int|char|float|byte|string|base|sha)\w{1,5}\W*))|[;:{(]$/i;
const SAMPLE_LENGTH = 96;

/** The value in the cell at `at`, if the cell before holds just a secret's name, and this one just a secret. */
export function secretCell(text: string, { start, name, label }: Name, at: number): Span | undefined {
  if (!matchAt(CELL_START, text, start)) return undefined;
  const [, quote = "", value] = matchAt(CELL, text, at) ?? [];
  if (value === undefined || FACT.test(value)) return undefined;
  const sample = value.slice(0, SAMPLE_LENGTH);
  // Code is set in columns and lists too, but not between the rules that programs draw.
  const isDrawn = /[│┃║]/.test(text.slice(start, at));
  if (!isSecretValue(label, sample, { isQuoted: isDrawn || quote !== "", isSetting: false })) return undefined;
  // People choose passwords, so one may be a word. Under any other name, words are an identifier.
  const isChosen = label === "password" && (/^pass(?:word)?$/.test(name) || !/[a-z]/.test(name));
  const isGenerated = isRandom(sample, 12) && !isWordy(sample);
  if (!isDrawn && !isGenerated && (!isChosen || text[at - 1] === ",")) return undefined;
  return { start: at + quote.length, end: at + quote.length + value.length };
}
