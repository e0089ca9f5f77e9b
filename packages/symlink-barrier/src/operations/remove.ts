import { lstatSync, rmdirSync, unlinkSync } from "node:fs";
import { basename, dirname } from "node:path";
import { isWithin } from "@asw/core";
import { absolute } from "@asw/core/files";
import { refusal } from "../base/errors.js";
import { type Pin, withPinAsync } from "../pins/pin.js";
import { enterFolder, pinParent } from "../reach/reach.js";
import type { Scope, Target } from "../reach/scope.js";
import { entriesUnder, removeEntry, under, yieldPeriodically } from "../reach/tree.js";

/** Nothing is removed until every entry has been admitted, and no link is followed. */
export function remove(scope: Scope, given: string, recursive: boolean): Promise<void> {
  const target = removalTarget(scope, given);
  return withPinAsync(pinParent(scope, target), async (parent) => {
    const name = basename(target.real);
    const path = absolute(parent.ref, name);
    if (!lstatSync(path).isDirectory()) return unlinkSync(path);
    if (recursive) await withPinAsync(enterFolder(parent, name), (folder) => empty(scope, folder, target));
    rmdirSync(path);
  });
}

/** Admits an entry that is to leave its place. */
export function removalTarget(scope: Scope, given: string): Target {
  const target = scope.target(given, "delete", { followLast: false });
  const { real } = target;
  if (isWithin(real, scope.roots[0]) || scope.rootOf(dirname(real)) === undefined) throw refusal("path.root", given);
  return target;
}

async function empty(scope: Scope, top: Pin, target: Target): Promise<void> {
  let steps = 0;
  const located = { ...target, real: top.locate() };
  for (const { relative } of entriesUnder(top)) {
    scope.admitImplied(under(located, relative));
    await yieldPeriodically(++steps);
  }
  for (const { folder, name, type, relative } of entriesUnder(top)) {
    // Again, for what has arrived or moved since.
    scope.admitImplied({ ...under(target, relative), real: absolute(folder.locate(), name) });
    removeEntry({ folder, name, type });
    await yieldPeriodically(++steps);
  }
}
