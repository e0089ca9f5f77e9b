import { createWriteStream, mkdirSync } from "node:fs";
import { dirname, resolve } from "node:path";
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
import { defaultPageOf } from "./default-page.js";
import type { Entry, Story } from "./entry.js";
import { renderPage } from "./page.js";
import { numberedEvents } from "./requests.js";
import { describeSelection, selectedRequests } from "./selection.js";
import { Storyteller } from "./story/storyteller.js";
import { toEntry } from "./to-entry.js";

type ReportOptions = EvidenceOptions & Filters & { output?: string; diffs?: boolean; part?: unknown };

/** A browser holds them all in memory. */
const MAX_EVENTS = 1_000_000;
const CUT_SHORT = `The page holds only the first ${MAX_EVENTS} events. Choose others with --since.`;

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
    .option("-o, --output <file>", 'the page to write, or "-" for standard output (default: in asw\'s state folder)')
    .option("--diffs", "include the redacted diff of each step that undo still has");
  addPartOption(addFilterOptions(addEvidenceOptions(command)))
    .addHelpText("after", EXAMPLES)
    .action(report);
}

async function report(log: string | undefined, options: ReportOptions, command: Command): Promise<void> {
  const file = existingLog(log, command);
  const output = outputFor(options.output, file);
  const named = commonOptions(command).root;
  const root = named === undefined ? findRoot(realFolder(".")) : realFolder(named);
  const checked = await checkLog(chosenParts(file, command), options);
  const { status, parts } = checked;
  const isRotated = parts.some(({ part }) => part > 1);
  const selected = await selectedRequests(checked, options);
  const teller = await Storyteller.open(root, async () => (await projectOf(command)).policy);
  const meter = progress("Writing:");
  const shown = new Set<number>();
  let count = 0;
  let cutShort = false;
  async function* entries(): AsyncGenerator<Entry> {
    for await (const { event, request, part, trust } of numberedEvents(checked)) {
      teller.see(event, request);
      if (selected && !selected.has(request)) continue;
      cutShort = count === MAX_EVENTS;
      if (cutShort) return;
      meter.update(counted(++count, "event"));
      shown.add(request);
      yield toEntry(event, { request, part: isRotated ? part : undefined, trust, root });
    }
  }
  const story = async (): Promise<Story> => {
    const isWholeLog = !cutShort && options.part === undefined;
    const told = await teller.tell({ ...options, file, shown, isWholeLog });
    return cutShort ? { ...told, notices: [CUT_SHORT, ...told.notices] } : told;
  };

  const page = renderPage(
    { file, parts, isRotated, selection: describeSelection(options) },
    { entries: entries(), story },
  );
  await pipeline(page, output ? createWriteStream(output, { mode: 0o600 }) : process.stdout).finally(meter.done);

  if (!status.ok) warn(`The log does not verify. ${status.reason}`);
  if (cutShort) warn(CUT_SHORT);
  if (output && commonOptions(command).json) printJson({ output, events: count, chain: status });
  else if (output) print(`Wrote ${counted(count, "event")} to ${harmless(output)}`);
}

/** Undefined for standard output. */
function outputFor(given: string | undefined, log: string): string | undefined {
  if (given === "-") return undefined;
  const output = given === undefined ? defaultPageOf(log) : resolve(given);
  assertNotLog(output, log);
  if (given === undefined) mkdirSync(dirname(output), { recursive: true, mode: 0o700 });
  return output;
}
