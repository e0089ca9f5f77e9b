import { isSame, type State } from "../entry.js";
import { revertPackedRefs } from "../git/packed-refs.js";
import { isGitPath, isPackedRefs, objectFolderOf } from "../git/paths.js";
import { byPath } from "../history/by-path.js";
import { ancestorsOf, nameOf } from "../paths.js";
import { statsAt } from "../scan/disk.js";
import type { Difference, Snapshot } from "../snapshot.js";
import type { Change } from "../store/formats.js";
import type { Transaction } from "../store/transaction.js";

const PLAIN_FOLDER: State = { type: "directory", mode: 0o755, listing: "", size: 0 };

/** What an undo would do. Making it touches nothing in the root. */
export class Plan {
  /** What each path is to become. */
  readonly #targets = new Map<string, State>();
  /** Paths where the undo would overwrite something that the steps did not put there. */
  readonly conflicts = new Set<string>();
  /** The conflicts that not even `force` resolves. */
  readonly impossible = new Set<string>();
  readonly #store: Transaction;
  readonly #now: Snapshot;

  /** `all` also holds the changes that `paths` left out, since a restored file may need its folder from them. */
  constructor(store: Transaction, now: Snapshot, selected: Change[], all: Change[]) {
    this.#store = store;
    this.#now = now;
    for (const [path, history] of byPath(selected)) this.#revert(path, history);
    const histories = byPath(all);
    for (const [path, target] of [...this.#targets]) if (target !== null) this.#provideFolders(path, histories);
    // From the bottom up, since a folder that has to stay keeps those above it.
    const replaced = [...this.#targets].filter(([, target]) => target?.type !== "directory");
    for (const [path, target] of replaced.sort(([a], [b]) => b.length - a.length)) this.#emptyFolder(path, target);
  }

  /** Removals from the bottom up, then everything else from the top down. */
  get writes(): Difference[] {
    const all = Array.from(this.#targets, ([path, after]) => ({ path, before: this.#now.find(path) ?? null, after }));
    all.sort((a, b) => (a.path < b.path ? -1 : 1));
    return [...all.filter(({ after }) => after === null).reverse(), ...all.filter(({ after }) => after !== null)];
  }

  #revert(path: string, history: Change[]): void {
    const [target, left, now] = [
      history[0]?.before ?? null,
      history.at(-1)?.after ?? null,
      this.#now.find(path) ?? null,
    ];
    // So an undo that was cut short can simply be run again.
    if (isSame(now, target)) return;
    this.#targets.set(path, target);
    const isUnbroken = history.slice(1).every((change, index) => isSame(history[index]?.after ?? null, change.before));
    const mayLoseWork = now !== null && (now.type === "unsaved" || history.some(({ doubt }) => doubt));
    const isGitAtWork = isGitPath(path) && statsAt(`${this.#store.settings.root}/${path}.lock`) !== undefined;
    if (!isUnbroken || mayLoseWork || isGitAtWork) this.conflicts.add(path);
    if (isSame(now, left)) return;
    if (isPackedRefs(path) && now?.type === "file") {
      const { objects } = this.#store;
      const read = (state: State): Buffer => (state?.type === "file" ? objects.read(state.hash) : Buffer.alloc(0));
      const { content, isConflict } = revertPackedRefs(read(target), read(left), read(now));
      this.#targets.set(path, { type: "file", mode: now.mode, size: content.length, hash: objects.add(content) });
      if (!isConflict) return;
    }
    this.conflicts.add(path);
  }

  /** Makes sure that each folder above a restored path will be there, and be a real folder. */
  #provideFolders(path: string, histories: Map<string, Change[]>): void {
    for (const folder of ancestorsOf(path)) {
      const [now, planned] = [this.#now.find(folder), this.#targets.get(folder)];
      if (planned?.type === "directory") continue;
      if (planned) this.#giveUp(folder);
      this.#targets.delete(folder);
      if (now === undefined || now?.type === "directory" || now?.type === "unsaved") continue;
      const history = histories.get(folder);
      if (history?.[0]?.before?.type === "directory") {
        this.#revert(folder, history);
      } else {
        this.#targets.set(folder, PLAIN_FOLDER);
        if (now !== null) this.conflicts.add(folder);
      }
    }
  }

  /** Deals with what others have put in a folder that is to go, or to become a file. */
  #emptyFolder(path: string, target: State): void {
    const foreign = [...this.#now.under(path)].filter(([each]) => this.#targets.get(each) !== null);
    if (foreign.length === 0) return;
    const isAllSaved = foreign.every(([, entry]) => entry.type !== "unsaved");
    const isRepository = nameOf(path) === ".git";
    // A repository that is undone as a whole takes along the objects that its steps left in it.
    const isOnlyObjects = isRepository && foreign.every(([each]) => objectFolderOf(each) !== undefined);
    if (!isOnlyObjects && (target !== null || isRepository)) this.conflicts.add(path);
    if (isAllSaved && (target !== null || isOnlyObjects)) {
      for (const [each] of foreign) this.#targets.set(each, null);
    } else if (target === null) {
      this.#targets.delete(path);
    } else {
      this.#giveUp(path);
    }
  }

  #giveUp(path: string): void {
    this.#targets.delete(path);
    this.conflicts.add(path);
    this.impossible.add(path);
  }
}
