import { Argument, type Command } from "commander";
import { DEFAULT_DEADLINE_MS } from "../hook/arguments.js";
import { HOST_NAMES } from "../hosts/index.js";

/** Only the help: the entry point runs a hook call itself, without commander. */
export function registerHook(program: Command): void {
  program
    .command("hook")
    .summary("judge one tool call for a host")
    .description(
      "Judges and logs the tool call that a host sends as JSON on standard input, and redacts its result afterwards. " +
        "Silent if it has no objection; any failure blocks the call with exit code 2. `asw init` sets this up.",
    )
    .addArgument(new Argument("<host>", "the host whose format to speak").choices(HOST_NAMES))
    .option("--project <dir>", "the project's folder, if the host names none")
    .option("--projects <file>", "guard only projects that have a policy or are in this list, which `asw init` keeps")
    .option("--deadline <ms>", `block the call after this long (default: ${DEFAULT_DEADLINE_MS})`)
    .option("--always-reply", "reply even when there is no objection")
    .action((_host, _options, command: Command) => command.help({ error: true }));
}
