import { attempt } from "@asw/core/files";
import { diffArrays } from "diff";
import { LARGE_BYTES, type State } from "../model/entry.js";
import type { Difference } from "../model/records.js";
import type { ChangedFile } from "../model/types.js";
import type { Objects } from "../store/objects.js";

/** The cost of a diff is the square of the changed lines. */
const MAX_EDITS = 1_000;
/** A step that rewrites a whole tree is not held up by counting. */
const MAX_COUNTED_BYTES = 32 * 1024 ** 2;

/** Counts the lines that changes added and removed, until it has read its share. */
export class LineCounter {
  readonly #objects: Objects;
  #bytes = 0;

  constructor(objects: Objects) {
    this.#objects = objects;
  }

  count({ before, after }: Difference): ChangedFile["lines"] {
    if (before?.type !== "file" && after?.type !== "file") return undefined;
    const earlier = this.#linesOf(before);
    const later = earlier && this.#linesOf(after);
    if (!earlier || !later) return undefined;
    // A line that only one side has is surely changed. Leaving those out keeps a rewrite cheap.
    const [inEarlier, inLater] = [new Set(earlier), new Set(later)];
    const [left, right] = [earlier.filter((line) => inLater.has(line)), later.filter((line) => inEarlier.has(line))];
    const parts = diffArrays(left, right, { maxEditLength: MAX_EDITS });
    if (parts === undefined) return undefined;
    const kept = parts.reduce((total, { added, removed, count }) => total + (added || removed ? 0 : count), 0);
    return { added: later.length - kept, removed: earlier.length - kept };
  }

  #linesOf(state: State): string[] | undefined {
    if (state === null) return [];
    if (state.type !== "file" || state.size >= LARGE_BYTES || this.#bytes > MAX_COUNTED_BYTES) return undefined;
    this.#bytes += state.size;
    const bytes = attempt(() => this.#objects.read(state.hash));
    return bytes && splitLines(bytes);
  }
}

/** Each with its ending, and one character for each byte, so that any encoding survives. Undefined for a binary file. */
export function splitLines(bytes: Buffer): string[] | undefined {
  return bytes.includes(0) ? undefined : (bytes.toString("latin1").match(/[^\n]*\n|[^\n]+/g) ?? []);
}
