import { relative, sep } from "node:path";
import { isWithin } from "@asw/core";
import { decode } from "@asw/core/text";
import type { WalkEntry } from "@asw/symlink-barrier";
import type { FilePermit } from "../files/access.js";
import type { TreeSearch } from "./tree.js";

/** Git too calls a file binary if it has a NUL this early. */
const SNIFFED_LENGTH = 8_000;

export interface TextFile {
  path: string;
  /** Not redacted. */
  text: string;
}

/** The text files that a search finds, or the one file that it names. Binary files are passed over. */
export async function* textFiles(
  search: TreeSearch,
  { files, path, real }: FilePermit,
  isWanted: (entry: WalkEntry) => boolean,
): AsyncGenerator<TextFile> {
  if (!(await files.stat(path)).isDirectory()) {
    const name = isWithin(files.path, real) ? relative(files.path, real).replaceAll(sep, "/") : real;
    yield* ifText(name, await files.readFile(path));
    return;
  }
  for await (const entry of search.entries()) {
    if (!isWanted(entry)) continue;
    if (search.isOver()) return;
    const bytes = await files.readFile(entry.path).catch((error: unknown) => search.warnOf(entry, error));
    if (bytes) yield* ifText(entry.path, bytes);
  }
}

export function byPath(first: { path: string }, second: { path: string }): number {
  return first.path === second.path ? 0 : first.path < second.path ? -1 : 1;
}

function ifText(path: string, bytes: Buffer): TextFile[] {
  const { text } = decode(bytes);
  return text.slice(0, SNIFFED_LENGTH).includes("\0") ? [] : [{ path, text }];
}
