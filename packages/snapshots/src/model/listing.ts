// A folder's entries, as the store keeps them: a count, one row of fixed size for each entry, and then JSON with the
// names and with the entries that fit no row. A look compares rows where they lie, and so builds no object for a file
// that has not changed.

import type { Entry, Stamp } from "./entry.js";

const HEADER_BYTES = 4;
const ROW_BYTES = 68;
/** Offsets in a row. Numbers are little-endian: the mode has 16 bits, and those after it are doubles. */
const [KIND, HAS_STAMP, MODE, SIZE, INODE, MTIME, CTIME, HASH] = [0, 1, 2, 4, 12, 20, 28, 36] as const;
const [OTHER, FILE, FOLDER] = [0, 1, 2] as const;

export class Listing {
  readonly names: readonly string[];
  readonly #bytes: Buffer;
  readonly #view: DataView;
  readonly #others: Record<number, Entry>;
  #positions: Map<string, number> | undefined;

  static encode(entries: readonly (readonly [name: string, entry: Entry])[]): Buffer {
    const rows = Buffer.alloc(rowAt(entries.length));
    const others: Record<number, Entry> = {};
    rows.writeUInt32LE(entries.length);
    for (const [position, [, entry]] of entries.entries()) {
      if (entry.type !== "file" && entry.type !== "directory") {
        others[position] = entry;
        continue;
      }
      const [row, { stamp }] = [rowAt(position), entry];
      rows[row + KIND] = entry.type === "file" ? FILE : FOLDER;
      rows[row + HAS_STAMP] = stamp ? 1 : 0;
      rows.writeUInt16LE(entry.mode, row + MODE);
      rows.writeDoubleLE(entry.type === "file" ? entry.size : (stamp?.size ?? 0), row + SIZE);
      rows.writeDoubleLE(stamp?.ino ?? 0, row + INODE);
      rows.writeDoubleLE(stamp?.mtimeMs ?? 0, row + MTIME);
      rows.writeDoubleLE(stamp?.ctimeMs ?? 0, row + CTIME);
      rows.write(entry.type === "file" ? entry.hash : entry.listing, row + HASH, "hex");
    }
    return Buffer.concat([rows, Buffer.from(JSON.stringify([entries.map(([name]) => name), others]))]);
  }

  constructor(bytes: Buffer) {
    this.#bytes = bytes;
    this.#view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    [this.names, this.#others] = JSON.parse(bytes.toString("utf8", rowAt(bytes.readUInt32LE())));
  }

  /** -1 if there is no such name. */
  positionOf(name: string): number {
    this.#positions ??= new Map(this.names.map((each, position) => [each, position]));
    return this.#positions.get(name) ?? -1;
  }

  /** Whether the entry is a file that is certainly as it was. */
  holdsFile(position: number, { ino, size, mtimeMs, ctimeMs }: Stamp): boolean {
    const [row, view] = [rowAt(position), this.#view];
    return (
      view.getUint8(row + KIND) === FILE &&
      view.getUint8(row + HAS_STAMP) === 1 &&
      view.getFloat64(row + CTIME, true) === ctimeMs &&
      view.getFloat64(row + MTIME, true) === mtimeMs &&
      view.getFloat64(row + SIZE, true) === size &&
      view.getFloat64(row + INODE, true) === ino
    );
  }

  entryAt(position: number): Entry | undefined {
    if (position < 0) return undefined;
    const [row, view] = [rowAt(position), this.#view];
    const kind = view.getUint8(row + KIND);
    if (kind === OTHER) return this.#others[position];
    const number = (offset: number): number => view.getFloat64(row + offset, true);
    const [mode, size] = [view.getUint16(row + MODE, true), number(SIZE)];
    const hash = this.#bytes.toString("hex", row + HASH, row + ROW_BYTES);
    const stamp = view.getUint8(row + HAS_STAMP)
      ? { ino: number(INODE), size, mtimeMs: number(MTIME), ctimeMs: number(CTIME) }
      : undefined;
    return kind === FILE
      ? { type: "file", mode, size, hash, stamp }
      : { type: "directory", mode, listing: hash, stamp };
  }

  get(name: string): Entry | undefined {
    return this.entryAt(this.positionOf(name));
  }

  entries(): [name: string, entry: Entry][] {
    return this.names.map((name, position) => [name, this.entryAt(position) as Entry]);
  }
}

function rowAt(position: number): number {
  return HEADER_BYTES + position * ROW_BYTES;
}
