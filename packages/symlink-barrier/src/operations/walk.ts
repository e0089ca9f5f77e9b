import type { Dir, Dirent } from "node:fs";
import { relative, resolve, sep } from "node:path";
import { isWithin, PolicyError, show } from "@asw/core";
import { absolute, hasCode, realPath } from "@asw/core/files";
import { ioError, refusal, runCallback, withCallersPaths } from "../base/errors.js";
import type { WalkEntry, WalkOptions, WalkWarning } from "../base/types.js";
import { type Pin, typeOf } from "../pins/pin.js";
import { closeOnError, enterFolder, pinForReading } from "../reach/reach.js";
import { namesIn } from "../reach/resolve.js";
import type { Scope } from "../reach/scope.js";
import { isNotUtf8, openFolder, yieldPeriodically } from "../reach/tree.js";

interface Level {
  folder: Pin;
  dir: Dir;
  real: string;
  /** What comes before the names of its entries. */
  prefix: string;
}

/** Each folder is entered from the pinned one above it, and only the folders on the way down are held. */
export async function* walk(scope: Scope, given: string, options: WalkOptions): AsyncGenerator<WalkEntry, void> {
  const descent = new Descent(scope, given, options.followLinks ?? false);
  try {
    for (let step = 1, next = descent.next(); next; step++, next = descent.next()) {
      const pause = yieldPeriodically(step);
      if (pause) await pause;
      const { level, found } = next;
      const entry: WalkEntry = { name: found.name, path: level.prefix + found.name, type: typeOf(found) };
      if (options.skip && (await runCallback(options.skip, entry))) continue;
      try {
        descent.visit(level, entry);
      } catch (error) {
        if (options.onWarning) await runCallback(options.onWarning, warningFor(entry, error));
        continue;
      }
      yield entry;
    }
  } finally {
    descent.close();
  }
}

class Descent {
  readonly #scope: Scope;
  readonly #levels: Level[] = [];
  /** The root that holds the start. No link leads the walk out of it, not even into another root. */
  readonly #bound: string;
  /** Folders entered through a link. Once each, or a few links could multiply the walk without end. */
  readonly #followed: Set<string> | undefined;

  constructor(scope: Scope, given: string, followLinks: boolean) {
    this.#scope = scope;
    this.#followed = followLinks ? new Set() : undefined;
    const start = pinForReading(scope, given);
    let real = "";
    closeOnError(start, () => {
      real = start.locate();
      this.#push(start, real, prefixFor(scope, given, real));
    });
    this.#bound = scope.rootOf(real) ?? real;
  }

  next(): { level: Level; found: Dirent } | undefined {
    for (let level = this.#levels.at(-1); level; level = this.#levels.at(-1)) {
      const found = level.dir.readSync();
      if (found) return { level, found };
      this.#pop();
    }
    return undefined;
  }

  /** Admits an entry and enters it if it is a folder. Throws if it is to be left out. */
  visit(level: Level, entry: WalkEntry): void {
    const real = absolute(level.real, entry.name);
    if (isNotUtf8(level.folder, entry.name)) throw ioError("EILSEQ", "scandir", entry.path);
    if (entry.type === "symlink") {
      this.#visitLink(real, entry);
      return;
    }
    this.#admit(entry, real);
    if (entry.type !== "directory") return;
    const folder = enterFolder(level.folder, entry.name);
    closeOnError(folder, () => this.#enter(folder, real, entry));
  }

  close(): void {
    while (this.#levels.length > 0) this.#pop();
  }

  #visitLink(link: string, entry: WalkEntry): void {
    // By name first, so that the warning does not depend on what exists outside.
    const expected = realPath(link);
    if (isWithin(this.#bound, expected) && !this.#scope.followsLinks) throw refusal("path.symlink", entry.path);
    this.#admit(entry, expected);
    const target = this.#scope.pin(expected);
    let entered = false;
    try {
      const real = target.locate();
      if (real !== expected) this.#admit(entry, real);
      entry.targetType = typeOf(target.stats);
      if (entry.targetType !== "directory") return;
      if (this.#levels.some((level) => isWithin(real, level.real))) throw ioError("ELOOP", "scandir", entry.path);
      if (!this.#followed || this.#followed.has(real)) return;
      this.#followed.add(real);
      this.#enter(target, real, entry);
      entered = true;
    } finally {
      if (!entered) target.close();
    }
  }

  #admit(entry: WalkEntry, real: string): void {
    if (!isWithin(this.#bound, real)) throw refusal("path.outside", entry.path);
    const refused = this.#scope.refusalOf({ given: entry.path, real, access: "read" }, true);
    if (refused) throw new PolicyError(refused);
  }

  #enter(folder: Pin, expected: string, entry: WalkEntry): void {
    const real = folder.locate();
    if (real !== expected) this.#admit(entry, real);
    this.#push(folder, real, `${entry.path}/`);
  }

  #push(folder: Pin, real: string, prefix: string): void {
    this.#levels.push({ folder, real, prefix, dir: openFolder(folder) });
  }

  #pop(): void {
    const level = this.#levels.pop();
    level?.dir.closeSync();
    level?.folder.close();
  }
}

/** Keeps the caller's spelling of the start where that is sound, so "node_modules/x" stays so if it is a link. */
function prefixFor(scope: Scope, given: string, real: string): string {
  const [root] = scope.roots;
  const named = resolve(root, given);
  const start = namesIn(given).includes("..") || !isWithin(root, named) ? real : named;
  const path = (isWithin(root, start) ? relative(root, start) : start).replaceAll(sep, "/");
  return path === "" || path.endsWith("/") ? path : `${path}/`;
}

function warningFor({ path, type }: WalkEntry, error: unknown): WalkWarning {
  if (error instanceof PolicyError) {
    const { decision } = error;
    const kind = decision.rule === "path.outside" ? "outside" : "refused";
    return { path, type, kind, message: decision.reason, decision };
  }
  if (hasCode(error, "ELOOP")) return { path, type, kind: "loop", message: `${show(path)} is a link that loops.` };
  return { path, type, kind: "unreadable", message: (withCallersPaths(error, path) as Error).message };
}
