import { messageOf } from "@asw/core/files";
import { defaultLogFile } from "@asw/workspace/history";
import { findRoot, loadProject, realFolder } from "@asw/workspace/projects";
import type { Command } from "commander";
import manifest from "../../../package.json" with { type: "json" };
import { paint } from "../../output/colour.js";
import { EXIT } from "../../output/exit.js";
import { harmless } from "../../output/harmless.js";
import { print, printJson } from "../../output/print.js";
import type { ProjectOptions } from "../../settings/project-options.js";
import { commonOptions } from "../options.js";
import type { Findings } from "./check.js";
import { checkHooks } from "./hooks.js";
import { checkLog } from "./log.js";
import { checkNetwork } from "./network.js";
import { checkPlatform } from "./platform.js";
import { checkPolicy } from "./policy.js";
import { checkUndo } from "./undo.js";

interface Diagnosis {
  /** The findings under each heading. */
  sections: Record<string, Findings[]>;
  /** For --json. */
  facts: object;
}

const ABOUT = { version: manifest.version, node: process.version, platform: `${process.platform} ${process.arch}` };

export function registerDoctor(program: Command): void {
  program
    .command("doctor")
    .summary("check whether an agent started here would be guarded")
    .description(
      "Shows the root, policy, log and hooks in use, sends a test call through each hook, and shows what this " +
        "platform guarantees. Exit code 1 if an agent started in this folder would be unguarded or blocked.",
    )
    .action(async (_flags, command: Command) => {
      const options = commonOptions(command);
      const { sections, facts } = await diagnose(options);
      const all = Object.values(sections).flat();
      const warnings = all.flatMap((findings) => findings.warnings ?? []);
      const problems = all.flatMap((findings) => findings.problems ?? []);
      if (options.json) printJson({ ...ABOUT, ...facts, warnings, problems });
      else printDiagnosis(sections, warnings, problems);
      process.exitCode = problems.length > 0 ? EXIT.refused : EXIT.ok;
    });
}

async function diagnose(options: ProjectOptions): Promise<Diagnosis> {
  const folder = realFolder(options.root ?? ".");
  const project = await loadProject(options).catch(messageOf);
  if (typeof project === "string") {
    const root = findRoot(folder);
    return { sections: { Project: [{ problems: [project] }, await checkLog(root)] }, facts: { root } };
  }
  const { root } = project;
  const policy = checkPolicy(project);
  const log = await checkLog(root);
  const hosts = checkHooks(project, folder);
  const platform = await checkPlatform(project);
  const { guarantees } = platform;
  return {
    sections: {
      Project: [policy, log, await checkUndo(project)],
      Hosts: [hosts],
      "This platform": [platform, await checkNetwork(project)],
    },
    facts: { root, policy: policy.policy, log: defaultLogFile(root), hooks: hosts.hooks, guarantees },
  };
}

function printDiagnosis(sections: Diagnosis["sections"], warnings: string[], problems: string[]): void {
  print(`asw ${ABOUT.version} on Node ${ABOUT.node}, ${ABOUT.platform}`);
  for (const [heading, findings] of Object.entries(sections)) {
    print(paint("bold", `\n${heading}`));
    for (const [label, text] of findings.flatMap(({ rows = [] }) => rows))
      print(`  ${label.padEnd(8)} ${harmless(text)}`);
  }
  for (const warning of warnings) print(`\n${paint("yellow", "warning:")} ${harmless(warning)}`);
  for (const problem of problems) print(`\n${paint("red", "problem:")} ${harmless(problem)}`);
}
