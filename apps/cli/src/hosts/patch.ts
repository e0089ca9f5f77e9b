import { accessesOf, parsePatch } from "@asw/workspace/hosts";
import type { Action } from "./host.js";
import { quotedPlaceholders } from "./shared.js";

/** The changes that an `apply_patch` text makes. Whether it is well formed is for the host to say. */
export function patchActions(patch: string): Action[] {
  const { files } = parsePatch(patch, { cautious: true });
  if (files.length === 0)
    throw new Error('Expected a patch with an "*** Add File:", "Update File:" or "Delete File:" line.');
  return files.flatMap((file) => {
    const lines = file.hunks.flatMap((hunk) => hunk.lines);
    // After a move the new lines count for both names: they replace what the old file held.
    const content = lines.map(({ mark, text }) => (mark === "+" ? text : quotedPlaceholders(text))).join("\n");
    return accessesOf(file).map(({ kind, path }) => (kind === "write" ? { kind, path, content } : { kind, path }));
  });
}
