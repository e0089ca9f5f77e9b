import { type Dir, lstatSync, opendirSync, readdirSync, rmdirSync, unlinkSync } from "node:fs";
import { setImmediate } from "node:timers/promises";
import { absolute } from "@asw/core/files";
import { ioError } from "../base/errors.js";
import type { EntryType } from "../base/types.js";
import { type Pin, typeOf } from "../pins/pin.js";
import { enterFolder } from "./reach.js";
import type { Target } from "./scope.js";

const STEPS_BETWEEN_PAUSES = 256;

export interface TreeEntry {
  /** Held only until the next entry is asked for. */
  folder: Pin;
  name: string;
  type: EntryType;
  /** From the top of the tree. */
  relative: string;
}

/** Everything under a pinned folder, each folder after its entries. No link is followed. */
export function* entriesUnder(folder: Pin, prefix = ""): Generator<TreeEntry> {
  for (const entry of readdirSync(folder.ref, { withFileTypes: true })) {
    const { name } = entry;
    const relative = prefix === "" ? name : absolute(prefix, name);
    if (isNotUtf8(folder, name)) throw ioError("EILSEQ", "scandir", relative);
    if (entry.isDirectory()) {
      const inner = enterFolder(folder, name);
      try {
        yield* entriesUnder(inner, relative);
      } finally {
        inner.close();
      }
    }
    yield { folder, name, type: typeOf(entry), relative };
  }
}

export function removeEntry({ folder, name, type }: Omit<TreeEntry, "relative">): void {
  (type === "directory" ? rmdirSync : unlinkSync)(absolute(folder.ref, name));
}

/** The same request, for an entry under its folder. */
export function under({ given, real, access }: Target, relative: string): Target {
  return { given: absolute(given, relative), real: absolute(real, relative), access };
}

/** Reads a folder a batch at a time, so that its size does not matter. */
export function openFolder(folder: Pin): Dir {
  return opendirSync(folder.ref, { bufferSize: 128 });
}

/** Long work is done with synchronous calls; awaiting this after each lets timers and other requests run. */
export function yieldPeriodically(step: number): Promise<void> | undefined {
  return step % STEPS_BETWEEN_PAUSES === 0 ? setImmediate() : undefined;
}

/** A name that is not UTF-8 comes back as another name, so it can be neither judged nor reached. */
export function isNotUtf8(folder: Pin, name: string): boolean {
  return name.includes("\uFFFD") && !lstatSync(absolute(folder.ref, name), { throwIfNoEntry: false });
}
