import { hash as digest } from "node:crypto";
import * as fs from "node:fs";
import { attempt, entryAt } from "@asw/core/files";
import { Listing } from "../model/listing.js";
import { bytesOnDisk, namesOf, seal, withFile } from "./files.js";
import { Objects } from "./objects.js";
import { ROW_BYTES, type Row } from "./pack-index.js";
import { PackWriter } from "./pack-writer.js";
import { copyFile, type Digest, type OpenFile } from "./stream.js";

/** Below this, storing something twice costs less than reading the whole index to find out. Pruning drops the twin. */
const SEARCH_FROM_BYTES = 256 * 1024;

/** The objects, for the holder of the lock. Nothing refers to a new one before `publish`. */
export class ObjectWriter extends Objects {
  readonly packWriter = new PackWriter(this.packs);
  /** How much has been written since the last `settle`. */
  addedBytes = 0;
  #written: string[] = [];
  #created: string[] = [];

  override add(bytes: Buffer): string {
    const [hash, { index }] = [digest("sha256", bytes), this.packs];
    const isWorthASearch = this.addedBytes + bytes.length >= SEARCH_FROM_BYTES;
    if (isWorthASearch ? index.find(hash) : index.findIfLoaded(hash)) return hash;
    this.packWriter.add(hash, bytes);
    this.addedBytes += bytes.length + ROW_BYTES;
    return hash;
  }

  override addContent(bytes: Buffer): string {
    return this.add(bytes);
  }

  /** The copy is what is hashed, since the source may change meanwhile. */
  override addLarge(source: OpenFile, deadline: number): Digest {
    const draft = this.largeFileOf("draft");
    try {
      const refOf = (fd: number): string => (process.platform === "linux" ? `/proc/self/fd/${fd}` : draft);
      const copy = withFile(draft, "w", (fd) => copyFile(source, { fd, ref: refOf(fd) }, deadline));
      if (this.hasLarge(copy.hash)) return copy;
      const file = this.largeFileOf(copy.hash);
      if (!entryAt(file)) this.#created.push(file);
      this.#written.push(file);
      this.addedBytes += bytesOnDisk(entryAt(draft));
      fs.renameSync(draft, file);
      seal(file);
      return copy;
    } finally {
      fs.rmSync(draft, { force: true });
    }
  }

  override readSmall(hash: string): Buffer | undefined {
    return this.packs.verifiedBytesOf(this.#rowOf(hash));
  }

  /** The packs' seals were checked when the lock was taken, so a look need not hash each listing. */
  override listingIfWhole(hash: string): Listing | undefined {
    const row = this.#rowOf(hash);
    const bytes = row && this.packs.bytesOf(row);
    return bytes && attempt(() => new Listing(bytes));
  }

  /** Gives the files to flush. */
  publish(): string[] {
    return [...this.packWriter.publish(), ...this.#written.flatMap((file) => [file, this.largeFolder])];
  }

  /** From here on, `rollBack` leaves what has been written. */
  settle(): void {
    this.packWriter.settle();
    [this.#written, this.#created, this.addedBytes] = [[], [], 0];
  }

  rollBack(): void {
    for (const file of this.#created) fs.rmSync(file, { force: true });
    this.packWriter.rollBack();
    this.settle();
  }

  async keepOnly(needed: ReadonlySet<string>): Promise<void> {
    for (const name of namesOf(this.largeFolder)) if (!needed.has(name)) fs.rmSync(this.largeFileOf(name));
    await this.packWriter.keepOnly(needed);
  }

  #rowOf(hash: string): Row | undefined {
    return this.packWriter.unpublished(hash) ?? this.packs.index.find(hash);
  }
}
