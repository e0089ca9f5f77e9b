import { join } from "node:path";
import { attempt } from "@asw/core/files";
import {
  accept,
  CONFIG_NAME,
  isAccepted,
  nearestProject,
  policyChanges,
  readAccepted,
  readPolicyFile,
  realFolder,
  revoke,
} from "@asw/workspace/projects";
import type { Command } from "commander";
import { paint } from "../output/colour.js";
import { harmless } from "../output/harmless.js";
import { formatChange } from "../output/policy.js";
import { print, printJson } from "../output/print.js";
import { commonOptions } from "./options.js";
import { assertRunByPerson } from "./person-only.js";

export function registerTrust(program: Command): void {
  program
    .command("trust")
    .summary(`accept the project's ${CONFIG_NAME}`)
    .description(
      `Accepts the project's ${CONFIG_NAME} as it is now. Until then only its restrictions count, ` +
        "so that neither a cloned repository nor an agent can loosen the policy. --dry-run shows what would change.",
    )
    .argument("[dir]", "the project's folder (default: found from the current folder)")
    .option("--revoke", "forget the accepted policy, so that the default applies")
    .option("--dry-run", "show what has changed since the last acceptance, and accept nothing")
    .action(trust);
}

function trust(dir: string | undefined, flags: { revoke?: boolean; dryRun?: boolean }, command: Command): void {
  assertRunByPerson("trust");
  const options = commonOptions(command);
  if (options.policy || options.preset || options.confine) {
    throw new Error(`\`asw trust\` accepts ${CONFIG_NAME} as it is, and takes no --policy, --preset or --confine.`);
  }
  const named = dir ?? options.root;
  const root = named === undefined ? nearestProject(realFolder(".")) : realFolder(named);
  if (flags.revoke && flags.dryRun)
    throw new Error("--dry-run shows what would be accepted, so it does not go with --revoke.");
  if (flags.revoke) revokeTrust(root, options.json);
  else acceptConfig(root, { json: options.json, dryRun: flags.dryRun });
}

function acceptConfig(root: string, { json = false, dryRun = false }): void {
  const file = join(root, CONFIG_NAME);
  const { bytes, policy } = readPolicyFile(file);
  // A damaged record is mended by accepting again, so it must not stand in the way.
  const changes = policyChanges(attempt(() => readAccepted(root))?.policy ?? {}, policy);
  if (!dryRun) accept(root, bytes, policy);
  if (json) {
    printJson({ root, trusted: !dryRun, policy, changes });
    return;
  }
  const heading = dryRun ? `Trusting ${file} would change` : `Trusted ${file}. This changes`;
  print(harmless(changes.length > 0 ? `${heading}:` : `${heading} nothing.`));
  for (const entry of changes) {
    const mark = entry.mayLoosen ? paint("yellow", "  (may loosen)") : "";
    print(`  ${formatChange(entry)}${mark}`);
  }
}

function revokeTrust(root: string, json = false): void {
  const outcome = isAccepted(root) ? "The default policy now applies to" : "No policy was accepted for";
  revoke(root);
  if (json) printJson({ root, trusted: false });
  else print(harmless(`${outcome} ${root}.`));
}
