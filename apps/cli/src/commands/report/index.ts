import { createWriteStream } from "node:fs";
import { resolve } from "node:path";
import { pipeline } from "node:stream/promises";
import { findRoot, realFolder } from "@asw/workspace/projects";
import type { Command } from "commander";
import { counted } from "../../output/counted.js";
import { harmless } from "../../output/harmless.js";
import { print, printJson, warn } from "../../output/print.js";
import { progress } from "../../output/progress.js";
import { addEvidenceOptions, checkLog, type EvidenceOptions } from "../audit/evidence.js";
import { addFilterOptions, type Filters } from "../audit/filters.js";
import { addPartOption, assertNotLog, chosenParts, existingLog, LOG_HELP } from "../audit/log.js";
import { projectOf } from "../open.js";
import { commonOptions } from "../options.js";
import { diffReader } from "./diffs.js";
import type { Entry } from "./entry.js";
import { renderPage } from "./page.js";
import { describeSelection, selectEvents } from "./selection.js";
import { toEntry } from "./to-entry.js";

type ReportOptions = EvidenceOptions & Filters & { output: string; diffs?: boolean };

/** A browser holds them all in memory. */
const MAX_EVENTS = 1_000_000;

const EXAMPLES = `
Examples:
  asw audit report
  asw audit report --since 7d --diffs --output week.html

A broken log gets a report too, which says where it breaks.`;

export function registerReport(audit: Command): void {
  const command = audit
    .command("report")
    .summary("write an HTML page of what the agent did")
    .description("Writes one page that loads nothing: what was refused, what failed and what changed in each session.")
    .argument("[log]", LOG_HELP)
    .option("-o, --output <file>", 'the page to write, or "-" for standard output', "asw-audit-report.html")
    .option("--diffs", "include the redacted diff of each step that undo still has");
  addPartOption(addFilterOptions(addEvidenceOptions(command)))
    .addHelpText("after", EXAMPLES)
    .action(report);
}

async function report(log: string | undefined, options: ReportOptions, command: Command): Promise<void> {
  const file = existingLog(log, command);
  assertNotLog(options.output, file);
  const named = commonOptions(command).root;
  const root = named === undefined ? findRoot(realFolder(".")) : realFolder(named);
  const checked = await checkLog(chosenParts(file, command), options);
  const { status, parts } = checked;
  const isRotated = parts.some(({ part }) => part > 1);
  const diffOf = options.diffs && (await diffReader(root, (await projectOf(command)).policy));
  const meter = progress("Writing:");
  let count = 0;
  let cutShort = false;
  async function* entries(): AsyncGenerator<Entry> {
    for await (const { event, part, trust } of selectEvents(checked, options)) {
      cutShort = count === MAX_EVENTS;
      if (cutShort) return;
      meter.update(counted(++count, "event"));
      const entry = toEntry(event, { part: isRotated ? part : undefined, trust, root });
      yield diffOf && entry.step ? { ...entry, diff: await diffOf(entry) } : entry;
    }
  }

  const page = renderPage({ file, parts, isRotated, selection: describeSelection(options) }, entries());
  const output = options.output === "-" ? undefined : resolve(options.output);
  await pipeline(page, output ? createWriteStream(output, { mode: 0o600 }) : process.stdout).finally(meter.done);

  if (!status.ok) warn(`The log does not verify. ${status.reason}`);
  if (cutShort) warn(`The page holds only the first ${MAX_EVENTS} events. Choose others with --since.`);
  if (output && commonOptions(command).json) printJson({ output, events: count, chain: status });
  else if (output) print(`Wrote ${counted(count, "event")} to ${harmless(output)}`);
}
