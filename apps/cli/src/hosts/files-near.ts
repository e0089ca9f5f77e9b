import { join } from "node:path";
import { isFolder, walkTree } from "@asw/core/files";

const MAX_FOLDERS = 2_000;

/** The files under `top`, nearest first, then those behind links. A limit on folders bounds a huge tree or a loop. */
export function filesNear(top: string, skipped: readonly string[] = []): string[] {
  const files: string[] = [];
  const starts = [top];
  let entered = 1;
  for (const start of starts) {
    walkTree(start, ({ relative, entry }) => {
      const path = join(start, relative);
      if (!entry.isDirectory() && !(entry.isSymbolicLink() && isFolder(path))) files.push(path);
      else if (skipped.includes(entry.name) || ++entered > MAX_FOLDERS) return "skip";
      else if (entry.isSymbolicLink()) starts.push(path);
      return undefined;
    });
  }
  return files;
}
