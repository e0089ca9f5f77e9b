import { basename } from "node:path";
import { realIfPresent } from "../paths.js";
import type { SpecialPath } from "../types.js";

/** Nothing can be mounted on a link, only on what it leads to. */
export function targetOf({ path, link }: SpecialPath): string | undefined {
  return link === undefined ? path : realIfPresent(path);
}

/** A repository's configuration that is a plain file. */
export function isGitConfig({ kind, path, isFolder, link }: SpecialPath): boolean {
  return kind === "git-control" && basename(path) === "config" && !isFolder && link === undefined;
}
