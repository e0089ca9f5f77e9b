// A path with a number or a name in it that is not known yet stands for every path of that shape.

import { basename, dirname, resolve } from "node:path";
import type { Access } from "@asw/core";
import type { Analysis } from "../model/analysis.js";
import { isKnown, SOME_NAME, SOME_NUMBER } from "../model/text.js";
import { escapePattern, globMatcher } from "../shell/patterns.js";
import { listFolder } from "./disk.js";

const DIGITS = [..."0123456789"];
const SHAPE = /[\uFDD3-\uFDD5]/g;

/**
 * The paths on the disk that an absolute path of this shape may name. `mayList` says which folders may be consulted.
 * A file that is written need not exist yet, so for a write the smallest numbers are tried too.
 */
export function pathsOfShape(
  analysis: Analysis,
  path: string,
  access: Access,
  mayList: (folder: string) => boolean,
): string[] {
  let prefixes = [""];
  for (const segment of path.split("/").slice(1)) {
    if (isKnown(segment)) prefixes = prefixes.map((prefix) => `${prefix}/${segment}`);
    else
      prefixes = prefixes.flatMap((prefix) => (mayList(`${prefix}/`) ? namesOfShape(analysis, prefix, segment) : []));
  }
  const makesNumbered = access === "write" && basename(path).includes(SOME_NUMBER);
  return makesNumbered ? [...prefixes, ...DIGITS.map((digit) => path.replace(SHAPE, digit))] : prefixes;
}

/** Whether a name, or a whole path, is one that the text of this shape may turn out to be. */
export function shapeMatcher(shape: string): (text: string) => boolean {
  const matcher = globMatcher(escapePattern(shape).replace(SHAPE, "?*"));
  if (shape.includes(SOME_NAME))
    return (text) => matcher.test(text) && !(shape.startsWith(SOME_NAME) && text.startsWith("."));
  // All that numbers add to the known text is digits and their separators.
  const known = withoutNumbers(shape);
  return (text) => withoutNumbers(text) === known && matcher.test(text);
}

function namesOfShape(analysis: Analysis, folder: string, segment: string): string[] {
  const names = listFolder(analysis, `${folder}/`).map(({ name }) => name);
  const made = [...analysis.files.origins.keys()].filter((path) => dirname(path) === resolve("/", folder));
  return [...names, ...made.map((path) => basename(path))]
    .filter(shapeMatcher(segment))
    .map((name) => `${folder}/${name}`);
}

function withoutNumbers(text: string): string {
  return text.replace(SHAPE, "").replace(/[\d:-]/g, "");
}
