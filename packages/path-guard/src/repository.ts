import { readFileSync } from "node:fs";
import { join } from "node:path";
import { attempt, entriesOf, entryAt } from "@asw/core/files";

const MAX_POINTER_BYTES = 8192;

/** What removing the `.git` in a folder would lose. Undefined if that is no repository. */
export function repositoryAt(folder: string): "with history" | "without history" | undefined {
  const git = join(folder, ".git");
  const entry = entryAt(git);
  // A worktree or a submodule only points to where its history lies.
  if (entry?.isFile() && entry.size <= MAX_POINTER_BYTES) {
    return attempt(() => readFileSync(git, "utf8"))?.startsWith("gitdir: ") ? "without history" : undefined;
  }
  if (!entry?.isDirectory() || !entryAt(join(git, "HEAD")) || !entryAt(join(git, "objects"))) return undefined;
  const hasObjects = entriesOf(join(git, "objects")).some(
    ({ name }) => entriesOf(join(git, "objects", name)).length > 0,
  );
  return hasObjects ? "with history" : "without history";
}
