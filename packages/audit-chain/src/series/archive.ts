import fs from "node:fs";
import { AuditError } from "../base/errors.js";
import { flushFolderOf, isSameFile, statIfPresent, writeWhole } from "../base/files.js";
import { rotateRemedy } from "../base/remedies.js";
import { encodeFields } from "../format/event.js";
import { formatLine, START } from "../format/line.js";
import { archiveOf, claimedPart, listParts, type Rotation } from "../read/parts.js";
import type { LogFile } from "../write/log-file.js";
import type { LogSigner, Signed } from "../write/log-signer.js";

/** Signs a sound log to its end and archives it. The caller holds the signer's lock and the writers'. */
export async function sealPart(log: LogFile, signer: LogSigner): Promise<{ signed: Signed; firstLine: string }> {
  const part = claimedPart(log.path);
  if (listParts(log.path).at(-1) !== part) {
    throw new AuditError("AUDIT_BROKEN", `${log.path} does not follow from its archives. ${rotateRemedy(log.path)}`);
  }
  await log.flush();
  const signed = await signer.sign(log.position);
  const previous = { checkpoint: signed.checkpoint, head: log.position.head };
  return { signed, firstLine: await startNextPart(log.path, part, previous, signer) };
}

/**
 * Archives the log file as `part`, puts the next part in its place, and returns that part's first line. One rename
 * makes the change, so a crash before it leaves the log as it was, and after it the rotation is complete.
 */
export async function startNextPart(
  file: string,
  part: number,
  previous: Rotation["previous"],
  signer: LogSigner,
): Promise<string> {
  const archive = archiveOf(file, part);
  if (previous.checkpoint) await writeWhole(`${archive}.checkpoint`, previous.checkpoint);
  const current = statIfPresent(file);
  if (current && !isSameFile(current, statIfPresent(archive))) fs.linkSync(file, archive);
  flushFolderOf(archive);

  const rotation: Rotation = { type: "log-rotated", part: part + 1, previous };
  const { text, hash } = formatLine(START, new Date().toISOString(), encodeFields(rotation));
  await writeWhole(file, text);
  flushFolderOf(file);
  await signer.signNewPart(rotation, { count: 1, head: hash, offset: Buffer.byteLength(text) });
  return text;
}
