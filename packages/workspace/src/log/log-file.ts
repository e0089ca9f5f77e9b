import { hash } from "node:crypto";
import { basename, join } from "node:path";
import { absolute, realPath, stateFolder } from "@asw/core/files";

/** The log of a root, unless another is named. Later releases must find it, so the scheme never changes. */
export function defaultLogFile(root: string, stateDir: string = stateFolder()): string {
  const real = realPath(absolute(process.cwd(), root));
  const label = basename(real)
    .replace(/[^\w-]+/g, "_")
    .slice(0, 40);
  return join(stateDir, "logs", `${label}-${hash("sha256", real).slice(0, 16)}.jsonl`);
}

/** The size at which a root's own log is rotated: about 70,000 events, which can be signed in under a second. */
export const ROTATE_AT_BYTES = 32 * 1024 * 1024;
