import { createWriteStream } from "node:fs";
import { resolve } from "node:path";
import { pipeline } from "node:stream/promises";
import type { Command } from "commander";
import { commonOptions } from "../../options.js";
import { counted } from "../../output/counted.js";
import { harmless } from "../../output/harmless.js";
import { print, printJson, warn } from "../../output/print.js";
import { progress } from "../../output/progress.js";
import { addEvidenceOptions, checkLog, type EvidenceOptions } from "../evidence.js";
import { addFilterOptions, type Filters } from "../filters.js";
import { addPartOption, assertNotLog, chosenParts, existingLog, LOG_HELP } from "../log.js";
import { renderPage } from "./page.js";

type ReportOptions = EvidenceOptions & Filters & { output: string };

/** A browser holds them all in memory. */
const MAX_EVENTS = 1_000_000;

const EXAMPLES = `
Examples:
  asw audit report
  asw audit report --since 7d --output week.html

A broken log gets a report too, which says where it breaks.`;

export function registerReport(audit: Command): void {
  const command = audit
    .command("report")
    .summary("write an HTML page of the log")
    .description("Writes one self-contained page: chain status, a timeline, counts by rule, filters and search.")
    .argument("[log]", LOG_HELP)
    .option("-o, --output <file>", 'the page to write, or "-" for standard output', "asw-audit-report.html");
  addPartOption(addFilterOptions(addEvidenceOptions(command)))
    .addHelpText("after", EXAMPLES)
    .action(report);
}

async function report(log: string | undefined, options: ReportOptions, command: Command): Promise<void> {
  const file = existingLog(log, command);
  assertNotLog(options.output, file);
  const checked = await checkLog(chosenParts(file, command), options);
  const { status } = checked;
  const meter = progress("Writing:");
  let count = 0;
  let cutShort = false;
  async function* events(): ReturnType<typeof checked.events> {
    for await (const event of checked.events(options)) {
      cutShort = count === MAX_EVENTS;
      if (cutShort) return;
      meter.update(counted(++count, "event"));
      yield event;
    }
  }

  const page = renderPage({ file, status, selection: describeFilters(options) }, events());
  const output = options.output === "-" ? undefined : resolve(options.output);
  await pipeline(page, output ? createWriteStream(output, { mode: 0o600 }) : process.stdout).finally(meter.done);

  if (!status.ok) warn(`The log does not verify. ${status.reason}`);
  if (cutShort) warn(`The page holds only the first ${MAX_EVENTS} events. Choose others with --since.`);
  if (output && commonOptions(command).json) printJson({ output, events: count, chain: status });
  else if (output) print(`Wrote ${counted(count, "event")} to ${harmless(output)}`);
}

function describeFilters({ verdict, rule, since, until }: Filters): string {
  const times = Object.entries({ since, until }).map(
    ([name, time]) => time && `${name} ${new Date(time).toISOString()}`,
  );
  return [verdict && `verdict ${verdict}`, rule && `rule ${rule}`, ...times].filter(Boolean).join(", ");
}
