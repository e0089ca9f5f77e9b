import { basename, dirname } from "node:path";
import { attempt } from "@asw/core/files";
import type { Moment } from "../git/changes.js";
import { ownGitFolder, readCheckouts } from "../git/checkouts.js";
import { isGitPath } from "../git/paths.js";
import { isTooLarge, LARGE_BYTES, type State } from "../model/entry.js";
import { tooLate } from "../model/errors.js";
import { childOf } from "../model/paths.js";
import type { Save } from "../model/records.js";
import type { Gap } from "../model/types.js";
import { Snapshot } from "../store/snapshot.js";
import type { View } from "../store/view.js";
import { statsAt, withWayTo } from "./disk.js";
import { Locator } from "./locator.js";
import { MAX_ENTRIES, measure } from "./measure.js";
import { Scanner, type ScanOptions } from "./scanner.js";
import { latestAt, rememberTree } from "./trees.js";

const TOO_LARGE: State = { type: "unsaved", why: "tree-too-large" };

/** One look at some paths, and at the repositories in them. It throws if its time runs out. */
export class Look implements Moment {
  readonly snapshot: Snapshot;
  readonly scanner: Scanner;
  readonly locator: Locator;
  checkouts: Moment["checkouts"] = [];
  readonly #store: View;
  readonly #startedAt = Date.now();
  readonly #ownGitFolder: string | undefined;

  /** Saves paths before an action. One that is over the limits is marked as such, and those named under it still count. */
  static async before(store: View, paths: readonly string[], options?: ScanOptions): Promise<Look> {
    const look = new Look(store, options);
    const withRepository =
      paths.includes(store.settings.root) && look.#ownGitFolder ? [...paths, look.#ownGitFolder] : paths;
    for (const path of withRepository.toSorted((a, b) => a.length - b.length)) {
      if (look.snapshot.find(path) === undefined) await withWayTo(path, () => look.#addNamed(path));
    }
    await look.#readGit([]);
    return look;
  }

  /** Looks at a save's parts again. What `fresh` tells has just been looked at. */
  static async after(store: View, save: Save, fresh?: Moment): Promise<Look> {
    const look = new Look(store, { isAfter: true });
    for (const [path, earlier] of save.before) {
      const known = isTooLarge(earlier) ? earlier : fresh?.snapshot.parts.get(path);
      if (known !== undefined && isTooLarge(known) === isTooLarge(earlier)) look.snapshot.parts.set(path, known);
      else await withWayTo(path, () => look.#addAgain(path, earlier));
    }
    await look.#readGit([...save.checkouts, ...(fresh?.checkouts ?? [])].map(({ commonFolder }) => commonFolder));
    return look;
  }

  private constructor(store: View, options?: ScanOptions) {
    this.#store = store;
    this.snapshot = new Snapshot(store.objects);
    this.scanner = new Scanner(store, options);
    this.locator = new Locator(store.settings.root);
    this.#ownGitFolder = ownGitFolder(store.settings.root);
  }

  /** The gaps that nobody would expect, as they would a cache or a path that they have excluded. */
  get surprises(): Gap[] {
    const trees = [...this.snapshot.parts].flatMap(([path, state]): Gap[] =>
      isTooLarge(state) ? [{ path, why: "tree-too-large" }] : [],
    );
    const files = this.scanner.gaps.filter(({ why }) => why === "too-large" || why === "unreadable");
    return [...trees, ...files.map(({ isFolder: _, ...gap }) => gap)];
  }

  async #addNamed(given: string): Promise<void> {
    const { snapshot, locator } = this;
    // The folders that a write would create on its way belong to the step too.
    const named = locator.missingAncestor(given) ?? given;
    const path = locator.spelled(named);
    // Where the disk has another spelling, the action may yet create the one that it named.
    const asNamed = childOf(dirname(path), basename(named));
    if (snapshot.find(path) === undefined) snapshot.parts.set(path, await this.#save(path));
    if (snapshot.find(asNamed) === undefined) snapshot.parts.set(asNamed, null);
  }

  async #save(path: string): Promise<State> {
    const { settings, deadline } = this.#store;
    const stats = attempt(() => statsAt(path));
    // A small file that is named is always read, so its save never rests on file times.
    const earlier =
      stats && (stats.isDirectory() || stats.size >= LARGE_BYTES) ? latestAt(this.#store, path) : undefined;
    // Counting first means that nothing is copied from a tree that will not fit.
    const isNewFolder = stats?.isDirectory() && earlier?.type !== "directory";
    if (isNewFolder && measure(settings, this.scanner.filter, path, deadline).isTooLarge) return TOO_LARGE;
    const entriesBefore = this.scanner.seen.entries;
    const state = await this.#scan(path, earlier);
    return this.scanner.seen.entries - entriesBefore > MAX_ENTRIES ? TOO_LARGE : state;
  }

  async #addAgain(path: string, earlier: State): Promise<void> {
    const { snapshot, locator } = this;
    const spelled = locator.missingAncestor(path) === undefined ? locator.spelled(path) : undefined;
    if (spelled !== path) snapshot.parts.set(path, null);
    if (spelled === undefined) return;
    snapshot.parts.set(spelled, await this.#scan(spelled, this.#isTree(path) ? latestAt(this.#store, path) : earlier));
  }

  async #scan(path: string, earlier: State | undefined): Promise<State> {
    const state = await this.scanner.scan(path, earlier);
    // What a look got through before its time ran out is kept, so the next one gets further.
    if (this.#isTree(path)) rememberTree(this.#store, path, state, !this.scanner.isCutShort);
    if (this.scanner.isCutShort) throw tooLate();
    return state;
  }

  #isTree(path: string): boolean {
    return path === this.#store.settings.root || path === this.#ownGitFolder || path.endsWith("/.git");
  }

  async #readGit(known: readonly string[]): Promise<void> {
    // A submodule's git folder may be named by itself.
    const named = [...this.snapshot.parts.keys()].filter(isGitPath);
    const candidates = new Set([...known, ...this.scanner.gitFolders, ...named, this.#ownGitFolder ?? []].flat());
    const repositories = [...candidates].filter((folder) => this.snapshot.find(`${folder}/objects`));
    this.checkouts = await readCheckouts(this.#store, this.snapshot, repositories, this.#startedAt);
  }
}
