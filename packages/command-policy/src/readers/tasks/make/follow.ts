import { resolve } from "node:path";
import type { Surroundings } from "../surroundings.js";
import { parseAssignment } from "./assignment.js";
import { Build, type BuildOptions } from "./build.js";
import { Makefile } from "./makefile.js";
import { namesIn } from "./rules.js";

const DEFAULT_NAMES = ["GNUmakefile", "makefile", "Makefile"];

export interface MakeCall extends BuildOptions {
  /** Goals and `NAME=value`. */
  operands: readonly string[];
  files: readonly string[];
  includeFolders: readonly string[];
  /** The texts given to `--eval`. */
  evaluated: readonly string[];
}

/** Judges what one run of GNU make would start. */
export function followMake(call: MakeCall, world: Surroundings): void {
  const makefile = new Makefile(world, call.folder, call.includeFolders);
  const { expander, globals, rules } = makefile;
  const outer = optionsOfOuterMake(world);
  const settings = [...outer.settings, ...call.operands.filter((word) => parseAssignment(word))];
  const goals = namesIn(call.operands.filter((word) => !parseAssignment(word)).join(" "));
  const isDryRun = call.isDryRun || outer.isDryRun;
  const passedOn = [isDryRun ? "n" : "", "--", ...settings.map((each) => each.replace(/[\\\s]/g, "\\$&"))].join(" ");
  makefile.set("MAKEFLAGS", passedOn);
  globals.exports.set("MAKEFLAGS", true);
  makefile.set("MAKECMDGOALS", goals.join(" "));
  for (const assignment of settings.flatMap((word) => parseAssignment(word) ?? []))
    expander.assign(assignment, globals, globals, "command line");

  for (const text of call.evaluated) makefile.evaluate(text, globals);
  for (const name of namesIn(world.variable("MAKEFILES") ?? "")) makefile.include(name, true);
  const isThere = (name: string): boolean => world.read(resolve(call.folder, name)) !== undefined;
  for (const name of call.files.length > 0 ? call.files : [DEFAULT_NAMES.find(isThere) ?? "Makefile"])
    makefile.include(name, false);
  // These send make to files and targets that are not followed.
  if (["VPATH", ".EXTRA_PREREQS"].some((name) => globals.get(name)?.value || world.variable(name))) world.cannotRead();

  const build = new Build(makefile, world, { ...call, isDryRun });
  for (const name of [...makefile.files]) build.remakeOwnFile(name);
  const defaultGoal = expander.valueOf(".DEFAULT_GOAL", globals).trim() || rules.first;
  for (const goal of goals.length > 0 ? goals : namesIn(defaultGoal ?? "")) build.update(goal, globals);
}

/** Make hands its one-letter flags and its variables to a make that it starts through MAKEFLAGS. */
function optionsOfOuterMake(world: Surroundings): { settings: string[]; isDryRun: boolean } {
  const text = world.variable("MAKEFLAGS") ?? "";
  const words = (text.match(/(?:\\.|\S)+/gs) ?? []).map((word) => word.replace(/\\(.)/gs, "$1"));
  return {
    settings: words.filter((word) => !word.startsWith("-") && parseAssignment(word)),
    isDryRun: /^n --/.test(text),
  };
}
