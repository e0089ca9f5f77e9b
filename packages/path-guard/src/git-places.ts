import { dirname, join } from "node:path";
import { isWithin } from "@asw/core";
import { entryAt, realOrSame } from "@asw/core/files";
import { findRepository, gitSettingsOf } from "@asw/core/git";
import { fold } from "./fold.js";

/** Those that everyday commands run, from githooks(5). */
const HOOKS = [
  ...["pre-commit", "pre-merge-commit", "prepare-commit-msg", "commit-msg", "post-commit", "post-rewrite"],
  ...["pre-rebase", "post-checkout", "post-merge", "pre-push", "pre-auto-gc", "post-index-change"],
  ...["applypatch-msg", "pre-applypatch", "post-applypatch", "reference-transaction"],
];

/**
 * What serves as part of `.git` under another name inside the roots: the repository behind a pointer, the folder of
 * `core.hooksPath` and included configuration. What lies outside, such as a hooks path of /dev/null, is left alone.
 * It reads the disk once, so make a new one to see changes.
 */
export class GitPlaces {
  readonly #roots: readonly string[];
  readonly #home: string;
  readonly #ofRoots: string[];
  readonly #byFolder = new Map<string, string[]>();

  constructor(roots: readonly string[], home: string) {
    this.#roots = roots;
    this.#home = home;
    this.#ofRoots = roots.flatMap((root) => this.#ofRepositoryAround(root));
  }

  has(path: string): boolean {
    const folded = fold(path);
    return this.#near(path).some((place) => isWithin(place, folded));
  }

  /** The places of the roots' repositories, and of the nested ones that hold `path`. */
  #near(path: string): string[] {
    const folder = dirname(path);
    const isBelowRoot = !this.#roots.includes(folder) && this.#roots.some((root) => isWithin(root, folder));
    if (!isBelowRoot) return this.#ofRoots;
    let places = this.#byFolder.get(folder);
    if (!places) {
      places = this.#near(folder);
      if (entryAt(join(folder, ".git"))) places = [...places, ...this.#ofRepositoryAround(folder)];
      this.#byFolder.set(folder, places);
    }
    return places;
  }

  #ofRepositoryAround(folder: string): string[] {
    const repository = findRepository(folder);
    if (!repository) return [];
    const holdsTop = (path: string): boolean => [folder, ...this.#roots].some((top) => isWithin(path, top));
    const { configFiles, hookFolders } = gitSettingsOf(repository, this.#home);
    const hooks = hookFolders.flatMap((each) =>
      holdsTop(realOrSame(each)) ? HOOKS.map((name) => join(each, name)) : each,
    );
    const places = [repository.gitFolder, repository.commonFolder, ...configFiles, ...hooks];
    const spellings = new Set(places.flatMap((path) => [path, realOrSame(path)]));
    return [...spellings]
      .filter((path) => !holdsTop(path) && this.#roots.some((root) => isWithin(root, path)))
      .map(fold);
  }
}
