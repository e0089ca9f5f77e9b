import { basename } from "node:path";
import { isWithin, wordSet } from "@asw/core";
import { realOrSame } from "@asw/core/files";
import { DRAFT_NAME } from "@asw/symlink-barrier/restoring";
import ignore, { type Ignore } from "ignore";
import { isGitPath, isTransientGitFile } from "../git/paths.js";
import { relativeTo } from "../model/paths.js";
import type { Settings } from "../model/settings.js";

/** Installed packages and caches. Output folders such as `dist` are not here, since some projects keep sources there. */
const REBUILDABLE_FOLDERS = wordSet(`
  node_modules bower_components .pnpm-store .next .nuxt .svelte-kit .angular .turbo .parcel-cache .docusaurus
  __pycache__ .pytest_cache .mypy_cache .ruff_cache .tox .nox .venv
  .gradle .dart_tool .stack-work .zig-cache .ccls-cache`);

/** Says which paths are left out of a snapshot. */
export class Filter {
  readonly #root: string;
  readonly #excluded: Ignore | undefined;
  readonly #stateFolders: string[];
  readonly #logs: readonly string[];

  constructor({ root, folder, stateDir, exclude, logs }: Settings) {
    this.#root = root;
    this.#excluded =
      exclude.length > 0 ? ignore({ allowRelativePaths: true, ignorecase: false }).add(exclude) : undefined;
    this.#stateFolders = [folder ?? stateDir, stateDir].map((each) => realOrSame(each));
    this.#logs = logs;
  }

  /** What is not even mentioned: our own files, which an undo must never turn back, and git's locks. */
  isInvisible(path: string): boolean {
    return (
      this.#stateFolders.includes(path) ||
      this.#logs.some((log) => path === log || path.startsWith(`${log}.`)) ||
      path.endsWith(`/${DRAFT_NAME}`) ||
      isTransientGitFile(path)
    );
  }

  isExcluded(path: string, isFolder: boolean): boolean {
    if (this.#excluded === undefined || path === this.#root || !isWithin(this.#root, path)) return false;
    return this.#excluded.ignores(relativeTo(this.#root, path) + (isFolder ? "/" : ""));
  }

  /** Cargo and others mark their caches with CACHEDIR.TAG (https://bford.info/cachedir/). */
  isRebuildable(folder: string, names: readonly string[]): boolean {
    if (folder === this.#root) return false;
    if (isGitPath(folder)) return folder.endsWith("/.git/lfs");
    const isVirtualEnvironment = /env/i.test(basename(folder)) && names.includes("pyvenv.cfg");
    const below = isWithin(this.#root, folder) ? relativeTo(this.#root, folder) : basename(folder);
    const isKnown = below.split("/").some((name) => REBUILDABLE_FOLDERS.has(name));
    return isKnown || isVirtualEnvironment || names.includes("CACHEDIR.TAG");
  }
}
