import { createHash } from "node:crypto";
import { readdirSync, readlinkSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { attempt, entryAt } from "@asw/core/files";
import { gitFolderNamedBy } from "@asw/core/git";
import { readPlainFile } from "../paths.js";
import type { SpecialPath } from "../types.js";
import { isHarmlessGitConfig } from "./git-config.js";

/** What `git init`, `git clone` and `git worktree add` make may stay, and so may a new folder such as .vscode. */
export function isHarmless({ kind, path, isFolder, link }: SpecialPath, all: readonly SpecialPath[]): boolean {
  if (kind === "protected" || link !== undefined) return false;
  if (kind === "repository" && !isFolder) {
    // Git would take its hooks and configuration from that folder, so it must be one that is checked.
    const target = gitFolderNamedBy(path);
    return all.some((other) => other.kind === "git-control" && dirname(other.path) === target);
  }
  if (kind !== "git-control") return true;
  if (basename(path) === "hooks" && isFolder) {
    return attempt(() => readdirSync(path).every((name) => name.endsWith(".sample"))) === true;
  }
  const text = readPlainFile(path);
  if (basename(path) !== "commondir") return text !== undefined && isHarmlessGitConfig(text);
  return text === "../..\n" && /\/worktrees\/[^/]+\/commondir$/.test(path);
}

/** One line for each file or link at or under a path: its name and its content. What cannot be read equals nothing. */
export function contentsOf(path: string, name: string = basename(path)): string[] {
  const stats = entryAt(path);
  const children = stats?.isDirectory() ? attempt(() => readdirSync(path)) : undefined;
  if (children) return children.flatMap((child) => contentsOf(join(path, child), join(name, child)));
  const text = stats?.isSymbolicLink() ? attempt(() => readlinkSync(path)) : readPlainFile(path);
  const digest = text === undefined ? crypto.randomUUID() : createHash("sha256").update(text, "latin1").digest("hex");
  return [`${name}\0${stats?.isSymbolicLink()}\0${digest}`];
}
