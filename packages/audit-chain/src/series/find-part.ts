import fs from "node:fs";
import { AuditError } from "../base/errors.js";
import { parseCheckpoint, partOf } from "../checkpoints/checkpoint.js";
import { checkpointBeside } from "../checkpoints/record.js";
import { archiveOf, fileOfPart, listParts, rotationOf, type Series } from "../read/parts.js";

/** The file of a part, or of the part that a checkpoint covers; and for an archive, the checkpoint that closed it. */
export function findPart({ file, last }: Series, which: number | string): { path: string; sealedBy?: string } {
  const part = typeof which === "number" ? which : partOf(parseCheckpoint(which));
  if (part === last) return { path: file };
  const path = archiveOf(file, part);
  if (!fs.existsSync(path)) throw new AuditError("AUDIT_BROKEN", `Part ${part} is missing: there is no ${path}.`);
  const next = rotationOf(fileOfPart(file, part + 1, listParts(file)));
  const sealedBy = next?.previous.checkpoint ?? checkpointBeside(path);
  if (sealedBy === undefined) throw new AuditError("AUDIT_BROKEN", `Part ${part} was never signed.`);
  return { path, sealedBy };
}
