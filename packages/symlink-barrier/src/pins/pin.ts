import { closeSync, type Dirent, type Stats } from "node:fs";
import type { EntryType } from "../base/types.js";

/** A hold on one file, folder or link, taken without opening its content. */
export interface Pin {
  /** The path to hand to system calls. */
  readonly ref: string;
  readonly stats: Stats;
  /** Its real path at this moment. */
  locate(): string;
  /** Pins an entry of this folder. A link is pinned itself. */
  child(name: string): Pin;
  /** A descriptor for reading the very file that `stats` describes. */
  open(): number;
  close(): void;
}

/** Pins what an absolute path leads to, through any links. */
export type PinPath = (path: string) => Pin;

export function withPin<T>(pin: Pin, use: (pin: Pin) => T): T {
  try {
    return use(pin);
  } finally {
    pin.close();
  }
}

export async function withPinAsync<T>(pin: Pin, use: (pin: Pin) => Promise<T>): Promise<T> {
  try {
    return await use(pin);
  } finally {
    pin.close();
  }
}

export function withDescriptor<T>(fd: number, use: (fd: number) => T): T {
  try {
    return use(fd);
  } finally {
    closeSync(fd);
  }
}

export function isSameFile(first: Stats, second: Stats | undefined): boolean {
  return first.ino === second?.ino && first.dev === second.dev;
}

export function typeOf(entry: Stats | Dirent): EntryType {
  if (entry.isFile()) return "file";
  if (entry.isDirectory()) return "directory";
  return entry.isSymbolicLink() ? "symlink" : "other";
}
