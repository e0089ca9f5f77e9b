import { type Command, Option } from "commander";
import { PRESETS, type ProjectOptions } from "../settings/project-options.js";

export interface CommonOptions extends ProjectOptions {
  json?: boolean;
}

/** Declared on the program, so that they are accepted before and after any subcommand. */
export function addCommonOptions(program: Command): Command {
  return program
    .option("--root <dir>", "the project's folder (default: found from the current folder)")
    .option("--policy <file>", "use this policy file, which needs no `asw trust`")
    .addOption(new Option("--preset <name>", "use this preset in place of the policy's").choices(PRESETS))
    .option("--confine", "confine every command, with an empty home folder and no network")
    .option("--json", "print JSON");
}

export function commonOptions(command: Command): CommonOptions {
  return command.optsWithGlobals<CommonOptions>();
}
