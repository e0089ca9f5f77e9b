import { LimitError } from "../model/limits.js";
import { forEachChild, parseScript, type SimpleCommand, type SyntaxNode, type Word } from "./parser.js";

/** Aliases that each use two others would otherwise double the line at every step. */
const MAX_LENGTH = 4 << 20;

/**
 * The line as a shell with these aliases reads it. After "Aliases" in the Bash manual: the unquoted first word of each
 * command is replaced, then the first word of the replacement, but never by an alias that is being expanded already.
 */
export function expandAliases(line: string, aliases: ReadonlyMap<string, string>): string {
  if (!line.split(/[\s;&|()<>`]+/).some((word) => aliases.has(word))) return line;
  const expansions = new Map<string, string>();
  const expansionOf = (name: string): string => {
    const others = new Map(aliases);
    others.delete(name);
    if (!expansions.has(name)) expansions.set(name, expandAliases(aliases.get(name) ?? name, others));
    return expansions.get(name) ?? name;
  };

  let [expanded, from] = ["", 0];
  for (const { text, pos, end } of aliasedWords(line, aliases)) {
    expanded += line.slice(from, pos) + expansionOf(text);
    from = end;
    if (expanded.length > MAX_LENGTH) throw new LimitError("is too long with its aliases expanded");
  }
  return expanded + line.slice(from);
}

function aliasedWords(line: string, aliases: ReadonlyMap<string, string>): Word[] {
  const words: Word[] = [];
  const pending: SyntaxNode[] = [parseScript(line)];
  for (let node = pending.pop(); node !== undefined; node = pending.pop()) {
    if (node.type === "Command") words.push(...leadingAliases(node, aliases));
    forEachChild(node, (child) => pending.push(child));
  }
  // Between backquotes that hold escapes, positions are those of the unescaped text.
  return words.filter(({ text, pos, end }) => line.slice(pos, end) === text).sort((one, other) => one.pos - other.pos);
}

/** After an alias that ends in a blank, as `sudo ` often does, the next word can be an alias too. */
function leadingAliases({ name, suffix }: SimpleCommand, aliases: ReadonlyMap<string, string>): Word[] {
  const found: Word[] = [];
  for (const word of name ? [name, ...suffix.filter((each) => each.type === "Word")] : []) {
    const value = aliases.get(word.text);
    if (value !== undefined) found.push(word);
    if (!/[ \t]$/.test(value ?? "")) break;
  }
  return found;
}
