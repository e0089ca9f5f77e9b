// A value under a secret name is left unmasked only if all of it is a reference or a stand-in. Generated passwords
// hold `$(`, `{{` or `%` by chance, so it is never enough that a part of the value looks like one.

import { labelOf } from "../content/names.js";
import { isRandom, isStockValue, isWordy, STAND_IN_WORDS } from "../content/values.js";

/** Syntax that a generated password all but never has from end to end. */
const EXPRESSIONS =
  /\$\{[A-Za-z_]\w*(?::?[-+?][^{}]{0,200})?\}|\$\((?:[A-Z_]+|[a-z<][\w./-]* [^()]{1,200})\)|\$?\{\{[ \w.|"'()-]{1,200}\}\}|\[REDACTED:[a-z-]+\]/g;
/** Many passwords start with one of these signs, so here the name must be one that a person would choose. */
const VARIABLES = /\$(\w+)|%(\w+)%/g;
const BRACKETED = /^(?:\$?\{|[<[]|__)([A-Za-z][\w .-]*)(?:[}>\]]|__)$/;
const FILLER = /^(?:[A-Za-z]{1,12}[-_]){0,3}(?:[xX]{4}[xX_-]*|[*•]{3,}|\.{3,}|…)$/;
const WORDS = /^[A-Za-z]+(?:[-_ .]+[A-Za-z]+)*[-_]?\d{0,3}!?$/;
const MAX_LENGTH = 512;

/** `${TOKEN}`, `Bearer $TOKEN`, `<password>`, `sk-xxxx`, `your-key-here` or `changeme`. */
export function isPlaceholder(value: string): boolean {
  if (value.length > MAX_LENGTH) return false;
  if (isStockValue(value) || FILLER.test(value) || isReference(value)) return true;
  const bracketed = BRACKETED.exec(value)?.[1];
  if (bracketed !== undefined) return isWordy(bracketed) && !isRandom(bracketed, 1);
  return WORDS.test(value) && STAND_IN_WORDS.test(value) && isWordy(value);
}

/** References with nothing but separators between them, or after the name of an HTTP scheme. */
function isReference(value: string): boolean {
  const rest = value
    .replace(EXPRESSIONS, "")
    .replace(VARIABLES, (whole, bare?: string, between = "") => (isVariableName(bare ?? between) ? "" : whole));
  return rest !== value && /^(?:Bearer |Basic |Token )?[-_:./ ]*$/.test(rest);
}

function isVariableName(name: string): boolean {
  if (/^[a-z_]+\d?$/.test(name)) return labelOf(name) !== undefined;
  return /^[A-Z][A-Z\d_]*$/.test(name) && (name.includes("_") || labelOf(name) !== undefined || isWordy(name));
}
