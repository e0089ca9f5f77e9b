import { basename, dirname, isAbsolute, join, relative, sep } from "node:path";
import { isWithin, show } from "@asw/core";
import { entryAt, realOrSame, uptimeMs, walkTree } from "@asw/core/files";
import micromatch from "micromatch";
import { HOST_SETTINGS, PROTECTED_BY_DEFAULT } from "./defaults.js";
import { fold } from "./fold.js";
import { GitPlaces } from "./git-places.js";
import { historyIn } from "./repository.js";

/** A person can set `core.hooksPath` while a workspace is open, but one request may ask about thousands of paths. */
const REREAD_GIT_MS = 100;

/** What would go with a folder. A nested repository is not protected, but its history may exist nowhere else. */
export type Held = { protected: string } | { history: string };

/** The paths that may not be changed. Letter case and Unicode form are ignored, as some file systems ignore them. */
export class ProtectedPaths {
  readonly #roots: readonly string[];
  readonly #home: string;
  readonly #globs: readonly string[];
  #matchers: { inRoot: RegExp[]; anywhere: RegExp[] } | undefined;
  #git: { places: GitPlaces; readAt: number } | undefined;
  #places: Set<string> | undefined;

  constructor(roots: readonly string[], globs: readonly string[], home: string) {
    const negated = globs.find((glob) => glob.startsWith("!"));
    if (negated) throw new TypeError(`protect: expected a glob without a leading "!", got ${show(negated)}`);
    this.#roots = roots;
    this.#home = home;
    this.#globs = globs.map((glob) => (glob.startsWith("~/") ? home + glob.slice(1) : glob));
  }

  has(path: string): boolean {
    return this.#matches(path) || this.#isFixed(path) || this.#isLinked(path) || this.#isGits(path);
  }

  /** Describes what speaks against removing the folder. Outside the roots the disk is not consulted. */
  findUnder(folder: string): Held | undefined {
    if (this.#roots.some((root) => isWithin(folder, root))) return { protected: "a root of the workspace" };
    if (this.#roots.some((root) => isWithin(root, folder))) {
      return entryAt(folder)?.isDirectory() ? this.#search(folder) : undefined;
    }
    const folded = fold(folder);
    return [...this.#fixedPlaces()].some((place) => isWithin(folded, place))
      ? { protected: "a protected path" }
      : undefined;
  }

  #search(top: string): Held | undefined {
    let held: Held | undefined;
    /** Folders with an installed package or a nested repository, whose settings are not the project's. */
    const foreign = new Set<string>();
    const enter = (folder: string, isInForeign: boolean): "skip" | undefined => {
      const isInstalled = folder.includes(`${sep}node_modules`);
      if (isInstalled && this.#globs.length === 0) return "skip";
      const repository = isInstalled ? undefined : historyIn(folder);
      if (repository === "with history") held ??= { history: show(relative(top, join(folder, ".git"))) };
      if (isInForeign || isInstalled || repository) foreign.add(folder);
      return undefined;
    };
    if (enter(top, false) === "skip") return undefined;
    walkTree(top, ({ relative: local, entry }) => {
      const path = join(top, local);
      const isForeign = foreign.has(dirname(path));
      const isProtected = isForeign ? this.#matches(path, 1) || this.#isFixed(path) : this.has(path);
      if (!isProtected) return entry.isDirectory() ? enter(path, isForeign) : undefined;
      held = { protected: `the protected path ${show(local)}` };
      return "stop";
    });
    return held;
  }

  /** The first matcher holds the defaults; `skip` leaves it out. */
  #matches(path: string, skip = 0): boolean {
    this.#matchers ??= compile(this.#globs);
    const { inRoot, anywhere } = this.#matchers;
    if (anywhere.some((matcher) => matcher.test(globSubject(path)))) return true;
    return this.#roots.some((root) => {
      if (path === root || !isWithin(root, path)) return false;
      const subject = globSubject(path.slice(root.endsWith(sep) ? root.length : root.length + 1));
      return inRoot.some((matcher, index) => index >= skip && matcher.test(subject));
    });
  }

  #isFixed(path: string): boolean {
    const places = this.#fixedPlaces();
    for (let rest = fold(path); rest !== ""; rest = rest.slice(0, Math.max(0, rest.lastIndexOf(sep)))) {
      if (places.has(rest)) return true;
    }
    return false;
  }

  /** Where the protected names really lie, since a settings file is often a link into a dotfiles folder. */
  #fixedPlaces(): Set<string> {
    this.#places ??= new Set(
      [
        ...HOST_SETTINGS.map((name) => join(this.#home, name)),
        ...this.#roots.flatMap((root) => PROTECTED_BY_DEFAULT.map((name) => join(root, name))),
        ...this.#globs.flatMap((glob) => (isAbsolute(glob) ? [join(glob, ".")] : [])),
        ...this.#globs.flatMap((glob) => this.#roots.map((root) => join(root, glob, "."))),
      ].flatMap((path) => [fold(path), fold(realOrSame(path))]),
    );
    return this.#places;
  }

  #isGits(path: string): boolean {
    const now = uptimeMs();
    if (!this.#git || now - this.#git.readAt > REREAD_GIT_MS) {
      this.#git = { places: new GitPlaces(this.#roots, this.#home), readAt: now };
    }
    return this.#git.places.has(path);
  }

  /** Catches a link such as `.claude` that was made after the places above were looked up. */
  #isLinked(path: string): boolean {
    const ending = `/${basename(path).toLowerCase()}`;
    return HOST_SETTINGS.some(
      (name) => name.endsWith(ending) && this.#roots.some((root) => realOrSame(join(root, name)) === path),
    );
  }
}

function compile(globs: readonly string[]): { inRoot: RegExp[]; anywhere: RegExp[] } {
  const defaults = new RegExp(`(?:^|/)(?:${PROTECTED_BY_DEFAULT.map(escapeRegExp).join("|")})(?:/|$)`, "i");
  const withContents = (glob: string): RegExp[] =>
    [glob, `${glob}/**`].map((each) => micromatch.makeRe(each.normalize(), { dot: true, nocase: true }));
  const trimmed = globs.map((glob) => glob.replace(/(?<=.)\/$/, ""));
  // As in .gitignore, a glob with a slash starts at the root and one without matches at any depth.
  const rooted = trimmed.map((glob) => (glob.includes("/") ? glob.replace(/^\.?\/(?=.)/, "") : `**/${glob}`));
  return {
    inRoot: [defaults, ...rooted.flatMap(withContents)],
    anywhere: trimmed.filter(isAbsolute).flatMap(withContents),
  };
}

/** A line break in a name would stop `*` from matching. */
function globSubject(path: string): string {
  return path
    .normalize()
    .replaceAll(sep, "/")
    .replace(/[\n\r\u2028\u2029]/g, " ");
}

function escapeRegExp(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}
