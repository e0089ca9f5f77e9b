import type { CheckPath, Preset } from "@asw/core";
import type { CommandPolicyOptions } from "./options.js";
import type { Named } from "./program.js";
import type { Rules } from "./rules.js";

/** An engine's options, checked and resolved. All paths are real. */
export interface Policy {
  preset: Preset;
  confined: boolean;
  /** The leading words of each command that runs outside confinement. */
  unconfined: readonly (readonly string[])[];
  root: string;
  /** With `root`. */
  writeRoots: readonly string[];
  /** With the write roots. */
  readRoots: readonly string[];
  tempFolders: readonly string[];
  tempDir: string;
  home: string;
  checkPath: CheckPath | undefined;
  isOwnProcess: CommandPolicyOptions["isOwnProcess"];
  secretAimedAt: CommandPolicyOptions["secretAimedAt"];
  catalog: KnownPrograms;
  userRules: Rules;
}

/** The programs that we know, and those that the user describes. */
export interface KnownPrograms {
  /** The user's description of the program and ours. Both apply, so a description can never hide known harm. */
  find(name: string): Named[];
  /** Whether the user describes the program. */
  isOwn(name: string): boolean;
  /** Whether a script of this name in the workspace is also a program that is described, as `./gradlew` is. */
  isWorkspaceScript(name: string): boolean;
  /** Whether `strict` may run the program. */
  isForStrict(name: string): boolean;
  /** Whether `word` names the program that the tables call `name`. */
  isNameOf(word: string, name: string): boolean;
}
