import { basename } from "node:path";
import { type Entry, isSame, type State } from "../model/entry.js";
import type { Listing } from "../model/listing.js";
import { childOf, parentOf } from "../model/paths.js";
import type { Difference, Parts } from "../model/records.js";
import type { Objects } from "./objects.js";

/** Some paths at one moment. A folder's entries are read from the store when they are needed. */
export class Snapshot {
  readonly parts: Map<string, State>;
  readonly #objects: Objects;
  readonly #listings = new Map<string, Listing>();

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
    return this.#listingOf(above)?.get(basename(path)) ?? null;
  }

  namesIn(path: string): readonly string[] {
    return this.#listingOf(this.find(path))?.names ?? [];
  }

  /** Everything under a path, each folder before its entries. */
  *under(path: string, state = this.find(path)): Generator<[path: string, entry: Entry]> {
    for (const [name, entry] of this.#listingOf(state)?.entries() ?? []) {
      yield [childOf(path, name), entry];
      if (entry.type === "directory") yield* this.under(childOf(path, name), entry);
    }
  }

  /** What differs in a later snapshot of the same parts. Folders with the same listing are not opened. */
  *differences(later: Snapshot): Generator<Difference> {
    for (const [path, after] of later.parts) yield* this.#compare(path, this.parts.get(path) ?? null, after);
  }

  *#compare(path: string, before: State, after: State): Generator<Difference> {
    if (!isSame(before, after)) yield { path, before, after };
    if (before?.type === "unsaved" || after?.type === "unsaved" || hashOf(before) === hashOf(after)) return;
    const [earlier, later] = [this.#listingOf(before), this.#listingOf(after)];
    for (const name of new Set([...(earlier?.names ?? []), ...(later?.names ?? [])])) {
      yield* this.#compare(childOf(path, name), earlier?.get(name) ?? null, later?.get(name) ?? null);
    }
  }

  #listingOf(state: State | undefined): Listing | undefined {
    const hash = hashOf(state);
    if (hash === undefined) return undefined;
    const listing = this.#listings.get(hash) ?? this.#objects.listing(hash);
    this.#listings.set(hash, listing);
    return listing;
  }
}

function hashOf(state: State | undefined): string | undefined {
  return state?.type === "directory" ? state.listing : undefined;
}
