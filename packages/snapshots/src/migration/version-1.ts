// The format of release 0.1: one store for each root, paths relative to that root, each object a file of its own, and
// git saved as its files. One clock numbered the steps and ordered the looks.

import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { attempt, entryAt } from "@asw/core/files";
import { type Entry, LARGE_BYTES, type Stamp, type State } from "../model/entry.js";
import { Listing } from "../model/listing.js";
import type { Change, Parts } from "../model/records.js";
import type { Gap } from "../model/types.js";
import { namesOf, withFile } from "../store/files.js";
import type { Objects } from "../store/objects.js";
import type { OldStore } from "./sources.js";

type OldStamp = [inode: number, size: number, mtimeMs: number, ctimeMs: number];
type OldEntry = { stamp?: OldStamp } & (
  | { type: "file"; mode: number; size: number; hash: string }
  | { type: "directory"; mode: number; listing: string }
  | { type: "symlink"; target: string }
  | { type: "unsaved"; why: Gap["why"] }
);
type OldParts = [path: string, state: OldEntry | null][];

interface OldOrigin {
  id: number;
  time: number;
  info: unknown;
  undoes?: number[];
}

export interface OldSave extends OldOrigin {
  key: string;
  session?: string;
  background?: boolean;
  tentative?: boolean;
  named: string[];
  before: OldParts;
}

export interface OldStep extends OldOrigin {
  closed: number;
  unfinished?: boolean;
  changes: (Pick<Change, "path" | "from" | "to" | "doubt"> & { before: OldEntry | null; after: OldEntry | null })[];
  unsaved: string[];
  gitObjects: OldParts;
}

/** Reads a store of version 1, and copies the objects that it is asked about into the new store. */
export class Version1 {
  readonly source: OldStore;
  readonly steps: OldStep[] = [];
  readonly open: OldSave[];
  readonly lapsed: OldSave[];
  /** The ids of steps whose record cannot be read, each with its text. */
  readonly damaged = new Map<number, string>();
  readonly #objects: Objects;
  readonly #listings = new Map<string, string>();
  readonly #copied = new Set<string>();

  constructor(source: OldStore, objects: Objects) {
    this.source = source;
    this.#objects = objects;
    const files = namesOf(join(source.folder, "steps")).flatMap((name) => {
      const [, id, closed] = /^(\d+)-(\d+)\.json$/.exec(name) ?? [];
      return id === undefined ? [] : { id: Number(id), closed: Number(closed), name };
    });
    // A crash could leave an unfinished step beside its finished form. The later one counts.
    const latest = new Map(files.sort((a, b) => a.id - b.id || a.closed - b.closed).map(({ id, name }) => [id, name]));
    for (const [id, name] of latest) {
      const text = readFileSync(join(source.folder, "steps", name), "utf8");
      const step = attempt(() => JSON.parse(text) as OldStep);
      if (step && attempt(() => isStep(step))) this.steps.push(step);
      else this.damaged.set(id, text);
    }
    [this.open, this.lapsed] = [this.#saves("open"), this.#saves("lapsed")];
  }

  pathOf(path: string): string {
    return resolve(this.source.root, path);
  }

  parts(parts: OldParts): Parts {
    return parts.map(([path, state]) => [this.pathOf(path), this.state(state)]);
  }

  /** With `isAlone`, what lies under a folder is left out. */
  state(old: OldEntry | null, isAlone = false): State {
    if (old === null || old.type === "symlink") return old;
    if (old.type === "unsaved") return { type: "unsaved", why: old.why, stamp: stampFrom(old.stamp) };
    if (old.type === "file") {
      this.#copy(old.hash);
      return { type: "file", mode: old.mode, size: old.size, hash: old.hash };
    }
    if (isAlone) return { type: "directory", mode: old.mode, listing: "" };
    const listing = this.#listings.get(old.listing) ?? this.#convertListing(old.listing);
    return listing === undefined
      ? { type: "unsaved", why: "unreadable" }
      : { type: "directory", mode: old.mode, listing };
  }

  #convertListing(hash: string): string | undefined {
    const entries = attempt(() => JSON.parse(readFileSync(this.#fileOf(hash), "utf8")) as [string, OldEntry][]);
    if (!Array.isArray(entries)) return undefined;
    const converted = this.#objects.add(
      Listing.encode(entries.map(([name, entry]) => [name, this.state(entry) as Entry])),
    );
    this.#listings.set(hash, converted);
    return converted;
  }

  /** One that is missing or altered stays so, and an undo that needs it says that. */
  #copy(hash: string): void {
    const [file, size] = [this.#fileOf(hash), entryAt(this.#fileOf(hash))?.size];
    if (size === undefined || this.#copied.has(hash)) return;
    this.#copied.add(hash);
    if (size < LARGE_BYTES) this.#objects.addContent(readFileSync(file));
    else withFile(file, "r", (fd) => this.#objects.addLarge({ fd, ref: file }, Number.POSITIVE_INFINITY));
  }

  #saves(shelf: string): OldSave[] {
    return namesOf(join(this.source.folder, shelf)).flatMap((name) => {
      const save = attempt(() => JSON.parse(readFileSync(join(this.source.folder, shelf, name), "utf8")) as OldSave);
      return save && hasOrigin(save) && typeof save.key === "string" && [save.named, save.before].every(Array.isArray)
        ? save
        : [];
    });
  }

  #fileOf(hash: string): string {
    return join(this.source.folder, "objects", hash);
  }
}

function hasOrigin({ id, time }: OldOrigin): boolean {
  return Number.isFinite(id) && Number.isFinite(time);
}

function isStep(step: OldStep): boolean {
  const isWhole = step.changes.every(
    ({ path, before, after }) => path && [before, after].every((side) => side === null || side.type),
  );
  return hasOrigin(step) && isWhole && [step.unsaved, step.gitObjects].every(Array.isArray);
}

function stampFrom(old: OldStamp | undefined): Stamp | undefined {
  return old && { ino: old[0], size: old[1], mtimeMs: old[2], ctimeMs: old[3] };
}
