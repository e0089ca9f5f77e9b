import { wordSet } from "@asw/core";
import { realOrSame, stateFolder } from "@asw/core/files";
import { DRAFT_NAME } from "@asw/symlink-barrier/restoring";
import ignore, { type Ignore } from "ignore";
import { isGitPath, isTransientGitFile } from "../git/paths.js";
import { isOutside, nameOf, ROOT, relativeTo } from "../paths.js";
import type { Settings } from "../settings.js";

/** Installed packages and caches. Output folders such as `dist` are not here, since some projects keep sources there. */
const REBUILDABLE_FOLDERS = wordSet(`
  node_modules bower_components .pnpm-store .next .nuxt .svelte-kit .angular .turbo .parcel-cache .docusaurus
  __pycache__ .pytest_cache .mypy_cache .ruff_cache .tox .nox .venv
  .gradle .dart_tool .stack-work .zig-cache .ccls-cache`);

/** Says which paths are left out of a snapshot. */
export class Filter {
  readonly #excluded: Ignore | undefined;
  readonly #stateFolders: string[];
  readonly #logs: string[];

  constructor({ root, folder, exclude, logs }: Settings) {
    this.#excluded =
      exclude.length > 0 ? ignore({ allowRelativePaths: true, ignorecase: false }).add(exclude) : undefined;
    this.#stateFolders = [folder, stateFolder()].map((each) => relativeTo(root, realOrSame(each)));
    this.#logs = logs.map((log) => relativeTo(root, log));
  }

  /** What is not even mentioned: our own files, which an undo must never turn back, and git's locks. */
  isInvisible(path: string): boolean {
    return (
      this.#stateFolders.includes(path) ||
      this.#logs.some((log) => path === log || path.startsWith(`${log}.`)) ||
      nameOf(path) === DRAFT_NAME ||
      isTransientGitFile(path)
    );
  }

  isExcluded(path: string, isFolder: boolean): boolean {
    if (this.#excluded === undefined || path === ROOT || isOutside(path)) return false;
    return this.#excluded.ignores(isFolder ? `${path}/` : path);
  }

  /** Cargo and others mark their caches with CACHEDIR.TAG (https://bford.info/cachedir/). */
  isRebuildable(folder: string, names: readonly string[]): boolean {
    if (folder === ROOT) return false;
    if (isGitPath(folder)) return /(?:^|\/)\.git\/lfs$/.test(folder);
    const isVirtualEnvironment = /env/i.test(nameOf(folder)) && names.includes("pyvenv.cfg");
    const isKnown = folder.split("/").some((name) => REBUILDABLE_FOLDERS.has(name));
    return isKnown || isVirtualEnvironment || names.includes("CACHEDIR.TAG");
  }
}
