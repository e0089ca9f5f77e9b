import { type Entry, isSame, type State } from "./entry.js";
import { childOf, nameOf, parentOf } from "./paths.js";
import type { Objects } from "./store/objects.js";

/** The paths that were looked at, and what was there. One lies under another only where that other left it out. */
export type Parts = [path: string, state: State][];

export interface Difference {
  path: string;
  before: State;
  after: State;
}

/** Some paths of the root at one moment. A folder's entries are read from the store when they are needed. */
export class Snapshot {
  readonly parts: Map<string, State>;
  readonly #objects: Objects;
  readonly #listings = new Map<string, Map<string, Entry>>();

  constructor(objects: Objects, parts: Parts = []) {
    this.#objects = objects;
    this.parts = new Map(parts);
  }

  /** Undefined where the snapshot does not tell. */
  find(path: string): State | undefined {
    if (this.parts.has(path)) return this.parts.get(path);
    const parent = parentOf(path);
    const above = parent === undefined ? undefined : this.find(parent);
    if (above === undefined || above?.type === "unsaved") return undefined;
    return this.#childrenOf(above).get(nameOf(path)) ?? null;
  }

  /** Everything under a path, each folder before its entries. */
  *under(path: string, state = this.find(path)): Generator<[path: string, entry: Entry]> {
    for (const [name, entry] of this.#childrenOf(state ?? null)) {
      yield [childOf(path, name), entry];
      if (entry.type === "directory") yield* this.under(childOf(path, name), entry);
    }
  }

  /** What differs in a later snapshot of the same parts. Folders with the same listing are not opened. */
  *differences(later: Snapshot): Generator<Difference> {
    for (const [path, before] of this.parts) yield* this.#compare(path, before, later.parts.get(path) ?? null);
  }

  *#compare(path: string, before: State, after: State): Generator<Difference> {
    if (!isSame(before, after)) yield { path, before, after };
    if (before?.type === "unsaved" || after?.type === "unsaved" || listingOf(before) === listingOf(after)) return;
    const [earlier, later] = [this.#childrenOf(before), this.#childrenOf(after)];
    for (const name of new Set([...earlier.keys(), ...later.keys()])) {
      yield* this.#compare(childOf(path, name), earlier.get(name) ?? null, later.get(name) ?? null);
    }
  }

  #childrenOf(state: State): ReadonlyMap<string, Entry> {
    const hash = listingOf(state);
    if (hash === undefined) return new Map();
    const children = this.#listings.get(hash) ?? new Map(this.#objects.readListing(hash));
    this.#listings.set(hash, children);
    return children;
  }
}

function listingOf(state: State): string | undefined {
  return state?.type === "directory" ? state.listing : undefined;
}
