import { lstatSync, type Stats } from "node:fs";
import { readdir } from "node:fs/promises";
import { basename, dirname } from "node:path";
import { absolute } from "@asw/core/files";
import type { Entry } from "../base/types.js";
import { typeOf, withPin, withPinAsync } from "../pins/pin.js";
import { makeFolder, pinForReading, pinParent } from "../reach/reach.js";
import type { Scope } from "../reach/scope.js";
import { yieldPeriodically } from "../reach/tree.js";

/** Each folder is made inside the pinned one above it. */
export function mkdir(scope: Scope, given: string): void {
  const target = scope.target(given, "write");
  if (target.real === dirname(target.real)) return;
  withPin(pinParent(scope, target, { create: true }), (parent) => makeFolder(parent, basename(target.real)).close());
}

export function stat(scope: Scope, given: string): Stats {
  return withPin(pinForReading(scope, given), (pin) => pin.stats);
}

/** Only the folder is judged: it shows names and sizes, and nothing of where its links lead. */
export function list(scope: Scope, given: string): Promise<Entry[]> {
  return withPinAsync(pinForReading(scope, given), async (folder) => {
    const entries: Entry[] = [];
    for (const entry of await readdir(folder.ref, { withFileTypes: true })) {
      const size = lstatSync(absolute(folder.ref, entry.name), { throwIfNoEntry: false })?.size ?? 0;
      await yieldPeriodically(entries.push({ name: entry.name, type: typeOf(entry), size }));
    }
    // A pin that is only a name throws here if the name leads elsewhere by now.
    folder.locate();
    return entries.sort((first, second) => (first.name < second.name ? -1 : 1));
  });
}
