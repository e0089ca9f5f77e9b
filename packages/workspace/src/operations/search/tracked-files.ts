import { isWithin } from "@asw/core";
import { findProgram, runProcess, searchPath } from "@asw/core/processes";
import type { Surroundings } from "../../policy/surroundings.js";

const LIMITS = { timeoutMs: 5_000, maxOutputBytes: 16 * 1024 * 1024 };
/**
 * A repository's settings must not run anything. Listing the index could start a file system monitor, or fetch a
 * missing object through a helper; GIT_ALLOW_PROTOCOL overrides whatever transports the repository permits.
 */
const ARGUMENTS = "--no-pager -c core.fsmonitor= ls-files -z --cached --ignored --exclude-standard".split(" ");
const ENVIRONMENT = { GIT_ALLOW_PROTOCOL: "none", GIT_NO_LAZY_FETCH: "1", GIT_OPTIONAL_LOCKS: "0" };

/**
 * The files under `folder` that git tracks although an ignore rule matches them, relative to it. It is empty outside a
 * repository and without git. A git inside `root` is never used, since an agent could have written it.
 */
export async function trackedIgnoredFiles(folder: string, root: string, around: Surroundings): Promise<string[]> {
  const git = findProgram(
    "git",
    searchPath(around.env).filter((each) => !isWithin(root, each)),
  );
  if (git === undefined) return [];
  // The user's own settings say which repositories of other owners are safe.
  const env = { ...ENVIRONMENT, HOME: around.home };
  const { stdout } = await runProcess({ argv: [git, ...ARGUMENTS], cwd: folder, env, channels: [] }, LIMITS);
  return stdout.split("\0").slice(0, -1);
}
