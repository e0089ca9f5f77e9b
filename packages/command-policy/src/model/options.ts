import type { CheckPath, Preset } from "@asw/core";
import type { ProgramSpec } from "./spec.js";

export type { Effect, EffectKind, Judgement, Preset } from "@asw/core";

/** A shell line, or an argv array that no shell will see. */
export type Command = string | readonly string[];

export type Environment = Readonly<Record<string, string | undefined>>;

export interface CommandPolicyOptions {
  /** The folder that paths must stay in. Default: the current folder. */
  root?: string;
  preset?: Preset;
  /** Commands to vouch for, as their leading words: "terraform plan". */
  allow?: readonly string[];
  ask?: readonly string[];
  deny?: readonly string[];
  /** Commands that run outside confinement, as their leading words. It changes facts of effects, and no verdict. */
  unconfined?: readonly string[];
  /** Tried on the whole line, and on each command in it after expansion. */
  denyPatterns?: readonly (string | RegExp)[];
  /** Descriptions of further programs, by name. */
  programs?: Readonly<Record<string, ProgramSpec>>;
  /** Asked about every path. Only an answer whose rule starts with "path." can widen `root`. */
  checkPath?: CheckPath;
  /** Further folders that may be read. */
  readRoots?: readonly string[];
  /** Further folders that may be read and changed. */
  writeRoots?: readonly string[];
  /** Default: the user's home folder. */
  home?: string;
  /** A temp folder besides `/tmp`. Default: that of this process. */
  tempDir?: string;
  /** Whether the kernel will hold commands to the policy. */
  confined?: boolean;
  /** Whether the workspace started this process, or this process group if the id is negative. */
  isOwnProcess?: (id: number) => boolean;
  /** The path of a secret file under `folder` that a search's globs single out, if there is one. */
  secretAimedAt?: (folder: string, globs: readonly string[]) => string | undefined;
}

export interface EvaluateOptions {
  /** Where the command starts, relative to the root. */
  cwd?: string;
  /** The command's whole environment. Default: `process.env`. */
  env?: Environment;
  /** What the command gets on standard input. Default: it is not known. */
  input?: string | Uint8Array;
}
