import { hasCode } from "@asw/core/files";
import { AuditError } from "../base/errors.js";
import { openCheckpoint } from "../checkpoints/checkpoint.js";
import type { AuditEvent } from "../format/event.js";
import { eventOf } from "../format/line.js";
import { leafHash } from "../tree/merkle.js";
import { provesConsistency, provesInclusion } from "../tree/paths.js";
import type { ConsistencyProof, InclusionProof } from "./prove.js";

export type ProofVerification =
  | { ok: true; type: "inclusion"; origin: string; size: number; event: AuditEvent }
  | { ok: true; type: "consistency"; origin: string; size: number; oldSize: number }
  | { ok: false; reason: string };

/** Checks a proof from anyone, such as parsed JSON, with nothing but the signer's public key. */
export function verifyProof(proof: unknown, publicKey: string): ProofVerification {
  if (typeof publicKey !== "string") throw new AuditError("AUDIT_INVALID_INPUT", "Expected the public key as text.");
  if (!isProof(proof)) return { ok: false, reason: "This is not a version 1 inclusion or consistency proof." };
  try {
    return proof.type === "inclusion" ? checkInclusion(proof, publicKey) : checkConsistency(proof, publicKey);
  } catch (error) {
    if (hasCode(error, "AUDIT_BAD_SIGNATURE")) return { ok: false, reason: (error as Error).message };
    throw error;
  }
}

function checkInclusion({ seq, line, hashes, checkpoint }: InclusionProof, publicKey: string): ProofVerification {
  const signed = openCheckpoint(checkpoint, publicKey);
  const bytes = Buffer.from(line);
  const event = provesInclusion({ index: seq, leaf: leafHash(bytes) }, signed, hashes) && eventOf(bytes);
  if (!event) return { ok: false, reason: `The proof does not show that this line is event ${seq} of the signed log.` };
  return { ok: true, type: "inclusion", origin: signed.origin, size: signed.size, event };
}

function checkConsistency(proof: ConsistencyProof, publicKey: string): ProofVerification {
  const older = openCheckpoint(proof.oldCheckpoint, publicKey);
  const newer = openCheckpoint(proof.checkpoint, publicKey);
  if (older.origin !== newer.origin) return { ok: false, reason: "The two checkpoints are of different logs." };
  if (!provesConsistency(older, newer, proof.hashes)) {
    return { ok: false, reason: "The proof does not show that the newer log begins with the older one." };
  }
  return { ok: true, type: "consistency", origin: newer.origin, size: newer.size, oldSize: older.size };
}

function isProof(value: unknown): value is InclusionProof | ConsistencyProof {
  const { v, type, seq, line, hashes, checkpoint, oldCheckpoint } = (value ?? {}) as Record<string, unknown>;
  if (v !== 1 || !Array.isArray(hashes) || ![checkpoint, ...hashes].every((text) => typeof text === "string")) {
    return false;
  }
  if (type === "inclusion") return typeof seq === "number" && typeof line === "string";
  return type === "consistency" && typeof oldCheckpoint === "string";
}
