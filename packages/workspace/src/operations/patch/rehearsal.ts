import { show } from "@asw/core";
import { absolute, entryAt, realEntry, realPath } from "@asw/core/files";
import type { Root } from "@asw/symlink-barrier";
import { failure } from "../../text/errors.js";
import type { PatchTarget } from "./target.js";

/** Stands for a link that the patch removes or moves, whose content does not matter. */
const LINK = Buffer.alloc(0);

/** Applies a patch in memory, so that one which does not fit fails before any file is touched. */
export class Rehearsal implements PatchTarget {
  readonly #files: Root;
  /** What the patch has made of each real path so far. `undefined` is a file that is gone. */
  readonly #changed = new Map<string, Buffer | undefined>();

  constructor(files: Root) {
    this.#files = files;
  }

  exists(path: string): boolean {
    const real = this.#target(path);
    return this.#changed.has(real) ? this.#changed.get(real) !== undefined : entryAt(real) !== undefined;
  }

  async create(path: string, content: Buffer): Promise<void> {
    this.#changed.set(this.#target(path), content);
  }

  async update(path: string, change: (current: Buffer) => Buffer): Promise<void> {
    const real = this.#target(path);
    this.#changed.set(real, change(await this.#read(path, real)));
  }

  async remove(path: string): Promise<void> {
    await this.#take(path);
  }

  async move(from: string, to: string): Promise<void> {
    // Where letter case is ignored, a file that changes only its case would be in its own way.
    const content = await this.#take(from);
    if (this.exists(to)) throw failure("EEXIST", `The patch moves a file to ${show(to)}, which exists already.`);
    await this.create(to, content);
  }

  async #take(path: string): Promise<Buffer> {
    const entry = this.#entry(path);
    const isLink = !this.#changed.has(entry) && entryAt(entry)?.isSymbolicLink();
    // Reading shows that it is a file, and small enough to be put back.
    const content = isLink ? LINK : await this.#read(path, entry);
    this.#changed.set(entry, undefined);
    return content;
  }

  async #read(path: string, real: string): Promise<Buffer> {
    const content = this.#changed.has(real) ? this.#changed.get(real) : await this.#files.readFile(path);
    if (!content) throw failure("ENOENT", `An earlier part of the patch has removed ${show(path)}.`);
    return content;
  }

  /** Where a write would go: through a link, unless the patch has replaced or removed that. */
  #target(path: string): string {
    const entry = this.#entry(path);
    return this.#changed.has(entry) ? entry : realPath(entry);
  }

  #entry(path: string): string {
    return realEntry(absolute(this.#files.path, path));
  }
}
