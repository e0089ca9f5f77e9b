import { type ProofVerification, verifyProof } from "@asw/workspace";
import { type Command, Option } from "commander";
import { paint } from "../../output/colour.js";
import { counted } from "../../output/counted.js";
import { EXIT } from "../../output/exit.js";
import { harmless } from "../../output/harmless.js";
import { print, printJson } from "../../output/print.js";
import { commonOptions } from "../options.js";
import {
  addEvidenceOptions,
  checkLog,
  describeCover,
  type EvidenceOptions,
  publicKeyFrom,
  readText,
  type Status,
} from "./evidence.js";
import { addPartOption, chosenLog, chosenParts, LOG_HELP } from "./log.js";

const EXAMPLES = `
Examples:
  asw audit verify
  asw audit verify audit.jsonl --checkpoint kept.checkpoint --key audit.key.pub
  asw audit verify --proof proof.json --key audit.key.pub

Exit code: 0 it verifies, 1 it does not, 2 misuse.`;

export function registerVerify(audit: Command): void {
  const command = audit
    .command("verify")
    .summary("check that a log, or a proof, is genuine")
    .description("Checks the log and its archives against the last checkpoint, and names the first line that is wrong.")
    .argument("[log]", LOG_HELP);
  addPartOption(addEvidenceOptions(command))
    .addOption(
      new Option("--proof <file>", "check a proof from `asw audit prove`; needs no log").conflicts("checkpoint"),
    )
    .addHelpText("after", EXAMPLES)
    .action(verify);
}

async function verify(
  log: string | undefined,
  options: EvidenceOptions & { proof?: string },
  command: Command,
): Promise<void> {
  const { json } = commonOptions(command);
  if (options.proof !== undefined) {
    if (log !== undefined) throw new Error("A proof is checked without the log. Give one of the two.");
    const result = verifyProof(readProof(options.proof), publicKeyFrom(options.key));
    (json ? printJson : printProof)(result);
    process.exitCode = result.ok ? EXIT.ok : EXIT.refused;
    return;
  }
  const file = chosenLog(log, command);
  const { status } = await checkLog(chosenParts(file, command), options);
  if (json) printJson({ ...status, file });
  else printStatus(status, file);
  process.exitCode = status.ok ? EXIT.ok : EXIT.refused;
}

function readProof(file: string): unknown {
  const text = readText(file);
  try {
    return JSON.parse(text);
  } catch {
    throw new Error(`${file} is not JSON, so it is no proof from \`asw audit prove\`.`);
  }
}

function printStatus(status: Status, file: string): void {
  if (status.ok) {
    const events = counted(status.count, "event") + (status.parts ? ` in ${counted(status.parts, "part")}` : "");
    print(`${paint("green", "ok:")} the chain of ${events} is intact. ${describeCover(status)}`);
    print(paint("dim", `head ${status.head}`));
  } else {
    const problems = status.problems ?? [status];
    for (const { code, reason } of problems) {
      print(`${paint(code === "torn" || code === "break" ? "yellow" : "red", `${code}:`)} ${harmless(reason)}`);
    }
    const { code, part } = problems.at(-1) ?? status;
    if (code === "break" && part) print(`The parts after that verify. To check only those, add --part ${part + 1}-`);
  }
  print(paint("dim", `log  ${harmless(file)}`));
}

function printProof(result: ProofVerification): void {
  if (!result.ok) {
    print(`${paint("red", "failed:")} ${harmless(result.reason)}`);
    return;
  }
  const log = `the log ${harmless(result.origin)}, signed at ${counted(result.size, "event")}`;
  if (result.type === "consistency") {
    print(`${paint("green", "ok:")} ${log}, still begins with the ${result.oldSize} signed earlier.`);
    return;
  }
  print(`${paint("green", "ok:")} this event is in ${log}.`);
  printJson(result.event);
}
