import { type Replay, replayLog } from "@asw/workspace";
import type { Command } from "commander";
import { paint, paintVerdict } from "../../output/colour.js";
import { counted } from "../../output/counted.js";
import { print, printJson, warn } from "../../output/print.js";
import { progress } from "../../output/progress.js";
import { projectOf } from "../open.js";
import { commonOptions } from "../options.js";
import { asText, describeRequest, numberOf } from "./describe.js";
import { existingLog, LOG_HELP, reportGap, unlessBroken } from "./log.js";

const EXAMPLES = `
Examples:
  asw audit replay --preset strict
  asw audit replay --policy candidate.json

Exit code: 0 replayed, whether or not verdicts change; 1 the chain breaks or an archive is missing; 2 misuse.`;

export function registerReplay(audit: Command): void {
  audit
    .command("replay")
    .summary("try another policy on past work")
    .description(
      "Judges the log's requests again, under --policy or --preset and with the files as they are now, and lists the verdicts that would change. Runs nothing.",
    )
    .argument("[log]", LOG_HELP)
    .addHelpText("after", EXAMPLES)
    .action(replay);
}

async function replay(log: string | undefined, _options: object, command: Command): Promise<void> {
  const file = existingLog(log, command);
  const { root, policy } = await projectOf(command);
  await unlessBroken(async () => {
    const status = progress("Replaying:");
    const onProgress = (count: number): void => status.update(counted(count, "request"));
    const result = await replayLog(file, { root, policy, onProgress }).finally(status.done);
    (commonOptions(command).json ? printJson : printReplay)(result);
    result.gaps?.forEach(reportGap);
  });
}

function printReplay({ replayed, changes, skipped }: Replay): void {
  const shifts = new Map<string, number>();
  for (const { part, seq, request, before, after } of changes) {
    const { kind, subject } = describeRequest(request);
    const was = asText(before.verdict ?? "none");
    const shift = `${was.padEnd(5)} → ${paintVerdict(after.verdict)}`;
    print(
      `${numberOf(seq, part)}  ${shift}  ${asText(kind ?? "").padEnd(6)}  ${asText(subject)}  ${paint("dim", `[${after.rule}]`)}`,
    );
    const name = `${was} → ${after.verdict}`;
    shifts.set(name, (shifts.get(name) ?? 0) + 1);
  }
  const tally = [...shifts].map(([name, count]) => `${count} ${name}`).join(", ");
  print(`${changes.length} of ${counted(replayed, "verdict")} would change${tally && `: ${tally}`}.`);
  if (skipped.length > 0) warn(`${counted(skipped.length, "request")} could not be judged again; --json says why.`);
}
