import { dirname } from "node:path";
import { type Access, type Decision, isWithin, show } from "@asw/core";
import { entryAt, realEntry } from "@asw/core/files";

/** For `symlinks: "deny"`. A link above the roots is only another name for them, and a link itself may be removed. */
export function symlinkObjection(
  given: string,
  named: string,
  access: Access,
  roots: readonly string[],
): Decision | undefined {
  const first = access === "delete" && !named.endsWith("/") ? dirname(named) : named.replace(/(?<=.)\/+$/, "");
  for (let path = first; path !== dirname(path); path = dirname(path)) {
    if (!entryAt(path)?.isSymbolicLink() || !roots.some((root) => isWithin(root, realEntry(path)))) continue;
    const reason = `${show(given)} goes through a symbolic link, and paths.symlinks is "deny".`;
    return { verdict: "deny", rule: "path.symlink", reason, hint: "Use the real path." };
  }
  return undefined;
}

/** For `hardLinks: "deny"`: the file's other name could be anywhere. */
export function hardLinkObjection(given: string, real: string, access: Access): Decision | undefined {
  const entry = access === "delete" ? undefined : entryAt(real);
  if (!entry?.isFile() || entry.nlink === 1) return undefined;
  const reason = `${show(given)} has more than one hard link, and paths.hardLinks is "deny".`;
  return { verdict: "deny", rule: "path.hardlink", reason, hint: "Use a file that has one name." };
}
