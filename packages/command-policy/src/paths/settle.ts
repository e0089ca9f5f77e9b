import { type Access, type Decision, isWithin, type Preset, VERDICTS } from "@asw/core";
import { entryAt, realOrSame } from "@asw/core/files";
import { isInstalledSoftware } from "./installed.js";
import { isTemp, TEMP, tempFoldersBeside } from "./temp.js";

interface Surroundings {
  preset: Preset;
  writeRoots: readonly string[];
  readRoots?: readonly string[];
  home: string;
  tempDir: string;
  /** The real paths of the temp folders, if they are at hand. `home` is then real too. */
  tempFolders?: readonly string[];
}

const INSTALLED: Decision = { verdict: "allow", rule: "path.installed", reason: "Installed software may be read." };

/** Turns the guards' answer about a real path into the preset's verdict, for file tools and commands alike. */
export function settlePath(
  answer: Decision,
  { path, access }: { path: string; access: Access },
  { preset, writeRoots, readRoots = writeRoots, home, tempDir, tempFolders }: Surroundings,
): Decision {
  if (answer.rule === "path.outside") {
    if (access === "read" && VERDICTS.localUse[preset] === "allow") {
      const realHome = tempFolders ? home : realOrSame(home);
      if (isInstalledSoftware(path, realHome)) return INSTALLED;
      if (isTemp({ tempFolders: tempFolders ?? tempFoldersBeside(readRoots, tempDir), home: realHome }, path, access))
        return TEMP;
    }
    const verdict = VERDICTS[access === "read" ? "outsideRead" : "outsideWriteOrSudo"][preset];
    return verdict === "allow" ? { verdict, rule: answer.rule, reason: answer.reason } : { ...answer, verdict };
  }
  const createsSecret =
    answer.rule === "secret.file" &&
    access === "write" &&
    VERDICTS.secretHandling[preset] === "allow" &&
    writeRoots.some((root) => isWithin(root, path)) &&
    entryAt(path) === undefined;
  return createsSecret
    ? { verdict: "allow", rule: "secret.create", reason: "A new secret file may be created." }
    : answer;
}
