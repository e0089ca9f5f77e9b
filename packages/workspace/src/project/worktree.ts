import { basename, dirname, join, resolve } from "node:path";
import { attempt, readRegularFile, realPath } from "@asw/core/files";

const MAX_POINTER_BYTES = 8192;

/** The main checkout, if `folder` is the top of a linked worktree. Git's two pointers must name each other. */
export function mainCheckoutOf(folder: string): string | undefined {
  const gitFile = join(folder, ".git");
  const privateFolder = pointerIn(gitFile, "gitdir: ");
  if (privateFolder === undefined || basename(dirname(privateFolder)) !== "worktrees") return undefined;
  if (pointerIn(join(privateFolder, "gitdir"), "") !== gitFile) return undefined;
  const repository = dirname(dirname(privateFolder));
  return basename(repository) === ".git" ? dirname(repository) : undefined;
}

function pointerIn(file: string, prefix: string): string | undefined {
  const text = readRegularFile(file, MAX_POINTER_BYTES)?.toString().trim();
  return text?.startsWith(prefix)
    ? attempt(() => realPath(resolve(dirname(file), text.slice(prefix.length))))
    : undefined;
}
