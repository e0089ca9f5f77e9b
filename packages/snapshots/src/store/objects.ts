import { hash as digest } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { attempt } from "@asw/core/files";
import { type FileEntry, LARGE_BYTES } from "../model/entry.js";
import { damagedObject } from "../model/errors.js";
import { Listing } from "../model/listing.js";
import { ifThere, isSealed, withFile } from "./files.js";
import { Packs } from "./packs.js";
import { copyFile, type Digest, digestOf, type OpenFile } from "./stream.js";

const MAX_REMEMBERED_BYTES = 64 * 1024 ** 2;
const NO_DEADLINE = Number.POSITIVE_INFINITY;

/**
 * File contents and folder listings, by their SHA-256, as a reader sees them. A reader holds no lock and writes nothing,
 * so what it adds stays in its memory.
 */
export class Objects {
  readonly packs: Packs;
  readonly largeFolder: string;
  readonly #remembered = new Map<string, Buffer>();
  #rememberedBytes = 0;

  constructor(store: string) {
    this.packs = new Packs(store);
    this.largeFolder = join(store, "objects");
  }

  add(bytes: Buffer): string {
    const hash = digest("sha256", bytes);
    this.#remembered.set(hash, bytes);
    return hash;
  }

  /** As `add`, for a file's content, which a reader can do without. */
  addContent(bytes: Buffer): string {
    this.#rememberedBytes += bytes.length;
    return this.#rememberedBytes > MAX_REMEMBERED_BYTES ? digest("sha256", bytes) : this.add(bytes);
  }

  addLarge(source: OpenFile, deadline: number): Digest {
    return digestOf(source.fd, deadline);
  }

  hasLarge(hash: string): boolean {
    return isSealed(this.largeFileOf(hash));
  }

  /** Throws unless the content is what was saved. */
  read(hash: string): Buffer {
    const bytes = this.readSmall(hash) ?? this.#readLarge(hash);
    if (bytes === undefined) throw damagedObject(hash);
    return bytes;
  }

  readSmall(hash: string): Buffer | undefined {
    const read = (): Buffer | undefined => this.packs.verifiedBytesOf(this.packs.index.find(hash));
    const bytes = this.#remembered.get(hash) ?? read();
    if (bytes || !this.packs.index.isStale) return bytes;
    // A writer may have added or moved it since the index was read.
    this.packs.index.forget();
    this.packs.close();
    return read();
  }

  listing(hash: string): Listing {
    return new Listing(this.read(hash));
  }

  listingIfWhole(hash: string): Listing | undefined {
    return attempt(() => this.listing(hash));
  }

  /** Reads all of the content. */
  isIntact({ hash, size }: Pick<FileEntry, "hash" | "size">): boolean {
    const large = (): Digest => withFile(this.largeFileOf(hash), "r", (fd) => digestOf(fd, NO_DEADLINE));
    return (size >= LARGE_BYTES && ifThere(large)?.hash === hash) || this.readSmall(hash) !== undefined;
  }

  copyTo(hash: string, target: OpenFile): void {
    const ref = this.largeFileOf(hash);
    const copy = (): Digest => withFile(ref, "r", (fd) => copyFile({ fd, ref }, target, NO_DEADLINE));
    if (!existsSync(ref)) writeFileSync(target.fd, this.read(hash));
    else if (copy().hash !== hash) throw damagedObject(hash);
  }

  largeFileOf(hash: string): string {
    return join(this.largeFolder, hash);
  }

  #readLarge(hash: string): Buffer | undefined {
    const bytes = ifThere(() => readFileSync(this.largeFileOf(hash)));
    return bytes && digest("sha256", bytes) === hash ? bytes : undefined;
  }
}
