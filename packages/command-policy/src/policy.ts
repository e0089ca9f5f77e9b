import { homedir } from "node:os";
import { type CheckPath, type Preset, show, VERDICTS } from "@asw/core";
import { absolute, realPath } from "@asw/core/files";
import { type BuiltInPrograms, Catalog } from "./calls/catalog.js";
import { tempFoldersBeside } from "./paths/temp.js";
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
  const tempFolders = tempFoldersBeside(readRoots);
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
