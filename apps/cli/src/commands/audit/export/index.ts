import { basename } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { seriesOf } from "@asw/audit-chain/maintenance";
import { messageOf } from "@asw/core/files";
import { defaultLogFile } from "@asw/workspace/history";
import type { Command } from "commander";
import { counted } from "../../../output/counted.js";
import { EXIT } from "../../../output/exit.js";
import { print, printError, printJson, warn } from "../../../output/print.js";
import { commonOptions } from "../../options.js";
import { chosenLog, existingLog, LOG_HELP, projectRoot } from "../log.js";
import { endpointFrom } from "./endpoint.js";
import { LogExport } from "./log-export.js";
import { NotDelivered, openReceiver } from "./receiver.js";

const POLL_MS = 1000;
const LONGEST_RETRY_MS = 60_000;

const EXAMPLES = `
Examples:
  asw audit export --otlp https://collector.example.com:4318
  OTEL_EXPORTER_OTLP_HEADERS="Authorization=Bearer%20TOKEN" asw audit export --otlp URL --follow

Exit code: 0 all is sent; 1 the receiver did not take everything, or the log is damaged; 2 misuse.`;

export function registerExport(audit: Command): void {
  audit
    .command("export")
    .summary("send events and checkpoints to an OpenTelemetry receiver")
    .description(
      "Sends what the receiver does not have yet as OTLP log records over HTTP, and remembers how far it got. The standard OTEL_EXPORTER_OTLP_* variables apply.",
    )
    .argument("[log]", LOG_HELP)
    .option("--otlp <url>", "the receiver; /v1/logs is added if it has no path (default: the standard variables)")
    .option("--follow", "keep running, send new events as they come, and retry while the receiver is down")
    .addHelpText("after", EXAMPLES)
    .action(exportCommand);
}

async function exportCommand(
  log: string | undefined,
  options: { otlp?: string; follow?: boolean },
  command: Command,
): Promise<void> {
  const endpoint = endpointFrom(options.otlp);
  const { file, to } = seriesOf((options.follow ? chosenLog : existingLog)(log, command));
  if (to !== Infinity) throw new Error(`${log} is an archive. Export ${file}, which includes it.`);
  const root = projectRoot(command);
  const project = seriesOf(defaultLogFile(root)).file === file ? root : basename(file);
  const receiver = await openReceiver(endpoint, { project, file });
  const job = new LogExport(file, endpoint, receiver);
  try {
    await (options.follow ? follow(job) : job.sendNew());
    process.exitCode = job.sent.problems > 0 ? EXIT.refused : EXIT.ok;
  } catch (error) {
    if (!(error instanceof NotDelivered)) throw error;
    printError(`${error.message} Nothing is lost: the next export goes on from here.`);
    process.exitCode = EXIT.refused;
  } finally {
    await receiver.close();
  }
  if (commonOptions(command).json) printJson(job.sent);
  else print(`Sent ${counted(job.sent.events, "event")} and ${counted(job.sent.checkpoints, "checkpoint")}.`);
}

/** Runs until the process is stopped, which is safe at any moment. */
async function follow(job: LogExport): Promise<never> {
  for (let pause = POLL_MS; ; await sleep(pause)) {
    try {
      await job.sendNew();
      pause = POLL_MS;
    } catch (error) {
      pause = Math.min(2 * pause, LONGEST_RETRY_MS);
      warn(`${messageOf(error)} Trying again in ${pause / 1000} s.`);
    }
  }
}
