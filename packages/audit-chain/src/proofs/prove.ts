import { AuditError } from "../base/errors.js";
import { parseCheckpoint, type TreeHead } from "../checkpoints/checkpoint.js";
import { START } from "../format/line.js";
import { matchHead } from "../read/verify.js";
import { MerkleTree } from "../tree/merkle.js";
import { consistencyPath, inclusionPath, type Range } from "../tree/paths.js";

/** Shows that one line is in the log that `checkpoint` covers. Plain JSON; hashes are hex. */
export interface InclusionProof {
  v: 1;
  type: "inclusion";
  seq: number;
  line: string;
  hashes: string[];
  checkpoint: string;
}

/** Shows that the log of `checkpoint` begins with the whole log of `oldCheckpoint`. */
export interface ConsistencyProof {
  v: 1;
  type: "consistency";
  oldCheckpoint: string;
  hashes: string[];
  checkpoint: string;
}

export async function proveInclusion(file: string, seq: number, checkpoint: string): Promise<InclusionProof> {
  const signed = parseCheckpoint(checkpoint);
  if (!Number.isInteger(seq) || seq < 0 || seq >= signed.size) {
    const message = `The checkpoint covers ${signed.size} events, numbered from 0; event ${seq} is not among them.`;
    throw new AuditError("AUDIT_INVALID_INPUT", message);
  }
  const { hashes, line } = await hashRanges(file, signed, inclusionPath(seq, signed.size));
  return { v: 1, type: "inclusion", seq, line, hashes, checkpoint };
}

export async function proveConsistency(
  file: string,
  oldCheckpoint: string,
  checkpoint: string,
): Promise<ConsistencyProof> {
  const older = parseCheckpoint(oldCheckpoint);
  const newer = parseCheckpoint(checkpoint);
  if (older.size < 1 || older.size > newer.size) {
    const message = `Expected the older checkpoint to cover from 1 to ${newer.size} events, got ${older.size}.`;
    throw new AuditError("AUDIT_INVALID_INPUT", message);
  }
  await matchHead(file, { ...START }, older);
  const { hashes } = await hashRanges(file, newer, consistencyPath(older.size, newer.size));
  return { v: 1, type: "consistency", oldCheckpoint, hashes, checkpoint };
}

/** The roots of subtrees that do not overlap, in one pass and logarithmic memory; and the line that none covers. */
async function hashRanges(
  file: string,
  signed: TreeHead,
  ranges: Range[],
): Promise<{ hashes: string[]; line: string }> {
  const subtrees = ranges.map((range) => ({ ...range, tree: new MerkleTree() }));
  const position = { ...START };
  let line = "";
  const onLeaf = (leaf: string, bytes: Buffer): void => {
    const subtree = subtrees.find(({ start, end }) => start < position.count && position.count <= end);
    if (subtree) subtree.tree.add(leaf);
    else if (line === "") line = bytes.toString();
  };
  await matchHead(file, position, signed, { onLeaf });
  return { hashes: subtrees.map(({ tree }) => tree.root()), line };
}
