import { mkdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { absolute, hasCode } from "@asw/core/files";
import { ioError, refusal } from "../base/errors.js";
import { type Pin, withPin } from "../pins/pin.js";
import { namesFolder } from "./resolve.js";
import type { Scope, Target } from "./scope.js";

/** Pins what a name leads to, and admits the pinned thing itself for reading. */
export function pinForReading(scope: Scope, given: string): Pin {
  const direct = scope.followsLinks ? tryPin(scope, scope.absolute(given)) : undefined;
  if (direct) return closeOnError(direct, () => scope.admit({ given, real: direct.locate(), access: "read" }));

  // Judging before the error is raised means that no error tells what exists outside.
  const target = scope.target(given, "read");
  const pin = scope.pin(target.real);
  return closeOnError(pin, () => {
    scope.confirm(target, pin.locate());
    if (namesFolder(given) && !pin.stats.isDirectory()) throw ioError("ENOTDIR", "open", given);
  });
}

/** Pins the folder that holds a target, and admits the target where that folder really is. */
export function pinParent(scope: Scope, target: Target, { create = false } = {}): Pin {
  const missing: string[] = [];
  let folder = create ? nearestFolder(scope, dirname(target.real), missing) : scope.pin(dirname(target.real));
  closeOnError(folder, () => {
    if (!folder.stats.isDirectory()) throw ioError("ENOTDIR", "open", target.given);
    let real = folder.locate();
    scope.confirm(target, join(real, ...missing, basename(target.real)));
    for (const name of missing) {
      real = absolute(real, name);
      scope.admitImplied({ given: real, real, access: "write" });
    }
  });
  for (const name of missing) folder = withPin(folder, (parent) => makeFolder(parent, name));
  return folder;
}

/** Creates a folder unless it is there, and pins it. */
export function makeFolder(parent: Pin, name: string): Pin {
  try {
    mkdirSync(absolute(parent.ref, name));
  } catch (error) {
    if (!hasCode(error, "EEXIST")) throw error;
  }
  return enterFolder(parent, name);
}

/** Pins an entry that must be a real folder. */
export function enterFolder(parent: Pin, name: string): Pin {
  const folder = parent.child(name);
  return closeOnError(folder, () => {
    if (folder.stats.isSymbolicLink()) throw refusal("path.changed", name);
    if (!folder.stats.isDirectory()) throw ioError("EEXIST", "mkdir", name);
  });
}

/** Admits a target again, since its folder may have been moved while the event loop ran. */
export function confirmIn(scope: Scope, folder: Pin, target: Target): void {
  scope.confirm(target, absolute(folder.locate(), basename(target.real)));
}

/** Gives the pin back if `check` passes, and closes it if not. */
export function closeOnError(pin: Pin, check: () => void): Pin {
  try {
    check();
    return pin;
  } catch (error) {
    pin.close();
    throw error;
  }
}

function tryPin(scope: Scope, path: string): Pin | undefined {
  try {
    return scope.pin(path);
  } catch {
    return undefined;
  }
}

/** Pins the deepest folder on the way that exists, and adds the names below it to `missing`. */
function nearestFolder(scope: Scope, path: string, missing: string[]): Pin {
  for (let current = path; ; current = dirname(current)) {
    try {
      return scope.pin(current);
    } catch (error) {
      if (!hasCode(error, "ENOENT") || current === dirname(current)) throw error;
      missing.unshift(basename(current));
    }
  }
}
