// People type entries as Windows, a web page or another tool would have them. Taken to the letter, such an entry would
// silently match nothing, and refusing it would lock out a policy that loaded before. So what it means counts as well.
import { isAbsolute, posix, relative, resolve, sep } from "node:path";
import { isWithin } from "@asw/core";
import { attempt } from "@asw/core/files";
import type { FullPolicy } from "./policy.js";

/** One other way to read an entry. It returns the entry itself where it does not apply. */
type Reading = (entry: string) => string | string[];

/** In JSON, the backslash of "data\tmp" and the letter after it make one control character. */
const JSON_ESCAPES: Record<string, string> = { "\b": "b", "\f": "f", "\n": "n", "\r": "r", "\t": "t" };
/** The guards take no entry that names nothing or is negated. */
const NO_ENTRY = /^[\s./~]*$|^\s*!/;
const MAX_READINGS = 64;

/** The policy with every other reading of an entry added to its list. */
export function withReadings(policy: FullPolicy, root: string): FullPolicy {
  const { paths, secrets, commands, undo } = policy;
  const glob: Reading[] = [bare, listed, slashed, inHome, literalBrackets, (entry) => tidied(entry, root)];
  const globs = (list: readonly string[]): string[] => readings(list, glob);
  const folders = (list: readonly string[]): string[] => list.map((entry) => inHome(slashed(bare(entry))) || entry);
  const rules = (list: readonly string[]): string[] => readings(list, [bare, listed, plainCommand, lowerCase]);
  // What loosens is taken in another letter case only where its program shows that the case is not meant.
  const grants = (list: readonly string[]): string[] =>
    readings(list, [bare, listed, plainCommand, (entry) => (/^[A-Z]/.test(entry) ? lowerCase(entry) : entry)]);
  return {
    ...policy,
    paths: {
      ...paths,
      readRoots: folders(paths.readRoots),
      writeRoots: folders(paths.writeRoots),
      protect: globs(paths.protect),
      ...(paths.writable && { writable: readings(paths.writable, [...glob, (entry) => fromRoot(entry, root)]) }),
    },
    secrets: {
      deny: globs(secrets.deny),
      allow: globs(secrets.allow),
      patterns: readings(secrets.patterns, [plainPattern]),
      passEnv: readings(secrets.passEnv, [bare, listed, (name) => name.replace(/^\$\{?(\w+)\}?$/, "$1")]),
      ...(secrets.passFiles && { passFiles: globs(secrets.passFiles) }),
    },
    commands: {
      ...commands,
      allow: grants(commands.allow),
      unconfined: grants(commands.unconfined),
      ask: rules(commands.ask),
      deny: rules(commands.deny),
      denyPatterns: readings(commands.denyPatterns, [plainPattern]),
    },
    undo: { ...undo, exclude: readings(undo.exclude, [...glob, (entry) => fromRoot(entry, root)]) },
  };
}

/** Each way of reading is applied to what those before it gave. */
function readings(list: readonly string[], ways: Reading[]): string[] {
  const all = list.flatMap((entry) => {
    let found = [entry];
    for (const way of ways) found = [...new Set([...found, ...found.flatMap(way)])].slice(0, MAX_READINGS);
    return found.filter((reading) => reading === entry || !NO_ENTRY.test(reading));
  });
  return [...new Set(all)];
}

/** Without the spaces and quotes around it. */
function bare(entry: string): string {
  return entry.trim().replace(/^["'`“‘]([^"'`“‘”’\\$*?;&|<>(){}[\]#]+)["'`”’]$/, "$1");
}

/** "a, b" is two entries, and "*.{a, b}" has no space. */
function listed(entry: string): string[] {
  return /["'\\{]/.test(entry) ? [entry.replace(/(?<=\{[^}]{0,200},) +/g, "")] : entry.split(/, +/);
}

/** A backslash parts folders, unless it escapes a bracket or a space. */
function slashed(entry: string): string {
  return entry.replace(/\\(?![[\](){} ])|[\b\f\n\r\t]/g, (found) => `/${JSON_ESCAPES[found] ?? ""}`);
}

function inHome(entry: string): string {
  return entry.replace(/^(?:\$HOME|\$\{HOME\}|%USERPROFILE%)(?=\/|$)/i, "~");
}

/** As in "app/(auth)", which a glob takes for a group. */
function literalBrackets(entry: string): string {
  return entry.replace(/(?<![\\@!?*+])\(([^()|\\]*)\)/g, "\\($1\\)");
}

/** Resolves "." and "..", and keeps a glob that starts at the root there. */
function tidied(entry: string, root: string): string {
  if (!/(?:^|\/)\.\.(?:\/|$)|.\/\.?\/|^\.\/?$/.test(entry)) return entry;
  const tidy = posix.normalize(entry);
  if (/^\.\/?$/.test(tidy)) return "./*";
  if (/^\.\.(?:\/|$)/.test(tidy)) return resolve(root, tidy).replaceAll(sep, "/");
  return /^[/~]/.test(tidy) ? tidy : `./${tidy}`;
}

/** For the keys that take no absolute path. */
function fromRoot(entry: string, root: string): string {
  return isAbsolute(entry) && isWithin(root, entry) ? `/${relative(root, entry).replaceAll(sep, "/")}` : entry;
}

/** Without a copied prompt, a closing ellipsis and a word processor's dashes. */
function plainCommand(entry: string): string {
  return entry
    .replace(/^[$%] +(?=\w)| (?:\.\.\.|…)$/g, "")
    .replace(/(?<= )[–—](?=\w[\w-])/g, "--")
    .replace(/(?<= )[–—]/g, "-");
}

/** The program and each further plain word in turn. A flag's case has a meaning, unless all is in capitals. */
function lowerCase(entry: string): string[] {
  const lengths = Array.from(entry.matchAll(/(?:^| +)[A-Za-z][\w-]*(?= |$)/gy), (word) => word.index + word[0].length);
  if (entry === entry.toUpperCase()) lengths.push(entry.length);
  return lengths.map((length) => entry.slice(0, length).toLowerCase() + entry.slice(length));
}

/** "\b" is a backspace in JSON, and "/^a b/" is how JavaScript writes a pattern. "/etc/" is a path. */
function plainPattern(entry: string): string {
  const source = entry.replaceAll("\b", "\\b").replace(/^\/(?=.*[\s^$\\[{])([^/*+?{].*[^\\])\/[gimsu]*$/, "$1");
  return attempt(() => new RegExp(source)) ? source : entry;
}
