import * as fs from "node:fs";
import { join } from "node:path";
import { groupBy } from "@asw/core";
import { entryAt } from "@asw/core/files";
import { flush, isSealed, namesOf, PRIVATE_FILE, seal, withFile, writeAt } from "./files.js";
import { PackIndex, ROW_BYTES, type Row } from "./pack-index.js";
import type { Packs } from "./packs.js";

const PACK_BYTES = 32 * 1024 ** 2;
const BUFFER_BYTES = 1024 ** 2;
/** A pack is written anew once this share of it is no longer needed. */
const WASTE_SHARE = 1 / 16;
const WRITE = fs.constants.O_WRONLY | fs.constants.O_CREAT;

/** Appends to the packs. Only the lock's holder has one. Others see an object only after `publish`. */
export class PackWriter {
  readonly #packs: Packs;
  readonly #added = new Map<string, Row>();
  /** The size that each file had before it was written to, for `rollBack`. */
  readonly #sizesBefore = new Map<string, number>();
  #buffered: Buffer[] = [];
  #end: { pack: number; written: number; size: number } | undefined;

  constructor(packs: Packs) {
    this.#packs = packs;
  }

  get names(): string[] {
    return namesOf(this.#packs.folder).filter((name) => /^(?:\d+|index)$/.test(name));
  }

  /** An object that has been added since the last `publish`. */
  unpublished(hash: string): Row | undefined {
    const row = this.#added.get(hash);
    if (row) this.#drain();
    return row;
  }

  add(hash: string, bytes: Buffer): void {
    if (this.#added.has(hash)) return;
    let end = this.#end ?? this.#moveTo(this.#lastPack());
    if (end.size >= PACK_BYTES) end = this.#moveTo(end.pack + 1);
    this.#added.set(hash, { hash, pack: end.pack, offset: end.size, length: bytes.length });
    this.#buffered.push(bytes);
    end.size += bytes.length;
    if (end.size - end.written >= BUFFER_BYTES) this.#drain();
  }

  /** Enters the new objects in the index, and gives the files to flush. */
  publish(): string[] {
    if (this.#added.size === 0) return [];
    this.#drain();
    const { indexFile, folder, index } = this.#packs;
    const size = entryAt(indexFile)?.size ?? 0;
    this.#write(indexFile, size - (size % ROW_BYTES), PackIndex.encode([...this.#added.values()]));
    for (const file of this.#sizesBefore.keys()) seal(file);
    index.forget();
    return [...this.#sizesBefore].flatMap(([file, before]) => (before === 0 ? [file, folder] : [file]));
  }

  /** From here on, `rollBack` leaves what has been written. */
  settle(): void {
    this.#added.clear();
    this.#sizesBefore.clear();
    this.#buffered = [];
    this.#end = undefined;
  }

  rollBack(): void {
    // The index was written last, and goes first.
    for (const [file, size] of [...this.#sizesBefore].reverse()) {
      if (size === 0) {
        fs.rmSync(file, { force: true });
      } else {
        fs.truncateSync(file, size);
        seal(file);
      }
    }
    this.#packs.close();
    this.#packs.index.forget();
    this.settle();
  }

  /** Checks the packs that were touched from outside, or by a crash. It drops from the index what is damaged. */
  async repair(expected: readonly string[]): Promise<"sealed" | "intact" | "lost"> {
    const { folder, index } = this.#packs;
    const suspects = new Set(
      [...new Set([...this.names, ...expected])].filter((name) => !isSealed(join(folder, name))),
    );
    // After a power cut, the index may be ahead of the last pack.
    const last = index.last();
    if (last && last.offset + last.length > (entryAt(this.#packs.fileOf(last.pack))?.size ?? 0)) {
      suspects.add(String(last.pack));
    }
    if (suspects.size === 0) return "sealed";
    const isSuspect = ({ pack }: Row): boolean => suspects.has("index") || suspects.has(String(pack));
    const rows = index.all();
    const intact = rows.filter((row) => !isSuspect(row) || this.#packs.verifiedBytesOf(row));
    if (intact.length < rows.length) await this.#replaceIndex(intact);
    return intact.length < rows.length || suspects.has("index") ? "lost" : "intact";
  }

  /** Ends a repair. Until then the damage stays visible, so a crash cannot hide it. */
  sealAll(): void {
    for (const name of this.names) seal(join(this.#packs.folder, name));
  }

  /** Copies come first and removals last, so a crash loses nothing. */
  async keepOnly(needed: ReadonlySet<string>): Promise<void> {
    const packs = this.#packs;
    const rows = new Map(packs.index.all().flatMap((row) => (needed.has(row.hash) ? [[row.hash, row] as const] : [])));
    const byPack = groupBy(rows.values(), ({ pack }) => pack);
    const wasteful = this.#packNumbers().filter((pack) => {
      const used = (byPack.get(pack) ?? []).reduce((total, { length }) => total + length, 0);
      return used < fs.statSync(packs.fileOf(pack)).size * (1 - WASTE_SHARE);
    });
    this.#moveTo(this.#lastPack() + 1);
    for (const row of wasteful.flatMap((pack) => byPack.get(pack) ?? [])) {
      const bytes = packs.bytesOf(row);
      if (bytes) this.add(row.hash, bytes);
    }
    this.#drain();
    const written = [...this.#sizesBefore.keys()];
    for (const file of written) seal(file);
    await flush(written);
    for (const row of this.#added.values()) rows.set(row.hash, row);
    this.settle();
    await this.#replaceIndex([...rows.values()]);
    seal(packs.indexFile);
    packs.close();
    for (const pack of wasteful) fs.rmSync(packs.fileOf(pack));
  }

  async #replaceIndex(rows: readonly Row[]): Promise<void> {
    const { indexFile, folder, index } = this.#packs;
    const draft = `${indexFile}.draft`;
    fs.writeFileSync(draft, PackIndex.encode(rows), { mode: PRIVATE_FILE });
    await flush([draft]);
    fs.renameSync(draft, indexFile);
    await flush([folder]);
    index.forget();
  }

  #moveTo(pack: number): { pack: number; written: number; size: number } {
    this.#drain();
    const size = entryAt(this.#packs.fileOf(pack))?.size ?? 0;
    this.#end = { pack, written: size, size };
    return this.#end;
  }

  #drain(): void {
    if (this.#end === undefined || this.#buffered.length === 0) return;
    this.#write(this.#packs.fileOf(this.#end.pack), this.#end.written, Buffer.concat(this.#buffered));
    this.#end.written = this.#end.size;
    this.#buffered = [];
  }

  #write(file: string, position: number, bytes: Buffer): void {
    withFile(file, WRITE, (fd) => {
      if (!this.#sizesBefore.has(file)) this.#sizesBefore.set(file, position);
      writeAt(fd, position, bytes);
    });
  }

  #packNumbers(): number[] {
    return this.names.map(Number).filter(Number.isInteger);
  }

  #lastPack(): number {
    return Math.max(1, ...this.#packNumbers());
  }
}
