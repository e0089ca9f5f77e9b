import { existsSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { isWithin } from "@asw/core";
import { entryAt } from "@asw/core/files";
import { changesGit, isGitConfig, mountAt, type Situation } from "../isolated/plan.js";
import { isWithinAny, readPlainFile, unlock } from "../paths.js";
import type { Mount, SpecialPath } from "../types.js";
import { isHarmlessGitConfig } from "./git-config.js";
import { contentsOf, isHarmless } from "./harmless.js";
import { MovableSecrets } from "./movable-secrets.js";
import { type Reverted, revert } from "./quarantine.js";

/**
 * The protected paths as a command found them, to revert what no mount can prevent: a missing one created, a link
 * replaced, a harmful git setting made, or a secret's folder moved to where the survey does not look.
 */
export class Baseline {
  readonly #situation: Situation;
  readonly #mounts: readonly Mount[];
  /** The paths that were there and are held by a mount. */
  readonly #known: ReadonlySet<string>;
  /** The contents that other protected paths may have. */
  readonly #acceptedContents: Set<string>;
  readonly #configs = new Map<string, string>();
  readonly #readOnlyFolders = new Map<string, string>();
  readonly #secrets: MovableSecrets;

  /** `others` are those of the commands that are running, whose plants must not pass for the user's files. */
  constructor(situation: Situation, mounts: readonly Mount[], others: readonly Baseline[]) {
    const { rules, grants, special, removable } = situation;
    this.#situation = situation;
    this.#mounts = mounts;
    this.#secrets = new MovableSecrets(grants.background ? [] : special, rules);
    const found = special.filter((each) => !others.some((other) => other.#isPlanted(each, special)));
    const isMounted = ({ path }: SpecialPath): boolean => !isWithinAny(removable, path);
    this.#known = new Set(found.filter(isMounted).map(identity));
    const unmounted = found.filter((each) => !isMounted(each) && isGuarded(each) && !isHarmless(each, special));
    this.#acceptedContents = new Set(unmounted.flatMap(({ path }) => contentsOf(path)));
    for (const each of found) {
      const { path } = each;
      // Even a read-only one, since its mount is lost when another command has git replace the file.
      if (changesGit(grants) && isGitConfig(each) && isMounted(each))
        this.#configs.set(path, readPlainFile(path) ?? "");
    }
    for (const { path, as } of mounts) {
      if (as === "read-only" && isWithinAny(rules.writeRoots, path)) this.#readOnlyFolders.set(path, inodeAt(path));
    }
  }

  /** What is taken away is kept in quarantine, as a person may have put it there meanwhile. */
  restore(survey: () => SpecialPath[]): Reverted[] {
    const { rules, special } = this.#situation;
    const now = this.#surveyUnlocked(survey);
    const present = new Set(now.map(identity));
    const planted = now.filter((each) => this.#isPlanted(each, now)).map(({ path }) => path);
    const reverted = [
      ...planted.flatMap((path) => revert(path, rules.quarantine)),
      ...this.#secrets.quarantineStrays(now),
    ];
    for (const each of special) {
      const { path, link } = each;
      if (link === undefined || !isGuarded(each) || present.has(identity(each))) continue;
      if (!this.#known.has(identity(each)) || !this.#couldChange(path)) continue;
      reverted.push(...revert(path, rules.quarantine, { putBack: (entry) => symlinkSync(link, entry) }));
    }
    for (const [path, former] of this.#configs) {
      const text = readPlainFile(path);
      if (text === undefined ? !existsSync(dirname(path)) : isHarmlessGitConfig(text, former)) continue;
      const putBack = (entry: string): void => writeFileSync(entry, former, { encoding: "latin1", flag: "wx" });
      reverted.push(...revert(path, rules.quarantine, { putBack }));
    }
    return reverted;
  }

  close(): void {
    this.#secrets.close();
  }

  #isPlanted(special: SpecialPath, all: readonly SpecialPath[]): boolean {
    if (!isGuarded(special) || this.#known.has(identity(special)) || !this.#couldChange(special.path)) return false;
    if (isHarmless(special, all)) return false;
    const originals = this.#originalsOf(special, all).flatMap((path) => contentsOf(path));
    if (originals.length === 0 && this.#acceptedContents.size === 0) return true;
    for (const line of originals) this.#acceptedContents.add(line);
    const contents = contentsOf(special.path);
    return contents.length === 0 || !contents.every((line) => this.#acceptedContents.has(line));
  }

  /** A new worktree or clone may hold copies of the protected files that an older work tree has in the same place. */
  #originalsOf({ kind, path }: SpecialPath, all: readonly SpecialPath[]): string[] {
    if (kind !== "protected") return [];
    const repositories = all.filter((each) => each.kind === "repository");
    const trees = (isKnown: boolean): string[] =>
      repositories.flatMap((each) => (this.#known.has(identity(each)) === isKnown ? dirname(each.path) : []));
    return trees(false)
      .filter((tree) => isWithin(tree, path))
      .flatMap((tree) => trees(true).map((older) => join(older, relative(tree, path))))
      .filter((original) => this.#known.has(identity({ kind, path: original })));
  }

  /** What appears in a read-only folder is a person's doing, unless the folder was replaced, which ends its mount. */
  #couldChange(path: string): boolean {
    const mount = mountAt(this.#mounts, dirname(path));
    const inode = mount && this.#readOnlyFolders.get(mount.path);
    return mount?.as !== "read-only" || (inode !== undefined && inode !== inodeAt(mount.path));
  }

  /** A command could hide what it planted by taking away the right to list the folder. */
  #surveyUnlocked(survey: () => SpecialPath[]): SpecialPath[] {
    const tried = new Set(this.#known);
    for (;;) {
      const all = survey();
      const locked = all.filter((each) => each.kind === "unreadable" && !tried.has(identity(each)));
      if (locked.length === 0) return all;
      for (const each of locked) {
        tried.add(identity(each));
        unlock(each.path);
      }
    }
  }
}

function identity({ kind, path, link }: Omit<SpecialPath, "isFolder">): string {
  return `${kind}\0${path}\0${link}`;
}

function isGuarded({ kind }: SpecialPath): boolean {
  return kind === "protected" || kind === "settings" || kind === "repository" || kind === "git-control";
}

/** With the time of birth, since an inode's number is used again at once. */
function inodeAt(path: string): string {
  const stats = entryAt(path);
  return `${stats?.ino}:${stats?.birthtimeMs}`;
}
