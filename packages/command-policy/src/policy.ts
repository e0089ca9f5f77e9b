import { homedir, tmpdir } from "node:os";
import { type CheckPath, isWithin, type Preset } from "@asw/core";
import { absolute, realPath, show, VERDICTS } from "@asw/core/internal";
import { type BuiltInPrograms, Catalog } from "./calls/catalog.js";
import type { EngineSetup } from "./types.js";
import { UserRules } from "./user-rules.js";

/** An engine's options, checked and resolved. All paths are real. */
export interface Policy {
  preset: Preset;
  confined: boolean;
  root: string;
  /** With `root`. */
  writeRoots: readonly string[];
  /** With the write roots. */
  readRoots: readonly string[];
  tempFolders: readonly string[];
  home: string;
  checkPath: CheckPath | undefined;
  isOwnProcess: EngineSetup["isOwnProcess"];
  secretAimedAt: EngineSetup["secretAimedAt"];
  catalog: Catalog;
  userRules: UserRules;
}

export function resolvePolicy(setup: EngineSetup, builtIn: BuiltInPrograms): Policy {
  const { preset = "standard", confined = false, checkPath } = setup;
  if (!Object.hasOwn(VERDICTS.everyday, preset)) {
    throw new TypeError(`preset: expected "strict", "standard" or "permissive", got ${show(String(preset))}`);
  }
  const root = realPath(absolute(process.cwd(), setup.root ?? "."));
  const real = (folder: string): string => realPath(absolute(root, folder));
  const writeRoots = [root, ...(setup.writeRoots ?? []).map(real)];
  const readRoots = [...writeRoots, ...(setup.readRoots ?? []).map(real)];
  // With a root inside it, the temp folder would open up that root's neighbours.
  const tempFolders = [tmpdir(), "/tmp"]
    .map(real)
    .filter((temp) => !readRoots.some((folder) => isWithin(temp, folder)));
  const catalog = new Catalog(builtIn, setup.programs);
  const userRules = new UserRules(setup, catalog);
  return {
    preset,
    confined,
    root,
    writeRoots,
    readRoots,
    tempFolders,
    home: real(homedir()),
    checkPath,
    isOwnProcess: setup.isOwnProcess,
    secretAimedAt: setup.secretAimedAt,
    catalog,
    userRules,
  };
}
