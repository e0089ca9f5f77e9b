import { homedir, tmpdir } from "node:os";
import { show, VERDICTS } from "@asw/core";
import { absolute, realPath } from "@asw/core/files";
import { type BuiltInPrograms, Catalog } from "../calls/catalog.js";
import { UserRules } from "../calls/user-rules.js";
import type { CommandPolicyOptions } from "../model/options.js";
import type { Policy } from "../model/policy.js";
import { tempFoldersBeside } from "../paths/temp.js";
import { literalWords } from "../shell/plain.js";

export function resolvePolicy(options: CommandPolicyOptions, builtIn: BuiltInPrograms): Policy {
  const { preset = "standard", confined = false, checkPath, home = homedir(), tempDir = tmpdir() } = options;
  if (!Object.hasOwn(VERDICTS.everyday, preset)) {
    throw new TypeError(`preset: expected "strict", "standard" or "permissive", got ${show(String(preset))}`);
  }
  const root = realPath(absolute(process.cwd(), options.root ?? "."));
  const real = (folder: string): string => realPath(absolute(root, folder));
  const writeRoots = [root, ...(options.writeRoots ?? []).map(real)];
  const readRoots = [...writeRoots, ...(options.readRoots ?? []).map(real)];
  const tempFolders = tempFoldersBeside(readRoots, tempDir);
  const catalog = new Catalog(builtIn, options.programs);
  const userRules = new UserRules(options, catalog);
  return {
    preset,
    confined,
    unconfined: (options.unconfined ?? []).map(wordsOfRule),
    root,
    writeRoots,
    readRoots,
    tempFolders,
    tempDir,
    home: real(home),
    checkPath,
    isOwnProcess: options.isOwnProcess,
    secretAimedAt: options.secretAimedAt,
    catalog,
    userRules,
  };
}

function wordsOfRule(text: string, index: number): string[] {
  const words = literalWords(text);
  if (words?.length) return words;
  throw new TypeError(`unconfined[${index}]: expected the plain words of one command, got ${show(text)}`);
}
