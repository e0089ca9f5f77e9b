import { hash as digest } from "node:crypto";
import { closeSync, fstatSync, openSync } from "node:fs";
import { join } from "node:path";
import { ifThere, readAt } from "./files.js";
import { PackIndex, type Row } from "./pack-index.js";

/**
 * Small objects lie end to end in a few numbered files. A look can then flush them, and see that they are intact, with
 * a handful of system calls, however many there are.
 */
export class Packs {
  readonly folder: string;
  readonly indexFile: string;
  readonly index: PackIndex;
  readonly #open = new Map<number, { fd: number; size: number }>();

  constructor(store: string) {
    this.folder = join(store, "packs");
    this.indexFile = join(this.folder, "index");
    this.index = new PackIndex(this.indexFile);
  }

  fileOf(pack: number): string {
    return join(this.folder, String(pack));
  }

  /** Not checked against its hash. */
  bytesOf({ pack, offset, length }: Row): Buffer | undefined {
    let file = this.#open.get(pack);
    if (file === undefined) {
      const fd = ifThere(() => openSync(this.fileOf(pack), "r"));
      if (fd === undefined) return undefined;
      file = { fd, size: 0 };
      this.#open.set(pack, file);
    }
    if (offset + length > file.size) file.size = fstatSync(file.fd).size;
    return offset + length > file.size ? undefined : readAt(file.fd, offset, length);
  }

  verifiedBytesOf(row: Row | undefined): Buffer | undefined {
    const bytes = row && this.bytesOf(row);
    return bytes && digest("sha256", bytes) === row?.hash ? bytes : undefined;
  }

  /** Files are opened again when they are next needed. */
  close(): void {
    for (const { fd } of this.#open.values()) closeSync(fd);
    this.#open.clear();
  }
}
