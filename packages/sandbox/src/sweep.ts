import { lstatSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { show } from "@asw/core/internal";
import { isHarmlessGitConfig } from "./git-config.js";
import { inParent, moveAway, reopen } from "./quarantine.js";
import type { Find, Grants } from "./types.js";

const MAX_CONFIG_BYTES = 1_048_576;

/** The tree as a command found it. */
export interface Before {
  finds: readonly Find[];
  /** The text of each git configuration that the command may change, in latin1 to keep its bytes. */
  configs: ReadonlyMap<string, string>;
}

export interface Undone {
  path: string;
  reason: string;
}

export function remember(finds: readonly Find[], { git }: Grants): Before {
  // Even a read-only one, since its mount is lost when another command has git replace the file.
  const open = git === "none" ? [] : finds.filter(isOwnConfig);
  return { finds, configs: new Map(open.map(({ path }) => [path, readFileSync(path, "latin1")])) };
}

/** A repository's configuration that is a plain file. */
export function isOwnConfig({ kind, path, isFolder, link }: Find): boolean {
  return kind === "git-control" && basename(path) === "config" && !isFolder && link === undefined;
}

/**
 * Undoes what no mount can prevent: a missing protected path created, a protected link replaced, a harmful key set.
 * What is taken away is kept in `quarantine`, as a person may have put it there meanwhile.
 */
export function sweep(before: Before, now: Find[], surveyAgain: () => Find[], quarantine: string): Undone[] {
  const known = new Set(before.finds.map(identity));
  const after = withAllOpened(now, surveyAgain, known);
  const present = new Set(after.map(identity));
  const undone: Undone[] = [];
  const undo = (path: string, restore?: (entry: string) => void): void => {
    try {
      inParent(path, (entry) => {
        const kept = lstatSync(entry, { throwIfNoEntry: false }) && moveAway(entry, quarantine);
        restore?.(entry);
        const steps = [kept && `moved to ${kept}`, restore && "put back as it was"].filter(Boolean);
        if (steps.length > 0)
          undone.push({ path, reason: `${show(path)} is protected, so it was ${steps.join(" and ")}.` });
      });
    } catch (error) {
      undone.push({ path, reason: `${show(path)} is protected, but undoing its change failed: ${error}` });
    }
  };

  for (const find of after) if (isGuarded(find) && !known.has(identity(find)) && isHarmful(find)) undo(find.path);
  for (const find of before.finds) {
    const { path, link } = find;
    if (link !== undefined && isGuarded(find) && !present.has(identity(find)))
      undo(path, (entry) => symlinkSync(link, entry));
  }
  for (const [path, former] of before.configs) {
    const text = textOf(path);
    if (text !== undefined && isHarmlessGitConfig(text, former)) continue;
    undo(path, (entry) => writeFileSync(entry, former, { encoding: "latin1", flag: "wx" }));
  }
  return undone;
}

/** A command could hide what it planted by taking away the right to list the folder. */
function withAllOpened(first: Find[], surveyAgain: () => Find[], known: ReadonlySet<string>): Find[] {
  const tried = new Set<string>();
  for (let finds = first; ; finds = surveyAgain()) {
    const closed = finds.filter((f) => f.kind === "unreadable" && !known.has(identity(f)) && !tried.has(f.path));
    if (closed.length === 0) return finds;
    for (const { path } of closed) {
      tried.add(path);
      reopen(dirname(path));
      reopen(path);
    }
  }
}

function identity({ kind, path, link }: Find): string {
  return `${kind}\0${path}\0${link}`;
}

function isGuarded({ kind }: Find): boolean {
  return kind === "protected" || kind === "settings" || kind === "repository" || kind === "git-control";
}

/** What `git init`, `git clone` and `git worktree add` make may stay, and so may a new folder such as .vscode. */
function isHarmful({ kind, path, isFolder, link }: Find): boolean {
  if (kind === "protected" || link !== undefined) return true;
  if (kind !== "git-control") return false;
  if (basename(path) === "hooks" && isFolder) return !holdsOnlySamples(path);
  const text = textOf(path);
  if (basename(path) !== "commondir") return text === undefined || !isHarmlessGitConfig(text);
  return text !== "../..\n" || !/\/worktrees\/[^/]+\/commondir$/.test(path);
}

function holdsOnlySamples(hooks: string): boolean {
  try {
    return readdirSync(hooks).every((name) => name.endsWith(".sample"));
  } catch {
    return false;
  }
}

/** Only of a small, plain file: a FIFO would hang the read. */
function textOf(path: string): string | undefined {
  try {
    const stats = lstatSync(path);
    return stats.isFile() && stats.size <= MAX_CONFIG_BYTES ? readFileSync(path, "latin1") : undefined;
  } catch {
    return undefined;
  }
}
