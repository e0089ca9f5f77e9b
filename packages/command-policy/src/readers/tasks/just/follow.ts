import { dirname, join, resolve } from "node:path";
import type { Surroundings } from "../surroundings.js";
import { JUSTFILE_NAMES, type Justfile, readJustfile } from "./justfile.js";
import { Module } from "./module.js";
import { JustSyntaxError } from "./tokens.js";

export interface JustCall {
  /** Where just is started. */
  folder: string;
  file?: string;
  workingFolder?: string;
  /** `NAME=value`, and then recipes with their arguments. */
  words: readonly string[];
  /** False where just only evaluates its variables. */
  runsRecipes: boolean;
  isDryRun: boolean;
}

/** Judges what one run of just would start. */
export function followJust(call: JustCall, world: Surroundings): void {
  const count = call.words.findIndex((word) => !/^[A-Za-z_][\w-]*=/.test(word));
  const settings = count < 0 ? call.words : call.words.slice(0, count);
  const overrides = new Map(
    settings.map((word) => [word.slice(0, word.indexOf("=")), word.slice(word.indexOf("=") + 1)]),
  );
  // `just web/build` runs the recipe "build" of the justfile in "web".
  const [first = "", ...others] = call.words.slice(settings.length);
  const nameStart = first.lastIndexOf("/") + 1;
  const name = first.slice(nameStart);
  let words: readonly string[] = name === "" ? others : [name, ...others];
  try {
    for (const justfile of justfilesFor(call, resolve(call.folder, first.slice(0, nameStart)), world)) {
      const folder = resolve(call.folder, call.workingFolder ?? dirname(justfile.path));
      const module = new Module(justfile, world, {
        folder,
        startFolder: call.folder,
        overrides,
        isDryRun: call.isDryRun,
      });
      if (!call.runsRecipes) return;
      if (words[0] !== undefined && module.passesOn(words[0])) continue;
      do words = module.run(words);
      while (words.length > 0);
      return;
    }
  } catch (error) {
    if (!(error instanceof JustSyntaxError)) throw error;
  }
  world.cannotRead();
}

/** The nearest first. */
function* justfilesFor({ file, folder }: JustCall, start: string, world: Surroundings): Generator<Justfile> {
  const folders = [start];
  for (const each of folders) if (dirname(each) !== each) folders.push(dirname(each));
  const paths = file
    ? [resolve(folder, file)]
    : folders.flatMap((each) => JUSTFILE_NAMES.map((name) => join(each, name)));
  for (const path of paths) {
    const justfile = readJustfile(path, world);
    if (justfile) yield justfile;
  }
}
