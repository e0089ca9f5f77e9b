import { type Place, placesOf } from "./template.js";

type Value = string | number | bigint;

/** Quotes a value so that a shell reads it as one word of plain text. */
export function quote(value: Value): string {
  if (typeof value !== "string" && typeof value !== "number" && typeof value !== "bigint") {
    throw new TypeError(`Expected a string or a number to quote, got ${value === null ? "null" : typeof value}`);
  }
  const text = String(value);
  if (text.includes("\0")) throw new TypeError("A command cannot hold a NUL byte");
  // Always, since even a plain word can be a keyword, an assignment or the number of a descriptor.
  return `'${text.replaceAll("'", "'\\''")}'`;
}

/** Builds a shell line in which each value stays one word of text, and each item of an array a word of its own. */
export function sh(parts: TemplateStringsArray, ...values: readonly (Value | readonly Value[])[]): string {
  if (!Array.isArray(parts)) throw new TypeError("sh is a template tag: write sh`git log ${ref}`, without parentheses");
  if (parts.includes(undefined)) throw new TypeError("sh: the template has an invalid escape; double its backslash");
  const places = placesOf(parts);
  return parts.reduce((line, part, index) => line + fill(values[index - 1], places[index - 1], index) + part);
}

function fill(value: unknown, place: Place | undefined, position: number): string {
  if (place === "bare") return Array.isArray(value) ? value.map(quote).join(" ") : quote(value as Value);
  // The template's quotes are closed around the value, and opened again.
  if (place === "'" || place === '"') return place + quote(value as Value) + place;
  throw new TypeError(
    `sh: value ${position} stands ${place}, where quoting cannot keep it text. Pass it as an argument, in env or as input.`,
  );
}
