import { hasCode } from "@asw/core/files";
import { AuditError, Fault, type FaultCode } from "../base/errors.js";
import { openCheckpoint, type TreeHead } from "../checkpoints/checkpoint.js";
import { type Position, START } from "../format/line.js";
import { leafHash, MerkleTree } from "../tree/merkle.js";
import { walkChain } from "./lines.js";

export interface VerifyOptions {
  /** The text of a signed checkpoint that the log must match or extend. Needs `publicKey`. */
  checkpoint?: string;
  publicKey?: string;
  /** Called now and then with the number of bytes checked so far. */
  onProgress?: (bytes: number) => void;
}

export type Verification =
  { ok: true; count: number; head: string } | { ok: false; line: number; reason: string; code: FaultCode };

/** Checks a whole log, and names the first line (from 1) that was altered, removed, inserted or reordered. */
export async function verifyChain(file: string, options: VerifyOptions = {}): Promise<Verification> {
  const position = { ...START };
  const onBlock = options.onProgress;
  try {
    const signed = signedHead(options);
    if (signed) await matchHead(file, position, signed, { onBlock });
    await walkChain(file, position, { onBlock });
    return { ok: true, count: position.count, head: position.head };
  } catch (error) {
    if (error instanceof Fault) return { ok: false, line: error.line, reason: error.message, code: error.kind };
    if (hasCode(error, "ENOENT")) {
      return { ok: false, line: 1, reason: `The log ${file} is missing: deleted, or never written.`, code: "missing" };
    }
    if (hasCode(error, "AUDIT_BAD_SIGNATURE")) {
      return { ok: false, line: 0, reason: (error as Error).message, code: "signature" };
    }
    throw error;
  }
}

/** Walks the lines that `signed` covers, and throws a Fault unless they are the ones that were signed. */
export async function matchHead(
  file: string,
  position: Position,
  signed: TreeHead,
  { onLeaf, onBlock }: { onLeaf?: (leaf: string, line: Buffer) => void; onBlock?: (offset: number) => void } = {},
): Promise<MerkleTree> {
  const tree = new MerkleTree();
  const visit = (line: Buffer): void => {
    const leaf = leafHash(line);
    tree.add(leaf);
    onLeaf?.(leaf, line);
  };
  await walkChain(file, position, { visit, onBlock, limit: signed.size }).catch(unlessTorn);
  if (position.count < signed.size) {
    const reason = `The log was cut: it holds ${position.count} events, and the checkpoint covers ${signed.size}.`;
    throw new Fault("truncated", position.count + 1, reason);
  }
  if (tree.root() !== signed.root) {
    const reason = `The log was rewritten or replaced: its first ${signed.size} events are not those that the checkpoint covers.`;
    throw new Fault("rewritten", 1, reason);
  }
  return tree;
}

function unlessTorn(error: unknown): void {
  if (!(error instanceof Fault && error.kind === "torn")) throw error;
}

function signedHead({ checkpoint, publicKey }: VerifyOptions): TreeHead | undefined {
  if (checkpoint === undefined && publicKey === undefined) return undefined;
  if (typeof checkpoint === "string" && typeof publicKey === "string") return openCheckpoint(checkpoint, publicKey);
  throw new AuditError("AUDIT_INVALID_INPUT", "Expected both `checkpoint` and `publicKey`, each as text, or neither.");
}
