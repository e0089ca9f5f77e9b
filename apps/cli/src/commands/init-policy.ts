// The part of `asw init` that settles the project's policy file.
import { join } from "node:path";
import { statOf } from "@asw/core/files";
import type { Policy } from "@asw/workspace";
import { CONFIG_NAME, type PolicyChange } from "@asw/workspace/projects";
import type { Host } from "../hosts/host.js";
import { harmless, harmlessLines } from "../output/harmless.js";
import { formatChange } from "../output/policy.js";
import { print } from "../output/print.js";
import { type Draft, draftConfig, saveConfig, withSetting } from "../settings/project-config.js";
import { confirm, hasTerminal } from "./ask.js";
import type { CommonOptions } from "./options.js";

export interface Config extends Pick<Draft, "file" | "state" | "policy"> {
  trusted: boolean;
  /** Why it is not trusted: the changes that may loosen the policy, and that nobody has agreed to. */
  waiting: PolicyChange[];
  /** The project's files of variables, if nobody has said yet whether its programs may read them. */
  hiddenEnvFiles: string[];
}

/** What a program loads on a developer's machine. The files of production and staging are never offered. */
const ENV_FILES = [".env", ".env.local", ".env.development", ".env.development.local", ".env.test", ".env.test.local"];
const VERBS = { created: "Wrote", updated: "Updated", kept: "Kept" };

/** Writes or keeps the project's policy file. What it loosens is accepted only if the person sees it and agrees. */
export async function setUpPolicy(root: string, options: CommonOptions): Promise<Config> {
  const canAsk = hasTerminal() && !options.json;
  let draft = draftConfig(root, options);
  const trusted = draft.toReview.length === 0 || (canAsk && (await confirm(trustQuestion(draft))));
  const envFiles = undecidedEnvFiles(root, draft.policy);
  const asksAboutEnv = canAsk && trusted && envFiles.length > 0;
  // An empty list records a no, so that the question is not put again.
  if (asksAboutEnv)
    draft = withSetting(draft, ["secrets", "passFiles"], (await confirm(envQuestion(envFiles))) ? envFiles : []);
  saveConfig(draft, trusted);
  const { file, state, policy, toReview } = draft;
  return {
    file,
    state,
    policy,
    trusted,
    waiting: trusted ? [] : toReview,
    hiddenEnvFiles: asksAboutEnv ? [] : envFiles,
  };
}

export function printConfig({ file, state, policy, trusted, waiting, hiddenEnvFiles }: Config, host: Host): void {
  if (!trusted) {
    print(`\n${VERBS[state]} ${harmless(file)}, but did not trust it, because these changes may loosen the policy:`);
    print(listed(waiting));
    print("Only its restrictions count until you review it and run `asw trust`.");
    return;
  }
  print(`\n${VERBS[state]} and trusted ${harmless(file)}:`);
  print(`  ${harmlessLines(JSON.stringify({ ...policy, $schema: undefined }, null, 2), "  ")}`);
  if (hiddenEnvFiles.length > 0) {
    print(`\nTests and servers that the agent starts cannot read ${hiddenEnvFiles.join(", ")}. To let them, run this`);
    print(`again in a terminal, or list the files under secrets.passFiles in ${CONFIG_NAME} and run \`asw trust\`.`);
  }
  if (policy.preset !== "permissive") return;
  print(`
The permissive preset denies secret files, protected paths and known harm, and stops irreversible commands and
changes outside the project. It leaves these to ${host.title}'s own prompts: unknown programs, inline code,
the network, installing packages, and reading outside the project.
If you run ${host.title} with its prompts off, use \`asw init ${host.name} --preset standard\`.`);
}

function undecidedEnvFiles(root: string, { secrets, commands }: Policy): string[] {
  if (secrets?.passFiles !== undefined || commands?.confine === false) return [];
  return ENV_FILES.filter((name) => statOf(join(root, name))?.isFile());
}

function trustQuestion({ file, toReview }: Draft): string {
  return `${harmless(file)} may loosen the policy:\n${listed(toReview)}\nTrust it?`;
}

function envQuestion(files: string[]): string {
  return `Tests and servers that the agent starts may need ${files.join(", ")}. If they can read it, so can any script
that the agent writes. Its secret values are masked in their output either way.
May the project's programs read it?`;
}

function listed(changes: PolicyChange[]): string {
  return changes.map((change) => `  ${formatChange(change)}`).join("\n");
}
