import { createHash } from "node:crypto";
import fs from "node:fs";
import { dirname, resolve } from "node:path";
import { pipeline } from "node:stream/promises";
import { attempt, hasCode } from "@asw/core/files";
import { AuditError } from "../base/errors.js";
import { makePrivateFolder, statIfPresent } from "../base/files.js";
import { parseCheckpoint, partOf } from "../checkpoints/checkpoint.js";
import { defaultKeyFile, loadSigner } from "../checkpoints/keys.js";
import { checkpointBeside, lastCheckpoint } from "../checkpoints/record.js";
import { archiveOf, claimedPart, listParts, MAX_ROTATION_BYTES, seriesOf } from "../read/parts.js";
import { sealPart, startNextPart } from "../series/archive.js";
import { findDamage, wasEverWritten } from "../series/health.js";
import type { Lock } from "../write/lock.js";
import { LogFile } from "../write/log-file.js";
import { LogSigner } from "../write/log-signer.js";
import { type AuditChainOptions, DEFAULT_LOCK_TIMEOUT_MS } from "../write/options.js";
import { joinWriters } from "../write/turns.js";
import { AuditChain } from "./audit-chain.js";

export interface RotatedLog {
  /** The number of the part that has begun. */
  part: number;
  /** Where the old part is now. Absent if the log had been deleted. */
  archive?: string;
  /** What was wrong with the old part, as the new one records it. */
  broken?: string;
}

/** JSON takes up to six bytes for a character, and two such texts must fit into a rotation event. */
const MAX_TEXT_LENGTH = MAX_ROTATION_BYTES / 16;

/**
 * Archives a log and starts its next part, while other writers go on. A damaged or deleted log is rotated too: what is
 * left of it is kept as found, and the new part records the break.
 */
export async function rotateLog(
  given: string,
  options: Pick<AuditChainOptions, "keyFile" | "lockTimeoutMs"> = {},
): Promise<RotatedLog> {
  const { file, to } = seriesOf(given);
  const { lockTimeoutMs = DEFAULT_LOCK_TIMEOUT_MS } = options;
  const keyFile = resolve(options.keyFile ?? defaultKeyFile());
  if (to !== Infinity) throw new AuditError("AUDIT_INVALID_INPUT", `${given} is an archive of ${file} already.`);
  if (!wasEverWritten(file, keyFile)) throw new AuditError("AUDIT_INVALID_INPUT", `There is no log at ${file}.`);
  // Nothing is lost with an empty key file. Any other bad key stops the rotation here, before it changes anything.
  if (statIfPresent(keyFile)?.size === 0) fs.rmSync(keyFile);
  await loadSigner(keyFile);

  // Reading a long log takes a while, so it is checked and signed before its writers are made to wait.
  const claimed = claimedPart(file);
  const broken = (await findDamage(file, keyFile)) ?? (await signOrExplain(file, { keyFile, lockTimeoutMs }));

  makePrivateFolder(dirname(file));
  const signer = new LogSigner(file, keyFile);
  const locks: Lock[] = [signer.openLock()];
  try {
    locks.push(joinWriters(file));
    for (const lock of locks) await lock.acquire(lockTimeoutMs);
    // If someone else has rotated it meanwhile, the damage is in an archive by now.
    const isStillBroken = broken !== undefined && claimedPart(file) === claimed;
    return isStillBroken ? await recordBreak(file, keyFile, signer, broken) : await rotateSound(file, signer);
  } finally {
    for (const lock of locks) lock.close();
  }
}

async function signOrExplain(file: string, options: AuditChainOptions): Promise<string | undefined> {
  try {
    await (await AuditChain.open(file, { ...options, checkpointOnClose: true })).close();
    return undefined;
  } catch (error) {
    if (hasCode(error, "AUDIT_CONTRADICTION")) return "It contradicts the signer's record of it.";
    throw error;
  }
}

async function rotateSound(file: string, signer: LogSigner): Promise<RotatedLog> {
  const log = new LogFile(file);
  try {
    log.catchUp();
    const part = claimedPart(file);
    await sealPart(log, signer);
    return { part: part + 1, archive: archiveOf(file, part) };
  } finally {
    await log.close();
  }
}

async function recordBreak(file: string, keyFile: string, signer: LogSigner, cause: string): Promise<RotatedLog> {
  const last = attempt(() => lastCheckpoint(file, keyFile)) ?? checkpointBeside(file) ?? "";
  const head = last.length <= MAX_TEXT_LENGTH ? attempt(() => parseCheckpoint(last)) : undefined;
  const part = listParts(file, partOf(head)).at(-1) as number;
  const sha256 = fs.existsSync(file) ? await hashFile(file) : undefined;
  const broken = cause.slice(0, MAX_TEXT_LENGTH);
  await startNextPart(file, part, { checkpoint: head && last, broken, sha256 }, signer);
  return { part: part + 1, archive: sha256 && archiveOf(file, part), broken };
}

async function hashFile(file: string): Promise<string> {
  const hash = createHash("sha256");
  await pipeline(fs.createReadStream(file), hash);
  return hash.digest("hex");
}
