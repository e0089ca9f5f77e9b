import { once } from "node:events";
import { readSeries } from "@asw/audit-chain/maintenance";
import type { AuditEvent } from "@asw/workspace";
import type { Command } from "commander";
import { paint, paintVerdict } from "../../output/colour.js";
import { harmless } from "../../output/harmless.js";
import { print, printJson } from "../../output/print.js";
import { commonOptions } from "../options.js";
import { numberOf, summarise } from "./describe.js";
import { addFilterOptions, type Filters, parseCount } from "./filters.js";
import { addPartOption, chosenParts, existingLog, LOG_HELP, reportGap, unlessBroken } from "./log.js";

const EXAMPLES = `
Examples:
  asw audit show --last 20
  asw audit show --verdict deny,ask --since 2h
  asw audit show --rule secret --json      one JSON event a line

Exit code: 0; 1 the chain breaks or an archive is missing; 2 misuse.`;

export function registerShow(audit: Command): void {
  const command = audit
    .command("show")
    .summary("list events")
    .description(
      "Lists events, oldest first, with times in UTC. Checks the chain as it reads, and stops where it breaks.",
    )
    .argument("[log]", LOG_HELP);
  addPartOption(addFilterOptions(command))
    .option("-n, --last <count>", "only the last so many that match; checks only the end of the log", parseCount)
    .option("--no-verify", "read a broken log too, unchecked")
    .addHelpText("after", EXAMPLES)
    .action(show);
}

function show(
  log: string | undefined,
  options: Filters & { last?: number; verify: boolean },
  command: Command,
): Promise<void> {
  const series = chosenParts(existingLog(log, command), command);
  const { json } = commonOptions(command);
  return unlessBroken(async () => {
    for await (const { part, event } of readSeries(series, { ...options, onGap: reportGap })) {
      if (json) printJson(event, 0);
      else print(formatEvent(event, series.last > 1 ? part : undefined));
      if (process.stdout.writableNeedDrain) await once(process.stdout, "drain");
    }
  });
}

/** The agent's own text never starts a line, so it cannot pass for an answer or another event. */
function formatEvent(event: AuditEvent, part: number | undefined): string {
  const { verdict, kind, subject, rule, who, answer, details } = summarise(event);
  const when = `${numberOf(event.seq, part)}  ${harmless(event.time.slice(0, 19).replace("T", " "))}`;
  const what = `${kind.padEnd(7)}  ${subject}`;
  const after = [rule && `[${rule}]`, verdict && who && `by ${who}`].filter(Boolean).join(" ");
  const main = verdict ? `${paintVerdict(verdict)}  ${what}` : `       ${paint("dim", what)}`;
  const indent = " ".repeat(when.length + 9);
  return [
    `${paint("dim", when)}  ${main}${after && `  ${paint("dim", after)}`}`,
    ...(answer ? [indent + paint("bold", answer)] : []),
    ...details.map((detail) => indent + paint("dim", `· ${detail}`)),
  ].join("\n");
}
