// The lexical rules of GNU make.

/** The lines of a Makefile. One that goes on after a backslash keeps that backslash and the line break. */
export function logicalLines(text: string): string[] {
  const lines: string[] = [];
  let pending = "";
  for (const line of text.replace(/^\uFEFF/, "").split(/\r?\n/)) {
    if (endsInEscape(line)) pending += `${line}\n`;
    else {
      lines.push(pending + line);
      pending = "";
    }
  }
  return pending === "" ? lines : [...lines, pending];
}

/** Outside a recipe, a continued line is joined by one space. */
export function joined(line: string): string {
  const parts = line.split("\\\n");
  return parts
    .map((part, at) => (at === 0 ? part : part.trimStart()))
    .map((part, at) => (at === parts.length - 1 ? part : part.trimEnd()))
    .join(" ");
}

export function withoutComment(line: string): string {
  let at = indexOutsideReferences(line, "#");
  while (at > 0 && line[at - 1] === "\\" && line[at - 2] !== "\\") at = indexOutsideReferences(line, "#", at + 1);
  return (at < 0 ? line : line.slice(0, at)).replaceAll("\\#", "#");
}

/** The first of `characters` that is not inside `$(…)` or `${…}`, or -1. */
export function indexOutsideReferences(text: string, characters: string, from = 0): number {
  for (let at = from; at < text.length; at++) {
    const character = text.charAt(at);
    if (characters.includes(character)) return at;
    if (character === "$") at = endOfReference(text, at);
  }
  return -1;
}

/** The last character of the reference that starts with the `$` at `start`. Only its own kind of bracket nests. */
export function endOfReference(text: string, start: number): number {
  const open = text[start + 1];
  if (open !== "(" && open !== "{") return start + 1;
  const close = open === "(" ? ")" : "}";
  let depth = 0;
  for (let at = start + 1; at < text.length; at++) {
    if (text[at] === open) depth++;
    else if (text[at] === close && --depth === 0) return at;
  }
  return text.length;
}

/** Splits at the commas outside brackets, into at most `most` parts. */
export function splitArguments(text: string, most: number, open = "("): string[] {
  const close = open === "(" ? ")" : "}";
  const parts: string[] = [];
  let [start, depth] = [0, 0];
  for (let at = 0; at < text.length && parts.length < most - 1; at++) {
    if (text[at] === open) depth++;
    else if (text[at] === close) depth--;
    else if (text[at] === "," && depth === 0) {
      parts.push(text.slice(start, at));
      start = at + 1;
    }
  }
  return [...parts, text.slice(start)];
}

export function wordsOf(text: string): string[] {
  return text.match(/\S+/g) ?? [];
}

/** What the `%` of a pattern stands for in `word`. A pattern without one matches only itself, with an empty stem. */
export function stemOf(pattern: string, word: string): string | undefined {
  const at = pattern.indexOf("%");
  if (at < 0) return pattern === word ? "" : undefined;
  const [before, after] = [pattern.slice(0, at), pattern.slice(at + 1)];
  const fits = word.length >= before.length + after.length && word.startsWith(before) && word.endsWith(after);
  return fits ? word.slice(before.length, word.length - after.length) : undefined;
}

export function withStem(pattern: string, stem: string): string {
  return pattern.replace("%", () => stem);
}

function endsInEscape(line: string): boolean {
  let count = 0;
  while (line[line.length - 1 - count] === "\\") count++;
  return count % 2 === 1;
}
