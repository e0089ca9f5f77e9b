import { basename, dirname } from "node:path";
import { attempt } from "@asw/core/files";
import { childOf, parentOf } from "../model/paths.js";
import { isUnreadable, namesIn, statsAt } from "./disk.js";

/** Finds where named paths really lie. It remembers folders, so it serves for one look only. */
export class Locator {
  readonly #root: string;
  readonly #spelled = new Map<string, string>();
  readonly #names = new Map<string, Set<string>>();
  readonly #missing = new Map<string, string | undefined>();

  constructor(root: string) {
    this.#root = root;
  }

  /** The path as its folders list it. A Mac's disk answers to any letter case, and to NFC and NFD alike. */
  spelled(path: string): string {
    const parent = parentOf(path);
    if (parent === undefined || path === this.#root) return path;
    const found = this.#spelled.get(path) ?? this.#spell(this.spelled(parent), basename(path));
    this.#spelled.set(path, found);
    return found;
  }

  /** The highest of a path's ancestors that is not a real folder, if there is one. Nothing can lie at the path then. */
  missingAncestor(path: string): string | undefined {
    const parent = dirname(path);
    if (parent === path || path === this.#root) return undefined;
    if (!this.#missing.has(parent)) {
      this.#missing.set(parent, this.missingAncestor(parent) ?? (mayBeFolder(parent) ? undefined : parent));
    }
    return this.#missing.get(parent);
  }

  #spell(folder: string, name: string): string {
    const inodeOf = (each: string): number | undefined => attempt(() => statsAt(childOf(folder, each)))?.ino;
    const variants = [name.toUpperCase(), name.toLowerCase(), name.normalize("NFC"), name.normalize("NFD")];
    // Listing a folder costs more, and is needed only where another spelling is answered too.
    const mayBeFolded = variants.some((variant) => variant !== name && inodeOf(variant) !== undefined);
    if (!mayBeFolded || inodeOf(name) === undefined) return childOf(folder, name);
    const names = this.#names.get(folder) ?? new Set(attempt(() => namesIn(folder)));
    this.#names.set(folder, names);
    const listed = names.has(name) ? name : [...names].find((each) => folded(each) === folded(name));
    return childOf(folder, listed ?? name);
  }
}

function folded(name: string): string {
  return name.normalize("NFD").toUpperCase().toLowerCase();
}

function mayBeFolder(path: string): boolean {
  try {
    return statsAt(path)?.isDirectory() === true;
  } catch (error) {
    if (isUnreadable(error)) return true;
    throw error;
  }
}
