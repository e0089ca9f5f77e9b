import { lstatSync, readlinkSync, renameSync } from "node:fs";
import { basename, dirname } from "node:path";
import { type Decision, isWithin, PolicyError, show } from "@asw/core";
import { absolute, hasCode } from "@asw/core/files";
import { ioError } from "../base/errors.js";
import { isSameFile, type Pin, typeOf, withPin } from "../pins/pin.js";
import { pinParent } from "../reach/reach.js";
import { isSameSpelling, namesFolder } from "../reach/resolve.js";
import { type Scope, SECRET_RULE, type Target } from "../reach/scope.js";
import { entriesUnder, under } from "../reach/tree.js";
import { moveAcrossDevices } from "./move-across.js";
import { renameExclusive } from "./place.js";
import { removalTarget } from "./remove.js";

/**
 * Nothing is overwritten, and no file gets out from under its rule. It is synchronous from check to move, so that
 * no other request of this process can slip a file into the folder in between.
 */
export function rename(scope: Scope, givenFrom: string, givenTo: string): void {
  const from = removalTarget(scope, givenFrom);
  const to = scope.target(givenTo, "write", { followLast: false });
  if (scope.roots.includes(to.real) || to.real === from.real) throw ioError("EEXIST", "rename", givenTo);
  if (isWithin(from.real, to.real)) throw ioError("EINVAL", "rename", givenTo);

  withPin(pinParent(scope, from), (source) =>
    withPin(source.child(basename(from.real)), (entry) => {
      if (namesFolder(givenTo) && entry.stats.isFile()) throw ioError("EISDIR", "rename", givenTo);
      admitMove(scope, entry, { ...from, real: absolute(source.locate(), basename(from.real)) }, to);
      withPin(pinParent(scope, to, { create: true }), (destination) => {
        const real = absolute(destination.locate(), basename(to.real));
        if (real !== to.real) admitMove(scope, entry, from, { ...to, real });
        if (entry.stats.isSymbolicLink())
          admitLinkedFolder(scope, absolute(source.ref, basename(from.real)), { ...to, real });
        move(scope, entry, source, basename(from.real), destination, basename(to.real));
      });
    }),
  );
}

function admitMove(scope: Scope, entry: Pin, from: Target, to: Target): void {
  if (!entry.stats.isDirectory()) {
    assertStaysHidden(scope, from, to);
    return;
  }
  for (const { relative, type } of entriesUnder(entry)) {
    const [before, after] = [under(from, relative), under(to, relative)];
    scope.admitImplied(before);
    const wasHidden = type !== "directory" && assertStaysHidden(scope, before, after);
    const refused = scope.refusalOf(after, true);
    const isHarmless = refused?.rule === SECRET_RULE && (wasHidden || type === "directory");
    if (refused && !isHarmless) throw new PolicyError(refused);
  }
}

/** A link to a folder gives each file in that folder a new name, which may be a protected one. */
function admitLinkedFolder(scope: Scope, link: string, to: Target): void {
  let linked: Pin;
  try {
    linked = scope.pin(absolute(dirname(to.real), readlinkSync(link)));
  } catch {
    // From its new place it leads nowhere.
    return;
  }
  withPin(linked, (folder) => {
    if (!folder.stats.isDirectory() || !isWithin(scope.roots[0], folder.locate())) return;
    for (const { relative } of entriesUnder(folder)) scope.admitImplied(under(to, relative));
  });
}

/** Whether the file may not be read now. Throws if the move would change that. */
function assertStaysHidden(scope: Scope, from: Target, to: Target): boolean {
  const hiding = (target: Target): Decision | undefined => scope.refusalOf({ ...target, access: "read" }, true);
  const before = hiding(from);
  if (!before || hiding(to)) return before !== undefined;
  const reason = `${show(from.given)} may not be read, and this move would make it readable as ${show(to.given)}.`;
  throw new PolicyError({ verdict: "deny", rule: before.rule, reason, hint: "Move the other files one by one." });
}

function move(scope: Scope, entry: Pin, source: Pin, oldName: string, destination: Pin, newName: string): void {
  const [from, to] = [absolute(source.ref, oldName), absolute(destination.ref, newName)];
  const existing = lstatSync(to, { throwIfNoEntry: false });
  if (existing) {
    // Where letter case is ignored, "readme" to "README" finds the file itself in the way.
    const isOnlyName = existing.isDirectory() || existing.nlink === 1;
    if (!(isSameFile(entry.stats, existing) && isOnlyName && isSameSpelling(oldName, newName))) {
      throw ioError("EEXIST", "rename", to);
    }
    renameSync(from, to);
    return;
  }
  try {
    renameExclusive(from, to, typeOf(entry.stats));
  } catch (error) {
    if (!hasCode(error, "EXDEV")) throw error;
    moveAcrossDevices(source, oldName, destination, newName, scope.copyAttributes);
  }
}
