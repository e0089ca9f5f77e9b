import { join } from "node:path";
import { entriesOf, isFolder } from "@asw/core/files";

const MAX_FOLDERS = 2_000;

/** The files under `top`, nearest first. Only so many folders are entered, so that a huge tree costs no more. */
export function filesNear(top: string, skipped: readonly string[] = []): string[] {
  const files: string[] = [];
  const folders = [top];
  for (const folder of folders) {
    for (const entry of entriesOf(folder)) {
      const path = join(folder, entry.name);
      if (!entry.isDirectory() && !(entry.isSymbolicLink() && isFolder(path))) files.push(path);
      else if (folders.length < MAX_FOLDERS && !skipped.includes(entry.name)) folders.push(path);
    }
  }
  return files;
}
