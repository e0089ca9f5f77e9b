import { hash, randomUUID } from "node:crypto";
import { existsSync, mkdirSync, renameSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { attempt, entriesOf, entryAt } from "@asw/core/files";

const KEEP_MS = 7 * 24 * 60 * 60 * 1000;

/** A file that commands may read, in a folder of its own that is named after its content. */
export function scratchFile(scratch: string, name: string, content: string): string {
  const folder = join(scratch, hash("sha256", `${name}\0${content}`).slice(0, 24));
  const file = join(folder, basename(name));
  if (existsSync(file)) utimesSync(folder, new Date(), new Date());
  else {
    const unfinished = join(scratchFolder(scratch, basename(folder)), randomUUID());
    writeFileSync(unfinished, content, { mode: content.startsWith("#!") ? 0o700 : 0o600 });
    renameSync(unfinished, file);
  }
  return file;
}

/** Makes a folder, and removes those that nothing has used for a week. */
export function scratchFolder(scratch: string, name: string): string {
  for (const path of entriesOf(scratch).map((entry) => join(scratch, entry.name))) {
    const isOld = Date.now() - (entryAt(path)?.mtimeMs ?? Date.now()) > KEEP_MS;
    if (isOld) attempt(() => rmSync(path, { recursive: true }));
  }
  const folder = join(scratch, name);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  return folder;
}
