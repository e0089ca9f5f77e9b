import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { type Verification, verifyChain } from "@asw/audit-chain";
import { defaultKeyFile, lastCheckpoint as lastOf, parseCheckpoint } from "@asw/audit-chain/internal";
import type { Command } from "commander";
import { warn } from "../output/print.js";
import { progress } from "../output/progress.js";

export interface EvidenceOptions {
  checkpoint?: string;
  key?: string;
}

/** `signed`: how many events a checkpoint vouches for. */
export type Status = Verification & { signed?: number };

/** Room for a proof of the largest event, escaped once more. */
const MAX_TEXT_BYTES = 4 << 20;

export function addEvidenceOptions(command: Command): Command {
  return command
    .option("--checkpoint <file>", "a checkpoint that the log must match or extend (default: the last one signed here)")
    .option("--public-key, --key <key>", "the signer's public key, or a file that holds it (default: this user's)");
}

/** Checks the chain, and holds it against the given checkpoint or the last one signed here. */
export async function statusOf(file: string, options: EvidenceOptions): Promise<Status> {
  const evidence = evidenceFor(file, options);
  const status = progress("Verifying:");
  const onProgress = (bytes: number): void => status.update(`${Math.round(bytes / 1e6)} MB`);
  const result = await verifyChain(file, { ...evidence, onProgress }).finally(status.done);
  return result.ok && evidence ? { ...result, signed: parseCheckpoint(evidence.checkpoint).size } : result;
}

/** What a sound log's checkpoint adds to the chain, as a sentence. */
export function describeCover({ count, signed }: { count: number; signed?: number }): string {
  if (signed === undefined) return "No checkpoint was checked, so a cut tail or a full rewrite would not show.";
  if (signed === count) return "A signed checkpoint covers all of them.";
  return `A signed checkpoint covers the first ${signed}; the other ${count - signed} are only chained.`;
}

/** The key's own record comes first, since whoever can write the log can write the copy beside it. */
export function lastCheckpoint(file: string, keyFile = defaultKeyFile()): string | undefined {
  return lastOf(existsSync(file) ? realpathSync.native(file) : file, keyFile);
}

export function publicKeyFrom(given: string | undefined): string {
  if (given !== undefined && /^[^\s+]+\+[0-9a-f]{8}\+/.test(given)) return given;
  if (given === undefined && !existsSync(ownKeyFile())) throw new Error("Give the signer's public key with --key.");
  return readText(given ?? ownKeyFile()).trim();
}

export function readText(file: string): string {
  if (statSync(file).size > MAX_TEXT_BYTES) throw new Error(`${file} is too large for a key, checkpoint or proof.`);
  const text = new TextDecoder().decode(readFileSync(file));
  if (text.includes("\0")) throw new Error(`${file} is not UTF-8 text. If it was saved as UTF-16, save it as UTF-8.`);
  return text;
}

function evidenceFor(file: string, options: EvidenceOptions): { checkpoint: string; publicKey: string } | undefined {
  const checkpoint = options.checkpoint === undefined ? lastCheckpoint(file) : readText(options.checkpoint);
  if (checkpoint === undefined) {
    if (options.key !== undefined) throw new Error("This log has no checkpoint. Give one with --checkpoint.");
    return undefined;
  }
  if (options.checkpoint === undefined && options.key === undefined && !namesOwnKey(checkpoint)) {
    warn("This log's checkpoint was not signed with this user's key. To check it, give the signer's with --key.");
    return undefined;
  }
  return { checkpoint, publicKey: publicKeyFrom(options.key) };
}

function namesOwnKey(checkpoint: string): boolean {
  return existsSync(ownKeyFile()) && checkpoint.includes(`\n— ${readText(ownKeyFile()).split("+")[0]} `);
}

function ownKeyFile(): string {
  return `${defaultKeyFile()}.pub`;
}
