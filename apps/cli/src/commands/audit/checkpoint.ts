import { parseCheckpoint, seriesOf } from "@asw/audit-chain/maintenance";
import { AuditChain, AuditError, verifyChain } from "@asw/workspace";
import type { Command } from "commander";
import { counted } from "../../output/counted.js";
import { harmless, harmlessLines } from "../../output/harmless.js";
import { print, printJson } from "../../output/print.js";
import { progress } from "../../output/progress.js";
import { commonOptions } from "../options.js";
import { existingLog, LOG_HELP, SIGNING_KEY_HELP, save, unlessBroken } from "./log.js";

const EXAMPLES = `
Examples:
  asw audit checkpoint --output kept.checkpoint
  asw audit checkpoint | ssh backup 'cat > project.checkpoint'

Exit code: 0 signed, 1 the log is broken or contradicts its last checkpoint, 2 misuse.`;

export function registerCheckpoint(audit: Command): void {
  audit
    .command("checkpoint")
    .summary("sign the log as it stands")
    .description(
      "Verifies the part that is being written, and prints a signed checkpoint. Kept elsewhere, it exposes a later cut or rewrite.",
    )
    .argument("[log]", LOG_HELP)
    .option("--signing-key <file>", SIGNING_KEY_HELP)
    .option("-o, --output <file>", "write the checkpoint to a file")
    .addHelpText("after", EXAMPLES)
    .action(checkpointCommand);
}

export async function signNow(file: string, keyFile?: string): Promise<{ checkpoint: string; publicKey: string }> {
  if (seriesOf(file).to !== Infinity) throw new Error(`${file} is an archive, which is never signed again.`);
  const status = progress("Verifying:");
  const onProgress = (bytes: number): void => status.update(`${Math.round(bytes / 1e6)} MB`);
  // Signing reads only what is new, and would not notice an old line edited in place.
  const chain = await verifyChain(file, { onProgress }).finally(status.done);
  if (!chain.ok && chain.code !== "torn") throw new AuditError("AUDIT_BROKEN", `Nothing was signed. ${chain.reason}`);

  const signed = { checkpoint: "", publicKey: "" };
  const onCheckpoint = (checkpoint: string, publicKey: string): unknown =>
    Object.assign(signed, { checkpoint, publicKey });
  await (await AuditChain.open(file, { keyFile, checkpointOnClose: true, onCheckpoint })).close();
  return signed;
}

/** Shows that slow work which reports no progress of its own is still going on. */
export function withProgress<T>(label: string, work: Promise<T>): Promise<T> {
  const status = progress(label);
  const timer = setInterval(() => status.update("hashing the log"), 200);
  return work.finally(() => {
    clearInterval(timer);
    status.done();
  });
}

function checkpointCommand(
  log: string | undefined,
  options: { signingKey?: string; output?: string },
  command: Command,
): Promise<void> {
  const file = existingLog(log, command);
  return unlessBroken(async () => {
    const { checkpoint, publicKey } = await signNow(file, options.signingKey);
    const head = parseCheckpoint(checkpoint);
    if (options.output !== undefined) save(options.output, checkpoint, file);
    if (commonOptions(command).json) return printJson({ ...head, checkpoint, publicKey });
    if (options.output === undefined) print(harmlessLines(checkpoint.trimEnd()));
    process.stderr.write(`Signed ${counted(head.size, "event")}. Public key: ${harmless(publicKey)}\n`);
  });
}
