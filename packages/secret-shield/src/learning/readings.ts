// npm's dotenv, python-dotenv, Docker Compose and shells read one line in different ways, and a file does not say which
// of them will load it. So every reading counts.

/** The values that the file has given its variables so far. */
export type Variables = ReadonlyMap<string, string>;

/** A value in quotes, with nothing after it on its last line but a comment or a ";". */
export const WHOLLY_QUOTED = /^(["'`])((?:(?!\1)[^\\]|\\[\s\S])*)\1(?=(?:[ \t]*;)?(?:[ \t]+#|[ \t]*(?:\n|$)))/;
const QUOTED_BEFORE_HASH = /^(["'`])(.*?)\1#/;
const SHELL_WORD = /^(?:'[^']*'|"(?:[^"\\]|\\.)*"|\\.|[^\s;&|<>()'"\\])+/s;
const SHELL_PIECE = /'([^']*)'|"((?:[^"\\]|\\.)*)"|\\(.)|[^'"\\]+/gs;
const EXPANSION = /\\([$"\\`])|\$(\$)|\$\{(\w+)(?::?[-=]([^{}]*))?\}|\$([A-Za-z_]\w*)/g;
const CONTROLS: Readonly<Record<string, string>> = { n: "\n", r: "\r", t: "\t" };
const MAX_EXPANDED_LENGTH = 65_536;

/** The values that loaders make of `written`, the text after the "=". The first is the most common reading. */
export function readingsOf(written: string, variables: Variables): string[] {
  const literals = literalsOf(written);
  const decoded = literals.flatMap((text) => [
    withoutEscapes(text, /\\([\\"'nrt])/g),
    withoutEscapes(text, /\\([\\'])/g),
    text.replaceAll("\\$", "$"),
    text.replaceAll("$$", () => "$"),
  ]);
  const defaults = literals.flatMap((text) => Array.from(text.matchAll(EXPANSION), (match) => match[4] ?? ""));
  const expanded = [...literals.map((text) => expand(text, variables)), shellValue(written, variables)];
  // What is left of `Bearer ${TOKEN}` when the variable is unknown is an everyday word, and no password.
  const telling = expanded.filter((text) => !/^[A-Za-z][a-z]*[-_:./ ]+$/.test(text));
  return [...new Set([...literals, ...decoded, ...defaults, ...telling])];
}

/** The value without its quotes or comment, and with nothing decoded. */
function literalsOf(written: string): string[] {
  const quoted = WHOLLY_QUOTED.exec(written)?.[2];
  if (quoted !== undefined) return [quoted];
  // Loaders disagree on whether a "#" without a space before it starts a comment, and on a stray quote.
  const line = written.trim();
  const uncommented = line.split(/\s#/, 1)[0]?.trim() ?? "";
  const beforeComment = QUOTED_BEFORE_HASH.exec(line)?.[2];
  const cuts = [uncommented, uncommented.replace(/;$/, ""), line.split("#", 1)[0]?.trim() ?? ""];
  const unquoted = cuts.map((cut) => cut.replace(/^(["'`])(.*)\1$/, "$2"));
  return [...cuts, ...unquoted, beforeComment ?? ""];
}

/** As `source` reads it: one word, made of quoted and unquoted pieces. */
function shellValue(written: string, variables: Variables): string {
  const word = SHELL_WORD.exec(written)?.[0] ?? "";
  const followsWords = /^[ \t]+[^\s#;]/.test(written.slice(word.length));
  if (followsWords) return "";
  return word.replace(SHELL_PIECE, (piece, single?: string, double?: string, escaped?: string) => {
    return single ?? escaped ?? expand(double ?? piece, variables);
  });
}

function expand(text: string, variables: Variables): string {
  return text.replace(EXPANSION, (...[, escaped, dollar, braced, fallback, bare]: (string | undefined)[]) => {
    const value = variables.get(braced ?? bare ?? "") ?? "";
    // Without a limit, a few lines that repeat each other would fill the memory.
    const fits = value.length * text.length <= MAX_EXPANDED_LENGTH;
    return escaped ?? dollar ?? ((fits && value) || fallback || "");
  });
}

function withoutEscapes(text: string, escapes: RegExp): string {
  return text.replace(escapes, (_, character: string) => CONTROLS[character] ?? character);
}
