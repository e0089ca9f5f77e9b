import { dirname, join } from "node:path";
import { attempt, entryAt, isFolder, readRegularFile } from "../files/disk.js";
import { absolute, realPath } from "../files/real-path.js";

const MAX_POINTER_BYTES = 8192;

/** Its two git folders are real paths. Whoever can write `.git` chooses them, so check before you grant access to them. */
export interface Repository {
  /** The folder that holds `.git`. */
  top: string;
  /** This checkout's own `HEAD` and index. */
  gitFolder: string;
  /** The refs, objects, hooks and configuration, which all worktrees share. */
  commonFolder: string;
  /** Whether `.git` is a file that names the git folder, as in a linked worktree or a submodule. */
  isPointer: boolean;
  /** Whether this is a linked worktree that the repository's own record confirms. */
  isLinkedWorktree: boolean;
}

/** The repository around `folder`, which is the one of the nearest `.git`. */
export function findRepository(folder: string): Repository | undefined {
  let top = folder;
  for (; !entryAt(join(top, ".git")); top = dirname(top)) if (top === dirname(top)) return undefined;
  return repositoryAt(top);
}

/** The repository whose `.git` lies in `top` itself, as a folder, a link or a pointer file. */
export function repositoryAt(top: string): Repository | undefined {
  const dotGit = join(top, ".git");
  const isPointer = !isFolder(dotGit);
  const gitFolder = isPointer ? gitFolderNamedBy(dotGit) : attempt(() => realPath(dotGit));
  if (gitFolder === undefined) return undefined;
  const commonFolder = followPointer(join(gitFolder, "commondir")) ?? gitFolder;
  if (!entryAt(join(commonFolder, "HEAD"))) return undefined;
  const isLinkedWorktree =
    dirname(gitFolder) === join(commonFolder, "worktrees") && worktreeOf(gitFolder) === attempt(() => realPath(top));
  return { top, gitFolder, commonFolder, isPointer, isLinkedWorktree };
}

/** Where a `.git` file sends git, whether or not a repository lies there. */
export function gitFolderNamedBy(gitFile: string): string | undefined {
  return followPointer(gitFile, "gitdir: ");
}

/** The checkout that a repository's record, `worktrees/NAME`, belongs to. */
export function worktreeOf(record: string): string | undefined {
  const gitFile = readPointer(join(record, "gitdir"), "");
  return gitFile && attempt(() => realPath(dirname(gitFile)));
}

function followPointer(file: string, prefix = ""): string | undefined {
  const named = readPointer(file, prefix);
  return named && attempt(() => realPath(named));
}

/** Leaves ".." unfolded, because git follows a link before it goes up. */
function readPointer(file: string, prefix: string): string | undefined {
  const text = readRegularFile(file, MAX_POINTER_BYTES)?.toString().trimEnd();
  return text?.startsWith(prefix) && text !== prefix ? absolute(dirname(file), text.slice(prefix.length)) : undefined;
}
