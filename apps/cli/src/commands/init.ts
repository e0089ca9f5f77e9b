import { resolve } from "node:path";
import { Argument, type Command, Option } from "commander";
import type { Host } from "../hook/hosts/host.js";
import { HOST_NAMES, hostNamed } from "../hook/hosts/index.js";
import { type CommonOptions, commonOptions } from "../options.js";
import { harmless } from "../output/harmless.js";
import { print, printJson } from "../output/print.js";
import { type Config, setUpConfig } from "../project/config.js";
import { readPolicyFile } from "../project/policy-file.js";
import { CONFIG_NAME, nearestProject, realFolder } from "../project/root.js";
import { hookCommand } from "../settings/hook-command.js";
import { addHook, removeHook } from "../settings/hook-entries.js";
import { editedJson } from "../settings/json-file.js";
import { settingsFile } from "../settings/location.js";
import { writeAtomically } from "../write-atomically.js";
import { assertRunByPerson } from "./person-only.js";
import { printPolicy } from "./trust.js";

interface InitFlags {
  undo?: boolean;
  global?: boolean;
}

const CONFIG_VERBS = { created: "Wrote and trusted", updated: "Updated and trusted", kept: "Kept and trusted" };

const EXAMPLES = `
Examples:
  asw init claude
  asw init codex --preset standard
  asw init claude --undo`;

export function registerInit(program: Command): void {
  program
    .command("init")
    .summary("guard a host in this project")
    .description(
      `Adds the hook to a host's settings, keeping all else in them, and writes and trusts ${CONFIG_NAME} ` +
        "(permissive, unless --preset says otherwise). It is safe to run again.",
    )
    .addArgument(new Argument("<host>", "the agent to guard").choices(HOST_NAMES))
    .option("--undo", "take the hook out again; the policy stays")
    .option("--global", "use your own settings, for every project, and write no policy file")
    .addOption(new Option("--no-resident", "does nothing").hideHelp())
    .addHelpText("after", EXAMPLES)
    .action(init);
}

function init(name: string, flags: InitFlags, command: Command): void {
  assertRunByPerson("init");
  const host = hostNamed(name);
  const options = commonOptions(command);
  if (flags.global && options.root) throw new Error("Expected either --global or --root.");
  const start = realFolder(options.root ?? ".");
  const root = flags.global ? undefined : options.root ? start : nearestProject(start);
  if (flags.undo) uninstall(host, settingsFile(host, root), options);
  else install(host, root, options);
}

/** Whatever can be refused is looked at before the first write. */
function install(host: Host, root: string | undefined, options: CommonOptions): void {
  const settings = settingsFile(host, root);
  const usesConfig = root !== undefined && options.policy === undefined;
  if (options.policy !== undefined) readPolicyFile(options.policy);
  const command = hookCommand(host, [
    ...(root === undefined ? [] : ["--project", root]),
    ...(options.policy === undefined ? [] : ["--policy", resolve(options.policy)]),
    ...(options.preset && !usesConfig ? ["--preset", options.preset] : []),
  ]);
  const edited = editedJson(settings, (text) => addHook(text, host, command));
  const config = usesConfig ? setUpConfig(root, options) : undefined;
  if (edited !== undefined) writeAtomically(settings, edited, "usual");

  const changed = edited !== undefined;
  if (options.json) {
    printJson({ host: host.name, settings, changed, command, config });
    return;
  }
  print(harmless(`${changed ? "Added the hook to" : "The hook is already in"} ${settings}.`));
  if (config) printConfig(config, host);
  else if (options.policy === undefined) print(`A project's ${CONFIG_NAME} counts once \`asw trust\` has accepted it.`);
  print(`\nNext: ${host.settings.nextStep} \`asw doctor\` shows what is active.`);
}

function uninstall(host: Host, settings: string, { json }: CommonOptions): void {
  const edited = editedJson(settings, (text) => removeHook(text, host));
  if (edited !== undefined) writeAtomically(settings, edited, "usual");
  const changed = edited !== undefined;
  if (json) printJson({ host: host.name, settings, changed });
  else
    print(
      harmless(
        changed ? `Took the hook out of ${settings}. The policy and the log stay.` : `The hook is not in ${settings}.`,
      ),
    );
}

function printConfig({ file, state, policy }: Config, host: Host): void {
  printPolicy(`${CONFIG_VERBS[state]} ${file}`, policy);
  if (policy.preset !== "permissive") return;
  print(`
The permissive preset denies secret files, protected paths and known harm, and stops irreversible commands and
changes outside the project. It leaves these to ${host.title}'s own prompts: unknown programs, inline code,
the network, installing packages, and reading outside the project.
If you run ${host.title} with its prompts off, use \`asw init ${host.name} --preset standard\`.`);
}
