// packs/index has one row for each object: its SHA-256, and then its pack, offset and length as 32-bit little-endian
// numbers. Rows are appended, so the newest objects are at the end.

import { fstatSync, type Stats } from "node:fs";
import { entryAt } from "@asw/core/files";
import { ifThere, readAt, withFile } from "./files.js";

export const ROW_BYTES = 44;
const HASH_BYTES = 32;
const RECENT_ROWS = 256;

export interface Row {
  hash: string;
  pack: number;
  offset: number;
  length: number;
}

/** Most steps touch a few recent objects, so only the end of the index is read until more is needed. */
export class PackIndex {
  readonly #file: string;
  #rows: Buffer = Buffer.alloc(0);
  #version = "";
  #loaded: "nothing" | "recent" | "all" = "nothing";
  /**
   * Rows whose hashes start alike form a chain, newest first, that ends in -1. Every step builds this anew, which with
   * a Map would make it slower as the history grows.
   */
  #newest = new Int32Array(0);
  #older = new Int32Array(0);

  static encode(rows: readonly Row[]): Buffer {
    const bytes = Buffer.alloc(rows.length * ROW_BYTES);
    for (const [position, { hash, pack, offset, length }] of rows.entries()) {
      const at = position * ROW_BYTES;
      bytes.write(hash, at, "hex");
      bytes.writeUInt32LE(pack, at + HASH_BYTES);
      bytes.writeUInt32LE(offset, at + HASH_BYTES + 4);
      bytes.writeUInt32LE(length, at + HASH_BYTES + 8);
    }
    return bytes;
  }

  constructor(file: string) {
    this.#file = file;
  }

  find(hash: string): Row | undefined {
    const recent = this.findIfLoaded(hash);
    if (recent || this.#loaded === "all") return recent;
    this.#load("all");
    return this.findIfLoaded(hash);
  }

  findIfLoaded(hash: string): Row | undefined {
    if (this.#loaded === "nothing") this.#load("recent");
    const start = Number.parseInt(hash.slice(0, 8), 16);
    const first = this.#newest[start % this.#newest.length] ?? -1;
    for (let position = first; position >= 0; position = this.#older[position] ?? -1) {
      const at = position * ROW_BYTES;
      const row = this.#rows.readUInt32BE(at) === start ? this.#rowAt(at) : undefined;
      if (row?.hash === hash) return row;
    }
    return undefined;
  }

  last(): Row | undefined {
    if (this.#loaded === "nothing") this.#load("recent");
    return this.#rows.length > 0 ? this.#rowAt(this.#rows.length - ROW_BYTES) : undefined;
  }

  all(): Row[] {
    this.#load("all");
    return Array.from({ length: this.#rows.length / ROW_BYTES }, (_, position) => this.#rowAt(position * ROW_BYTES));
  }

  /** Whether the file is another, or longer, than when it was read. */
  get isStale(): boolean {
    return versionOf(entryAt(this.#file)) !== this.#version;
  }

  forget(): void {
    this.#loaded = "nothing";
  }

  #load(extent: "recent" | "all"): void {
    this.#version = versionOf(entryAt(this.#file));
    const read = (fd: number): Buffer => {
      // A row that is still being written, or that a crash cut short, does not count.
      const count = Math.floor(fstatSync(fd).size / ROW_BYTES);
      const first = extent === "all" ? 0 : Math.max(0, count - RECENT_ROWS);
      return readAt(fd, first * ROW_BYTES, (count - first) * ROW_BYTES);
    };
    const rows = ifThere(() => withFile(this.#file, "r", read)) ?? Buffer.alloc(0);
    const count = Math.floor(rows.length / ROW_BYTES);
    const [newest, older] = [new Int32Array(count).fill(-1), new Int32Array(count)];
    for (let position = 0; position < count; position++) {
      const chain = rows.readUInt32BE(position * ROW_BYTES) % count;
      older[position] = newest[chain] ?? -1;
      newest[chain] = position;
    }
    [this.#rows, this.#loaded, this.#newest, this.#older] = [rows, extent, newest, older];
  }

  #rowAt(at: number): Row {
    const number = (position: number): number => this.#rows.readUInt32LE(at + HASH_BYTES + position * 4);
    const hash = this.#rows.toString("hex", at, at + HASH_BYTES);
    return { hash, pack: number(0), offset: number(1), length: number(2) };
  }
}

function versionOf(stats: Stats | undefined): string {
  return `${stats?.ino} ${stats?.size} ${stats?.ctimeMs}`;
}
