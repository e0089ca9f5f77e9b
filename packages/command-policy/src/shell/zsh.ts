// Words that mean something else to zsh. Each function gives undefined where bash's reading is the one to follow.

import { basename, dirname } from "node:path";
import type { Analysis } from "../model/analysis.js";
import { LIMITS } from "../model/limits.js";
import { derivedFrom, isKnown, UNKNOWN } from "../model/text.js";
import type { Expander } from "./expander.js";
import type { Word, WordPart } from "./parser.js";
import { lookUp } from "./state.js";

const PATH_MODIFIERS: Readonly<Record<string, (path: string) => string>> = {
  h: (path) => dirname(path),
  t: (path) => basename(path),
  r: (path) => path.replace(/\.[^./]*$/, ""),
  e: (path) => /\.([^./]*)$/.exec(path)?.[1] ?? "",
  l: (path) => path.toLowerCase(),
  u: (path) => path.toUpperCase(),
};

/** `=rm` is the path of the program rm. */
export function programPath({ text }: Word, analysis: Analysis, isProgram: boolean): string | undefined {
  if (!/^=["'\\]*[A-Za-z$]/.test(text) || !analysis.followsZsh()) return undefined;
  return isProgram && /^=[\w.+-]+$/.test(text) ? text.slice(1) : UNKNOWN;
}

/** `$file:h` and `$list[2]` need no braces. Returns the text for the parameter and the part after it together. */
export function modifiedParameter(
  name: string,
  next: WordPart | undefined,
  { state, analysis }: Expander,
): string | undefined {
  const text = next?.type === "Literal" || next?.type === "Glob" ? next.text : "";
  const modifiers = /^(?::[htrelu])+/.exec(text)?.[0] ?? "";
  const rest = text.slice(modifiers.length);
  const isUnfollowed = /^(?:\[|:[aAPcqQ]|:g?s\W)/.test(rest);
  if ((modifiers === "" && !isUnfollowed) || !analysis.followsZsh()) return undefined;
  const [value = UNKNOWN, ...others] = lookUp(state, name) ?? [];
  if (isUnfollowed || others.length > 0 || !isKnown(value) || /[\\*?]/.test(rest)) return derivedFrom(value);
  return (
    [...modifiers.replaceAll(":", "")].reduce((path, letter) => PATH_MODIFIERS[letter]?.(path) ?? path, value) + rest
  );
}

/** `$=x`, `$~x` and `$^x` are plain text to bash. */
export function flaggedParameter(source: string, analysis: Analysis): string | undefined {
  return /(?<!\\)\$[=~^]+[A-Za-z_]/.test(source) && analysis.followsZsh() ? UNKNOWN : undefined;
}

/** In `*(e:code:)` and `*(+function)`, what bash takes for an extended glob runs code for each file. */
export function checkGlobQualifier(source: string, analysis: Analysis): void {
  if (/\([^|]*?(?:e[^\w|)*.-]|\+\w)/.test(source.slice(0, LIMITS.path)) && analysis.followsZsh())
    analysis.report("command.unclear", source, { says: "runs code for each file if the shell is zsh" });
}
