import fs from "node:fs";
import { attempt } from "@asw/core/files";
import { Fault, type FaultCode } from "../base/errors.js";
import { openCheckpoint, parseCheckpoint, partOf, splitOrigin, type TreeHead } from "../checkpoints/checkpoint.js";
import { checkpointBeside } from "../checkpoints/record.js";
import { START } from "../format/line.js";
import { walkChain } from "../read/lines.js";
import {
  claimedPart,
  fileOfPart,
  listParts,
  partsAndGaps,
  type Rotation,
  rotationIn,
  rotationOf,
  type Series,
} from "../read/parts.js";
import { matchHead } from "../read/verify.js";

export interface SeriesEvidence {
  /** A checkpoint whose signature has been checked. It may be of any part. */
  anchor?: TreeHead;
  /** Also believe the archives' own checkpoints, if this key signed them. Leave it out to rely on `anchor` alone. */
  publicKey?: string;
  onProgress?: (part: number, bytes: number) => void;
}

export interface PartStatus {
  part: number;
  /** How many lines form a chain from the start, and the hash of the last of them. */
  count: number;
  head: string;
  /** The first `signed` events are vouched for by a signature, and the first `chained` at least by the chain. */
  signed: number;
  chained: number;
  /** "break" is damage that a rotation has recorded. */
  problem?: { code: FaultCode | "break"; line: number; reason: string };
}

/** What a part's successor says about it, and whether a signature vouches for that. */
type Seal = Rotation["previous"] & { isSigned: boolean };

/** Checks each part against what the next one says of it, and returns them oldest first. A gap is one entry. */
export async function verifySeries(series: Series, evidence: SeriesEvidence = {}): Promise<PartStatus[]> {
  const { file, to } = series;
  const claimed = claimedPart(file);
  const parts = listParts(file, partOf(evidence.anchor));
  const statuses: PartStatus[] = [];
  let seal: Seal | undefined;
  // Newest first, since a signature on a part's first event vouches for the checkpoint of the part before.
  for (const step of partsAndGaps({ ...series, to: Infinity }, parts).reverse()) {
    if (typeof step !== "number") {
      const problem = { code: step.isRecorded ? "break" : "missing", line: 1, reason: step.reason } as const;
      statuses.unshift({ part: step.part, count: 0, head: START.head, signed: 0, chained: 0, problem });
      seal = undefined;
      continue;
    }
    const path = fileOfPart(file, step, parts);
    const { firstEvent, ...status } = await verifyPart(path, step, seal, evidence);
    const rotation = status.signed > 0 ? firstEvent : rotationOf(path);
    seal = rotation?.part === step ? { ...rotation.previous, isSigned: status.signed > 0 } : undefined;
    statuses.unshift(status);
  }
  // The log file may have been swapped between two reads of it.
  if (statuses.at(-1)?.problem && claimedPart(file) > claimed) return verifySeries(series, evidence);
  return statuses.filter(({ part }) => part <= to);
}

async function verifyPart(
  path: string,
  part: number,
  seal: Seal | undefined,
  evidence: SeriesEvidence,
): Promise<PartStatus & { firstEvent?: Rotation }> {
  const onBlock = (bytes: number): void => evidence.onProgress?.(part, bytes);
  const heads = headsFor(path, part, seal, evidence);
  let position = { ...START };
  let signed = 0;
  let matched = 0;
  // Taken from the very lines that are matched, so that no other can be slipped in afterwards.
  let firstEvent: Rotation | undefined;
  const onLeaf = (_leaf: string, line: Buffer): void => {
    if (position.count === 1 && signed === 0) firstEvent = rotationIn(line);
  };
  try {
    if (!fs.existsSync(path)) throw new Fault("missing", 1, `The log ${path} is missing: deleted, or never written.`);
    for (const { head, isSigned } of heads) {
      position = { ...START };
      await matchHead(path, position, head, { onBlock, onLeaf });
      if (isSigned) signed = Math.max(signed, head.size);
      matched++;
    }
    await walkChain(path, position, { onBlock });
    if (claimedPart(path) !== part) throw new Fault("rewritten", 1, `Its first event does not begin part ${part}.`);
    if (
      seal &&
      seal.broken === undefined &&
      (seal.head !== position.head || position.count !== heads.at(-1)?.head.size)
    ) {
      throw new Fault("rewritten", 1, "It does not end where the next part says that it did.");
    }
    const problem = seal?.broken === undefined ? undefined : recordedBreak(seal.broken, position.count + 1);
    return { part, count: position.count, head: position.head, signed, chained: position.count, problem, firstEvent };
  } catch (fault) {
    if (!(fault instanceof Fault)) throw fault;
    // A chain that contradicts a checkpoint proves nothing. And the line before a break may be the forged one.
    const sound = fault.kind === "torn" ? position.count : Math.min(position.count, fault.line - 2);
    const chained = matched < heads.length ? signed : Math.max(signed, sound);
    const found = { code: fault.kind, line: fault.line, reason: fault.message };
    const problem = seal?.broken === undefined ? found : recordedBreak(seal.broken, fault.line);
    return { part, count: position.count, head: position.head, signed, chained, problem, firstEvent };
  }
}

/** The checkpoints that a part must match. The anchor comes first: if the part contradicts it, nothing else counts. */
function headsFor(
  path: string,
  part: number,
  seal: Seal | undefined,
  { anchor, publicKey }: SeriesEvidence,
): { head: TreeHead; isSigned: boolean }[] {
  const heads = anchor && partOf(anchor) === part ? [{ head: anchor, isSigned: true }] : [];
  const text = seal?.checkpoint ?? (heads.length === 0 && publicKey ? checkpointBeside(path) : undefined);
  const head = text === undefined ? undefined : attempt(() => parseCheckpoint(text));
  if (text === undefined || !head || partOf(head) !== part) return heads;
  const isOfThisLog = anchor && splitOrigin(anchor.origin).series === splitOrigin(head.origin).series;
  const isByKey = Boolean(isOfThisLog && publicKey && attempt(() => openCheckpoint(text, publicKey)));
  // After a break the checkpoint is merely what was found, so the rotation's signature does not extend to it.
  return [...heads, { head, isSigned: isByKey || (seal?.isSigned === true && seal.head !== undefined) }];
}

function recordedBreak(cause: string, line: number): PartStatus["problem"] {
  return { code: "break", line, reason: `A rotation recorded a break: ${cause}` };
}
