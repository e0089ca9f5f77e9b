import { explainLogError } from "@asw/audit-chain/maintenance";
import { rotateLog } from "@asw/workspace";
import type { Command } from "commander";
import { paint } from "../../output/colour.js";
import { harmless } from "../../output/harmless.js";
import { print, printJson } from "../../output/print.js";
import { commonOptions } from "../options.js";
import { assertRunByPerson } from "../person-only.js";
import { withProgress } from "./checkpoint.js";
import { chosenLog, LOG_HELP, SIGNING_KEY_HELP } from "./log.js";

export function registerRotate(audit: Command): void {
  audit
    .command("rotate")
    .summary("archive the log and start a new one; also repairs a damaged or deleted log")
    .description(
      "Signs and archives the log, and starts its next part. A damaged log is archived as found, and the new part records the break. Agents may keep running, but cannot run this.",
    )
    .argument("[log]", LOG_HELP)
    .option("--signing-key <file>", SIGNING_KEY_HELP)
    .addHelpText("after", "\nExit code: 0 rotated, also after a break; 2 misuse, or the log could not be rotated.")
    .action(rotate);
}

async function rotate(log: string | undefined, options: { signingKey?: string }, command: Command): Promise<void> {
  assertRunByPerson("audit rotate");
  const file = chosenLog(log, command);
  const rotated = await withProgress("Rotating:", rotateLog(file, { keyFile: options.signingKey })).catch((cause) => {
    throw new Error(explainLogError(cause), { cause });
  });
  if (commonOptions(command).json) return printJson({ ...rotated, file });
  const { part, archive, broken } = rotated;
  if (broken) print(`${paint("yellow", "Recorded a break:")} ${harmless(broken)}`);
  if (archive) print(`Part ${part - 1} is kept ${broken ? "as it was found" : "and signed"}, in ${harmless(archive)}`);
  print(`Part ${part} has begun, in ${harmless(file)}`);
}
