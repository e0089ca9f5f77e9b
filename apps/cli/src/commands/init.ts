import { resolve } from "node:path";
import {
  CONFIG_NAME,
  findProject,
  loadProject,
  nearestProject,
  readPolicyFile,
  realFolder,
} from "@asw/workspace/projects";
import { Argument, type Command } from "commander";
import { HOST_NAMES } from "../hosts/index.js";
import type { HostSetup } from "../hosts/install/host-setup.js";
import { isInUse, planInstall, planUninstall } from "../hosts/install/plan.js";
import { setupNamed } from "../hosts/setups.js";
import { harmless } from "../output/harmless.js";
import { print, printJson, warn } from "../output/print.js";
import { applyChange, type FileChange } from "../settings/file-change.js";
import { printConfig, setUpPolicy } from "./init-policy.js";
import { type CommonOptions, commonOptions } from "./options.js";
import { assertRunByPerson } from "./person-only.js";
import { saveProject } from "./undo/first-snapshot.js";

interface InitFlags {
  undo?: boolean;
  global?: boolean;
}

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
      `Adds the hook to your own settings for a host, keeping all else in them, and writes and trusts ${CONFIG_NAME} ` +
        "(permissive, unless --preset says otherwise). If the project has that file already and it loosens the policy, " +
        "you are shown how and asked. It is safe to run again.",
    )
    .addArgument(new Argument("<host>", "the agent to guard").choices(HOST_NAMES))
    .option("--undo", "stop guarding this project; its policy stays")
    .option("--global", "guard every folder, and write no policy file")
    .addHelpText("after", EXAMPLES)
    .action(init);
}

async function init(name: string, flags: InitFlags, command: Command): Promise<void> {
  assertRunByPerson("init");
  const options = commonOptions(command);
  if (flags.global && options.root) throw new Error("Expected either --global or --root.");
  const root = flags.global ? undefined : options.root ? realFolder(options.root) : projectHere();
  await (flags.undo ? uninstall : install)(setupNamed(name), root, options);
}

/** A linked worktree is set up through its main checkout. */
function projectHere(): string {
  const nearest = nearestProject(realFolder("."));
  const { root, home } = findProject(nearest, true);
  return root === nearest ? home : nearest;
}

/** Whatever can be refused is looked at before the first write. */
async function install(setup: HostSetup, root: string | undefined, options: CommonOptions): Promise<void> {
  const { host } = setup;
  const policy = options.policy === undefined ? undefined : resolve(options.policy);
  if (policy !== undefined) readPolicyFile(policy);
  const usesConfig = root !== undefined && policy === undefined;
  const { changes } = planInstall(setup, root, usesConfig ? {} : { policy, preset: options.preset });
  const config = usesConfig ? await setUpPolicy(root, options) : undefined;
  changes.forEach(applyChange);
  if (root !== undefined) await saveProject(await loadProject({ root, policy }));

  const settings = setup.file();
  for (const warning of setup.warnings?.({ folder: root ?? ".", root: root ?? ".", file: settings }) ?? [])
    warn(warning);
  const problems = setup.unreadable?.(settings) ?? [];
  if (options.json) {
    printJson({
      host: host.name,
      settings,
      changed: changes.length > 0,
      command: setup.installed()?.command,
      config,
      problems,
    });
    return;
  }
  print(harmless(`${host.title} is ${changes.length > 0 ? "now" : "already"} set up for ${root ?? "every folder"}.`));
  printChanges(changes);
  if (config) printConfig(config, host);
  else if (policy === undefined) print(`A project's ${CONFIG_NAME} counts in full once \`asw trust\` has accepted it.`);
  for (const problem of problems) warn(harmless(problem));
  print(`\nNext: ${setup.nextStep} \`asw doctor\` checks the setup.`);
}

function uninstall(setup: HostSetup, root: string | undefined, { json }: CommonOptions): void {
  const { name, title } = setup.host;
  const { changes, list } = planUninstall(setup, root);
  changes.forEach(applyChange);
  if (json) {
    printJson({ host: name, settings: setup.file(), changed: changes.length > 0 });
    return;
  }
  const state = changes.length > 0 ? "is no longer set up" : "was not set up";
  print(harmless(`${title} ${state} for ${root ?? "every folder"}. Policies and logs stay.`));
  printChanges(changes);
  print("Undo's plain copies of your files stay too, secret ones among them. `asw purge` removes those of a project.");
  if (list.everywhere) print(`It is still guarded in every folder. \`asw init ${name} --global --undo\` ends that.`);
  else if (isInUse(list)) print("The hook stays in your settings, since other projects use it.");
}

function printChanges(changes: FileChange[]): void {
  for (const { file, content } of changes) print(harmless(`  ${content === undefined ? "removed" : "wrote"} ${file}`));
}
