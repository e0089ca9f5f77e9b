import { join } from "node:path";
import { entriesOf, entryAt } from "@asw/core/files";
import { gitFolderNamedBy } from "@asw/core/git";

/** What removing the `.git` in a folder would lose. Undefined if that is no repository. */
export function historyIn(folder: string): "with history" | "without history" | undefined {
  const git = join(folder, ".git");
  const entry = entryAt(git);
  // A worktree or a submodule only points to where its history lies.
  if (entry?.isFile()) return gitFolderNamedBy(git) === undefined ? undefined : "without history";
  if (!entry?.isDirectory() || !entryAt(join(git, "HEAD")) || !entryAt(join(git, "objects"))) return undefined;
  const hasObjects = entriesOf(join(git, "objects")).some(
    ({ name }) => entriesOf(join(git, "objects", name)).length > 0,
  );
  return hasObjects ? "with history" : "without history";
}
