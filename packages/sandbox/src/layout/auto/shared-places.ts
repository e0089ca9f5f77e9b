import { isWithin } from "@asw/core";
import { realOrSame } from "@asw/core/files";
import { locate, TOOL_CACHES } from "../caches.js";
import { isWithinAny } from "../paths.js";
import type { SandboxRules } from "../types.js";
import { npmFolders } from "./npm-settings.js";

export const TEMP_FOLDERS: readonly string[] = ["/tmp", "/dev/shm"];

/** Whether a real path lies in a temp folder or a tool cache, so that what it holds may come from confined code. */
export function isInSharedPlace(path: string, person: Pick<SandboxRules, "env" | "home" | "tempDir">): boolean {
  const settings = { ...npmFolders(person), ...person.env };
  const places = TOOL_CACHES.flatMap(({ folders }) => folders.split(" "));
  const caches = places.flatMap((place) => locate(place, settings, person.home) ?? []);
  const shared = [...TEMP_FOLDERS, person.tempDir, ...caches].map((folder) => realOrSame(folder));
  // The home folder is closed even where it lies in /tmp.
  const home = realOrSame(person.home);
  return isWithinAny(isWithin(home, path) ? shared.filter((folder) => isWithin(home, folder)) : shared, path);
}
