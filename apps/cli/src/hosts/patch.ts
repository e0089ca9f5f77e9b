import type { Action } from "./host.js";
import { quotedPlaceholders } from "./shared.js";

const HEADER = /^\*\*\* (Add File|Update File|Delete File|Move to):(.*)$/s;

/** The changes that an `apply_patch` text makes. As in Codex's own parser, a header counts however it is indented. */
export function patchActions(patch: string): Action[] {
  const changes: { kind: "write" | "delete"; path: string; added: string[] }[] = [];
  for (const line of patch.split("\n")) {
    const [, verb, rest = ""] = HEADER.exec(trim(line)) ?? [];
    const last = changes.at(-1);
    const path = trim(rest);
    if (verb === undefined) {
      last?.added.push(line.startsWith("+") ? line.slice(1) : quotedPlaceholders(line));
    } else if (path === "") {
      throw new Error(`Expected a path after "*** ${verb}:" in the patch.`);
    } else if (verb === "Move to" && last) {
      // The new lines count for both names: they replace what the old file held.
      changes.push({ ...last, kind: "delete" }, { ...last, path });
    } else {
      changes.push({ kind: verb === "Delete File" ? "delete" : "write", path, added: [] });
    }
  }
  if (changes.length === 0)
    throw new Error('Expected a patch with an "*** Add File:", "Update File:" or "Delete File:" line.');
  return changes.map(({ kind, path, added }) =>
    kind === "write" ? { kind, path, content: added.join("\n") } : { kind, path },
  );
}

/** Rust also counts U+0085 as white space. */
function trim(text: string): string {
  const spaced = text.replaceAll("\x85", " ");
  return text.slice(spaced.length - spaced.trimStart().length, spaced.trimEnd().length);
}
