// What a key last signed of each log. It lies beside the key, out of reach of someone who can only write the log.
import { hash } from "node:crypto";
import fs from "node:fs";
import { join } from "node:path";
import { attempt, pathBeforeMove } from "@asw/core/files";
import { AuditError } from "../base/errors.js";
import { readAt } from "../base/files.js";
import { rotateRemedy } from "../base/remedies.js";
import type { Position } from "../format/line.js";
import { defaultKeyFile } from "./keys.js";
import { MAX_NOTE_LENGTH } from "./note.js";

export interface SignerRecord {
  v: 1;
  checkpoint: string;
  /** With `peaks`, enough to go on from the checkpoint without reading what it covers. */
  position: Position;
  peaks: string[];
}

/** The last checkpoint of a log (given by its real path), which need not exist any more. */
export function lastCheckpoint(file: string, keyFile = defaultKeyFile()): string | undefined {
  // The signer's record comes first, since whoever can write the log can write the copy beside it.
  return readRecord(keyFile, file)?.checkpoint ?? checkpointBeside(file);
}

export function checkpointBeside(file: string): string | undefined {
  const beside = `${file}.checkpoint`;
  return fs.existsSync(beside) ? readAt(beside, 0, MAX_NOTE_LENGTH + 1).toString() : undefined;
}

export function readRecord(keyFile: string, file: string): SignerRecord | undefined {
  // A record is filed under its log's path, so a log that moved with the state folder has it under the old one.
  const path = [file, pathBeforeMove(file)].map((log) => recordFile(keyFile, log)).find((each) => fs.existsSync(each));
  if (path === undefined) return undefined;
  const text = fs.readFileSync(path, "utf8");
  const record = attempt(() => JSON.parse(text) as Partial<SignerRecord> | null);
  if (record?.v === 1 && typeof record.checkpoint === "string" && record.position && Array.isArray(record.peaks)) {
    return record as SignerRecord;
  }
  throw new AuditError("AUDIT_BROKEN", `The signer's record of ${file} is damaged (${path}). ${rotateRemedy(file)}`);
}

export function recordFile(keyFile: string, file: string): string {
  return join(`${keyFile}.signed`, `${logId(file)}.json`);
}

export function logId(file: string): string {
  return hash("sha256", file).slice(0, 16);
}
