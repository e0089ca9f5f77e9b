import { isWithin } from "@asw/core";
import { realOrSame } from "@asw/core/files";
import { locate, TOOL_CACHES } from "../caches.js";
import { isWithinAny } from "../paths.js";
import type { SandboxRules } from "../types.js";
import { npmFolders } from "./npm-settings.js";

export const TEMP_FOLDERS: readonly string[] = ["/tmp", "/dev/shm"];

/** Returns the test of whether a real path lies in a temp folder or a tool cache, where confined code may have written. */
export function sharedPlacesOf(person: Pick<SandboxRules, "env" | "home" | "tempDir">): (path: string) => boolean {
  const settings = { ...npmFolders(person), ...person.env };
  const places = TOOL_CACHES.flatMap(({ folders }) => folders.split(" "));
  const caches = places.flatMap((place) => locate(place, settings, person.home) ?? []);
  const shared = [...TEMP_FOLDERS, person.tempDir, ...caches].map((folder) => realOrSame(folder));
  // The home folder is closed even where it lies in /tmp.
  const home = realOrSame(person.home);
  const inHome = shared.filter((folder) => isWithin(home, folder));
  return (path) => isWithinAny(isWithin(home, path) ? inHome : shared, path);
}
