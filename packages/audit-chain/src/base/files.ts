import fs from "node:fs";
import { dirname } from "node:path";
import { ownTurn } from "@asw/core/locks";
import { AuditError } from "./errors.js";

export const PRIVATE_FILE = 0o600;

export function makePrivateFolder(folder: string): void {
  fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
}

/** Opens a regular file, and takes away any access that others have to it. */
export function openPrivate(file: string, flags: "a+" | "r"): { fd: number; stats: fs.Stats } {
  const fd = fs.openSync(file, flags, PRIVATE_FILE);
  try {
    const stats = fs.fstatSync(fd);
    if (!stats.isFile()) throw new AuditError("AUDIT_INVALID_INPUT", `${file} is not a regular file.`);
    if (stats.mode & 0o077 && stats.uid === process.getuid?.()) fs.fchmodSync(fd, stats.mode & 0o700);
    return { fd, stats };
  } catch (error) {
    fs.closeSync(fd);
    throw error;
  }
}

/** Readers see the old text or the new, never a part. */
export async function writeWhole(file: string, text: string): Promise<void> {
  // Loaded late, since most short-lived writers only append.
  const { default: writeFileAtomic } = await import("write-file-atomic");
  await ownTurn();
  writeFileAtomic.sync(file, text, { mode: PRIVATE_FILE });
}

/** Up to `length` bytes of an open file, or of a named one. A named file that is missing reads as empty. */
export function readAt(file: number | string, offset: number, length: number): Buffer {
  if (typeof file === "string" && !fs.existsSync(file)) return Buffer.alloc(0);
  const fd = typeof file === "string" ? fs.openSync(file, "r") : file;
  try {
    const bytes = Buffer.allocUnsafe(length);
    return bytes.subarray(0, fs.readSync(fd, bytes, 0, length, offset));
  } finally {
    if (fd !== file) fs.closeSync(fd);
  }
}

export function isSameFile(a: fs.Stats | undefined, b: fs.Stats | undefined): boolean {
  return a !== undefined && a.ino === b?.ino && a.dev === b.dev;
}

export function statIfPresent(file: string): fs.Stats | undefined {
  return fs.statSync(file, { throwIfNoEntry: false });
}

/** A new file's name outlasts a power cut only once its folder is flushed. Windows cannot open a folder. */
export function flushFolderOf(file: string): void {
  if (process.platform === "win32") return;
  const fd = fs.openSync(dirname(file), "r");
  try {
    fs.fsyncSync(fd);
  } finally {
    fs.closeSync(fd);
  }
}

export function readIfPresent(file: string): string | undefined {
  return fs.existsSync(file) ? fs.readFileSync(file, "utf8") : undefined;
}
