import { findPart, lastCheckpoint, parseCheckpoint, seriesOf } from "@asw/audit-chain/maintenance";
import { type ConsistencyProof, type InclusionProof, proveConsistency, proveInclusion } from "@asw/workspace";
import { type Command, InvalidArgumentError, Option } from "commander";
import { printJson } from "../../output/print.js";
import { signNow, withProgress } from "./checkpoint.js";
import { readText } from "./evidence.js";
import { existingLog, LOG_HELP, SIGNING_KEY_HELP, save, unlessBroken } from "./log.js";

interface ProveOptions {
  seq?: { part?: number; seq: number };
  from?: string;
  checkpoint?: string;
  signingKey?: string;
  output?: string;
}

const EXAMPLES = `
Examples:
  asw audit prove --seq 17 --output proof.json     event 17 is in the log
  asw audit prove --from kept.checkpoint           the log has only grown since
  asw audit verify --proof proof.json --key KEY    check a proof, without the log

Exit code: 0 proved, 1 the log is broken or does not match the checkpoint, 2 misuse.`;

export function registerProve(audit: Command): void {
  audit
    .command("prove")
    .summary("prove one event, or honest growth, without handing over the log")
    .description("Prints a proof as JSON. It shows no other event, and anyone with the public key can check it.")
    .argument("[log]", LOG_HELP)
    .option("--seq <number>", "the event to prove, as numbered by `asw audit show`: 17, or 3:17 in part 3", parsePlace)
    .addOption(new Option("--from <file>", "an older checkpoint, to prove that the log extends it").conflicts("seq"))
    .option("--checkpoint <file>", "the checkpoint to prove against (default: the last one, or a new one if needed)")
    .option("--signing-key <file>", SIGNING_KEY_HELP)
    .option("-o, --output <file>", "write the proof to a file")
    .addHelpText("after", EXAMPLES)
    .action(prove);
}

function prove(log: string | undefined, options: ProveOptions, command: Command): Promise<void> {
  if (options.seq === undefined && options.from === undefined) {
    throw new Error("Say what to prove: --seq NUMBER, or --from CHECKPOINT.");
  }
  const file = existingLog(log, command);
  return unlessBroken(async () => {
    const proof = await makeProof(file, options);
    if (options.output === undefined) printJson(proof);
    else save(options.output, `${JSON.stringify(proof, null, 2)}\n`, file);
  });
}

/** Each part is a tree of its own, so a proof stays within the part that holds the event or the older checkpoint. */
async function makeProof(file: string, options: ProveOptions): Promise<InclusionProof | ConsistencyProof> {
  const series = seriesOf(file);
  const [older, given] = [options.from, options.checkpoint].map((name) => (name === undefined ? name : readText(name)));
  const { path, sealedBy } = findPart(series, options.seq?.part ?? older ?? given ?? Math.min(series.to, series.last));
  const seq = options.seq?.seq ?? Infinity;
  const checkpoint = given ?? sealedBy ?? (await checkpointCovering(path, seq, options.signingKey));
  if (older === undefined) return withProgress("Proving:", proveInclusion(path, seq, checkpoint));
  return withProgress("Proving:", proveConsistency(path, older, checkpoint));
}

async function checkpointCovering(file: string, seq: number, keyFile: string | undefined): Promise<string> {
  const last = lastCheckpoint(file, keyFile);
  const covers = last !== undefined && parseCheckpoint(last).size > seq && findPart(seriesOf(file), last).path === file;
  return covers ? last : (await signNow(file, keyFile)).checkpoint;
}

function parsePlace(text: string): ProveOptions["seq"] {
  const [, part, seq] = /^(?:([1-9]\d{0,8}):)?(\d{1,15})$/.exec(text) ?? [];
  if (seq === undefined) throw new InvalidArgumentError("Expected a whole number, or PART:NUMBER.");
  return { part: part === undefined ? undefined : Number(part), seq: Number(seq) };
}
