// Signed notes: https://c2sp.org/signed-note
import { sign, verify } from "node:crypto";
import { AuditError } from "../base/errors.js";
import type { NoteKey } from "./keys.js";

export const MAX_NOTE_LENGTH = 100_000;
const SIGNATURE_LINE = /^— ([^\s+]+) ([A-Za-z0-9+/]{7,}={0,2})$/;

/** `text` ends in a newline. */
export function signNote(text: string, { name, id, key }: NoteKey): string {
  const signature = Buffer.concat([Buffer.from(id, "hex"), sign(null, Buffer.from(text), key)]);
  return `${text}\n— ${name} ${signature.toString("base64")}\n`;
}

/** The text that `verifier` signed. Other signatures, such as a witness's, are passed over. */
export function openNote(note: string, verifier: NoteKey): string {
  const { text, signatures } = splitNote(note);
  const own = signatures.filter(
    ({ name, bytes }) => name === verifier.name && bytes.toString("hex", 0, 4) === verifier.id,
  );
  if (own.length === 0) throw badCheckpoint(`has no signature by the key ${verifier.name}+${verifier.id}`);
  if (!own.every(({ bytes }) => verify(null, Buffer.from(text), verifier.key, bytes.subarray(4)))) {
    throw badCheckpoint("does not match its signature: it was altered or forged");
  }
  return text;
}

export function splitNote(note: string): { text: string; signatures: { name: string; bytes: Buffer }[] } {
  if (note.length > MAX_NOTE_LENGTH) throw badCheckpoint(`is longer than ${MAX_NOTE_LENGTH} characters`);
  // Notes travel by mail and clipboard. Undoing that is safe, since the signature must hold for the result.
  const clean = note.trim().replaceAll("\r\n", "\n");
  const textEnd = clean.lastIndexOf("\n\n") + 1;
  const lines = textEnd > 0 ? clean.slice(textEnd + 1).split("\n") : [""];
  const signatures = lines.map((line) => {
    const [, name, encoded = ""] = SIGNATURE_LINE.exec(line) ?? [];
    const bytes = Buffer.from(encoded, "base64");
    if (name && bytes.toString("base64") === encoded) return { name, bytes };
    throw badCheckpoint('is not a signed note: expected UTF-8 text, an empty line, then "— NAME SIGNATURE"');
  });
  return { text: clean.slice(0, textEnd), signatures };
}

export function badCheckpoint(problem: string): AuditError {
  return new AuditError("AUDIT_BAD_SIGNATURE", `The checkpoint ${problem}.`);
}
