import { resolve } from "node:path";
import { type Access, type Decision, isWithin } from "@asw/core";
import { realOrSame } from "@asw/core/files";
export const TEMP: Decision = { verdict: "allow", rule: "path.temp", reason: "The path is in the temp folder." };

/** The real paths of the temp folders. With a root inside it, a temp folder would open up that root's neighbours. */
export function tempFoldersBeside(roots: readonly string[], tempDir: string): string[] {
  return [tempDir, "/tmp"]
    .map((folder) => realOrSame(resolve(folder)))
    .filter((temp) => !roots.some((root) => isWithin(temp, root)));
}

export function isTemp(
  { tempFolders, home }: { tempFolders: readonly string[]; home: string },
  real: string,
  access: Access,
): boolean {
  return tempFolders.some((temp) => {
    if (!isWithin(temp, real) || (real === temp && access === "delete")) return false;
    // A home folder that lies in the temp folder, as on some CI machines, is still the home folder.
    return temp === home || !isWithin(temp, home) || !isWithin(home, real);
  });
}
