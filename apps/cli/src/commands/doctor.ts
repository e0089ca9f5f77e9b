import { accessSync, constants, existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { defaultLogFile } from "@asw/workspace/internal";
import type { Command } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { EXIT, messageOf } from "../exit.js";
import { commonOptions } from "../options.js";
import { paint } from "../output/colour.js";
import { harmless } from "../output/harmless.js";
import { print, printJson } from "../output/print.js";
import { loadProject } from "../project/load.js";
import type { ProjectOptions } from "../project/options.js";
import { CONFIG_NAME, foldersUpFrom } from "../project/root.js";
import { type HookStatus, hookStatuses } from "../settings/installed.js";
import { type Guarantees, platformGuarantees } from "./platform.js";

interface Diagnosis {
  version: string;
  node: string;
  platform: string;
  root: string;
  policy: { source: string; file: string | undefined; preset: string; confine: boolean };
  log: string;
  hooks: HookStatus[];
  guarantees: Guarantees;
  warnings: string[];
  /** What blocks calls, or lets them pass unjudged. */
  problems: string[];
}

export function registerDoctor(program: Command): void {
  program
    .command("doctor")
    .summary("show what is active, and what holds here")
    .description(
      "Shows the root, policy, log and hooks in use, and what this platform guarantees. Exit code 1 for a problem.",
    )
    .action(async (_flags, command: Command) => {
      const options = commonOptions(command);
      const diagnosis = await diagnose(options);
      if (options.json) printJson(diagnosis);
      else printDiagnosis(diagnosis);
      process.exitCode = diagnosis.problems.length > 0 ? EXIT.refused : EXIT.ok;
    });
}

async function diagnose(options: ProjectOptions): Promise<Diagnosis> {
  const { root, policy, source, warnings } = await loadProject(options);
  const files = { option: resolve(options.policy ?? ""), accepted: join(root, CONFIG_NAME), default: undefined };
  const confine = policy.commands?.confine ?? false;
  const log = defaultLogFile(root);
  const hooks = hookStatuses(root);
  const guarantees = await platformGuarantees();
  const problems = [...hooks.flatMap((hook) => hook.problems), ...logProblems(log)];
  if (confine && !guarantees.confinement.holds)
    problems.push("Confinement is on but does not work, so no command runs.");
  return {
    version: manifest.version,
    node: process.version,
    platform: `${process.platform} ${process.arch}`,
    root,
    policy: { source, file: files[source], preset: policy.preset ?? "standard", confine },
    log,
    hooks,
    guarantees,
    warnings,
    problems,
  };
}

function logProblems(log: string): string[] {
  try {
    const nearest = foldersUpFrom(log).find((path) => existsSync(path)) ?? log;
    // The dot fails for a file that stands where a folder should be.
    accessSync(nearest === log ? log : `${nearest}/.`, constants.W_OK);
    return [];
  } catch (error) {
    return [`The log cannot be written, so every call is blocked: ${messageOf(error)}`];
  }
}

function printDiagnosis({ policy, guarantees, ...rest }: Diagnosis): void {
  print(paint("bold", `asw ${rest.version} on Node ${rest.node}, ${rest.platform}`));
  row("root", rest.root);
  row("policy", policy.file ? `${policy.file}${policy.source === "accepted" ? ", as trusted" : ""}` : "the default");
  row("preset", `${policy.preset}, confinement ${policy.confine ? "on" : "off"}`);
  row("log", rest.log);
  print(paint("bold", "\nHooks"));
  for (const { host, files } of rest.hooks) row(host, files.join(", ") || `not set up (asw init ${host})`);
  print(paint("bold", "\nThis platform"));
  row("files", guarantees.raceFreeFiles.detail);
  row("log", guarantees.sharedLog.detail);
  row("confine", guarantees.confinement.detail);
  row("hooks", "A hook judges a call and the host then acts: that is neither race-free nor confined.");
  for (const warning of rest.warnings) print(`\n${paint("yellow", "warning:")} ${harmless(warning)}`);
  for (const problem of rest.problems) print(`\n${paint("red", "problem:")} ${harmless(problem)}`);
}

function row(label: string, text: string): void {
  print(`  ${label.padEnd(8)} ${harmless(text)}`);
}
