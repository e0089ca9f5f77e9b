import { entryAt } from "@asw/core/files";
import { LARGE_BYTES, type State } from "../model/entry.js";
import type { Parts, Save } from "../model/records.js";
import { bytesOnDisk } from "../store/files.js";
import type { Objects } from "../store/objects.js";
import { ROW_BYTES } from "../store/pack-index.js";

export interface Wanted {
  states?: readonly State[];
  hashes?: readonly string[];
  recordBytes?: number;
  /** Leaves out the content of large files. */
  onlySmall?: boolean;
}

/** The objects that are to stay, and the room that they take. */
export class Needs {
  readonly hashes = new Set<string>();
  bytes = 0;
  readonly #objects: Objects;
  /** Apart from `hashes`, since a file may have the very bytes of a listing. */
  readonly #opened = new Set<string>();

  constructor(objects: Objects) {
    this.#objects = objects;
  }

  /** Adds all of it, or nothing if that would go past `limit`. */
  add(
    { states = [], hashes = [], recordBytes = 0, onlySmall = false }: Wanted,
    limit = Number.POSITIVE_INFINITY,
  ): boolean {
    const [sizes, opened] = [new Map<string, number>(), new Set<string>()];
    const want = (hash: string, size?: number): void => {
      if (!this.hashes.has(hash) && !sizes.has(hash)) sizes.set(hash, this.#roomFor(hash, size));
    };
    const visit = (state: State): void => {
      if (state?.type === "file" && !(onlySmall && state.size >= LARGE_BYTES)) want(state.hash, state.size);
      if (state?.type !== "directory" || state.listing === "") return;
      const key = `${onlySmall} ${state.listing}`;
      if (opened.has(key) || this.#opened.has(key) || this.#opened.has(`false ${state.listing}`)) return;
      opened.add(key);
      want(state.listing);
      for (const [, entry] of this.#objects.listingIfWhole(state.listing)?.entries() ?? []) visit(entry);
    };
    states.forEach(visit);
    for (const hash of hashes) want(hash);

    const added = [...sizes.values()].reduce((total, size) => total + size, recordBytes);
    if (added > 0 && this.bytes + added > limit) return false;
    this.bytes += added;
    for (const hash of sizes.keys()) this.hashes.add(hash);
    for (const key of opened) this.#opened.add(key);
    return true;
  }

  #roomFor(hash: string, size = this.#objects.packs.index.find(hash)?.length ?? 0): number {
    const large = size >= LARGE_BYTES ? entryAt(this.#objects.largeFileOf(hash)) : undefined;
    return large ? bytesOnDisk(large) : size + ROW_BYTES;
  }
}

export function wantedBy({ before, checkouts }: Save): Wanted {
  return { states: statesOf(before), hashes: checkouts.flatMap(({ values }) => values ?? []) };
}

export function statesOf(parts: Parts): State[] {
  return parts.map(([, state]) => state);
}
