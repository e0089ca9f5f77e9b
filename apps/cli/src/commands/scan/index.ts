import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { isWithin } from "@asw/core";
import { AgentSafeWorkspace } from "@asw/workspace";
import { findRoot, realFolder } from "@asw/workspace/projects";
import type { Command } from "commander";
import { paint } from "../../output/colour.js";
import { counted } from "../../output/counted.js";
import { EXIT } from "../../output/exit.js";
import { harmless } from "../../output/harmless.js";
import { print, printJson, warn } from "../../output/print.js";
import { progress } from "../../output/progress.js";
import { projectOf, workingFolder } from "../open.js";
import { commonOptions } from "../options.js";
import { findingsOf, SCAN_RULES, type ScanReport } from "./findings.js";
import { cutNotice, toSarif } from "./sarif.js";

interface ScanFlags {
  sarif?: string | true;
  exclude?: string[];
  all?: boolean;
}

/** Their samples and test keys are not the user's, and would bury those that are. */
const INSTALLED_PACKAGES: readonly string[] = ["node_modules", "site-packages"];

const EXAMPLES = `
Examples:
  asw scan
  asw scan --exclude '*.snap' --exclude test/fixtures
  asw scan src --sarif results.sarif

Exit code: 0 nothing found, 1 findings, 2 misuse.`;

export function registerScan(program: Command): void {
  program
    .command("scan")
    .summary("find secrets and escaping links")
    .description("Lists secret files, secrets in content and links that lead out of the project. Never shows a value.")
    .argument("[dir]", "the folder to scan (default: the whole project)")
    .option("--sarif [file]", "write SARIF 2.1.0 to a file, or to standard output")
    .option("--exclude <glob>", "leave out these paths; may be repeated", (glob, all: string[] = []) => [...all, glob])
    .option("--all", `also scan installed packages (${INSTALLED_PACKAGES.join(", ")})`)
    .addHelpText("after", EXAMPLES)
    .action(scan);
}

async function scan(dir: string | undefined, flags: ScanFlags, command: Command): Promise<void> {
  const { sarif } = flags;
  const exclude = [...(flags.exclude ?? []), ...(flags.all ? [] : INSTALLED_PACKAGES)];
  const { root, policy } = await projectOf(command, { root: commonOptions(command).root ?? rootElsewhere(dir) });
  const path =
    dir === undefined ? root : realFolder(commonOptions(command).root ? resolve(workingFolder(root), dir) : dir);
  const workspace = await AgentSafeWorkspace.open({ root, policy, actor: "asw scan" });
  const status = progress("Scanning:");
  const onProgress = (files: number): void => status.update(`${files} files`);
  const report = await workspace.scan({ path, exclude, onProgress }).finally(() => {
    status.done();
    return workspace.close();
  });

  if (typeof sarif === "string") writeFileSync(sarif, `${JSON.stringify(toSarif(report, root), null, 2)}\n`);
  if (sarif === true) printJson(toSarif(report, root));
  else if (commonOptions(command).json) printJson(report);
  else printReport(report);
  const notice = sarif && cutNotice(report);
  if (notice) warn(notice);
  process.exitCode = findingsOf(report).length > 0 ? EXIT.refused : EXIT.ok;
}

/** A folder outside the current project is scanned as part of its own. */
function rootElsewhere(dir: string | undefined): string | undefined {
  if (dir === undefined || isWithin(findRoot(realFolder("."), false), realFolder(dir))) return undefined;
  return findRoot(realFolder(dir), false);
}

function printReport(report: ScanReport): void {
  const findings = findingsOf(report);
  for (const { rule, path, line, message } of findings) {
    const colour = SCAN_RULES[rule].level === "error" ? "red" : "yellow";
    print(`${harmless(path)}${line ? `:${line}` : ""}  ${paint(colour, harmless(message))}`);
  }
  for (const { path, reason } of report.skipped) warn(harmless(`${path} was not scanned: ${reason}`));
  print(`${counted(findings.length, "finding")} in ${counted(report.filesScanned, "file")}.`);
}
