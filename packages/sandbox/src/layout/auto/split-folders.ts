// Under Landlock, a shared folder with a limit somewhere inside is granted entry by entry, and so takes no new ones.
import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { isWithin } from "@asw/core";
import { attempt, entriesOf, entryAt, realOrSame } from "@asw/core/files";
import { locate } from "../caches.js";
import { isWithinAny } from "../paths.js";
import type { SandboxRules } from "../types.js";
import type { View } from "../view.js";

const OWN_CACHE = "asw-confined";

/** The variables that send tools to a subfolder in which they can make what they like. */
export function roomInSplitFolders({ env, home, tempDir }: SandboxRules, view: View): Record<string, string> {
  const limited = [...view.readOnly, ...view.hidden].filter(
    (path) => !isWithinAny(view.writable, path) && entryAt(path),
  );
  const roomIn = (folder: string, name: string): string | undefined =>
    view.shared.includes(folder) && limited.some((path) => isWithin(folder, path))
      ? ownFolder(join(folder, name))
      : undefined;
  const cache = realOrSame(locate("XDG_CACHE_HOME", env, home) ?? home);
  const [TMPDIR, XDG_CACHE_HOME] = [
    roomIn(realOrSame(tempDir), `asw-temp-${process.getuid?.()}`),
    roomIn(cache, OWN_CACHE),
  ];
  if (XDG_CACHE_HOME) linkEntries(cache, XDG_CACHE_HOME);
  return { ...(TMPDIR && { TMPDIR }), ...(XDG_CACHE_HOME && { XDG_CACHE_HOME }) };
}

/** Another user may have put something there first. */
function ownFolder(path: string): string | undefined {
  attempt(() => mkdirSync(path, { mode: 0o700 }));
  const stats = entryAt(path);
  return stats?.isDirectory() && stats.uid === process.getuid?.() ? path : undefined;
}

/** Lets tools find what they have cached already. */
function linkEntries(from: string, to: string): void {
  const present = new Set([OWN_CACHE, ...entriesOf(to).map(({ name }) => name)]);
  for (const { name } of entriesOf(from))
    if (!present.has(name)) attempt(() => symlinkSync(`../${name}`, join(to, name)));
}
