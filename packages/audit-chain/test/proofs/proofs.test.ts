import { createHash } from "node:crypto";
import { beforeAll, expect, it } from "vitest";
import { proveConsistency, proveInclusion, verifyProof } from "../../src/index.js";
import { linesOf, newLogPath, rewrite, signLog } from "../support.js";

const SIZE = 13;
const file = newLogPath();
/** By the number of events covered. */
const checkpoints: string[] = [];
const covering = (size: number) => checkpoints[size] as string;
let publicKey = "";

beforeAll(async () => {
  for (let size = 0; size <= SIZE; size++) {
    const signed = await signLog(Math.min(size, 1), file);
    checkpoints.push(signed.checkpoint);
    publicKey = signed.publicKey;
  }
});

// The definitions of RFC 6962, section 2.1, as they are written there.
const sha256 = (hex: string) => createHash("sha256").update(hex, "hex").digest("hex");
const splitOf = (leaves: string[]) => 2 ** Math.ceil(Math.log2(leaves.length) - 1);
function root(leaves: string[]): string {
  if (leaves.length === 1) return sha256(`00${Buffer.from(leaves[0] as string).toString("hex")}`);
  return sha256(`01${root(leaves.slice(0, splitOf(leaves)))}${root(leaves.slice(splitOf(leaves)))}`);
}
function auditPath(m: number, leaves: string[]): string[] {
  if (leaves.length === 1) return [];
  const [left, right] = [leaves.slice(0, splitOf(leaves)), leaves.slice(splitOf(leaves))];
  return m < left.length ? [...auditPath(m, left), root(right)] : [...auditPath(m - left.length, right), root(left)];
}
function subproof(m: number, leaves: string[], whole: boolean): string[] {
  if (m === leaves.length) return whole ? [] : [root(leaves)];
  const [left, right] = [leaves.slice(0, splitOf(leaves)), leaves.slice(splitOf(leaves))];
  if (m <= left.length) return [...subproof(m, left, whole), root(right)];
  return [...subproof(m - left.length, right, false), root(left)];
}

it("makes the RFC's proofs for every event and every older size, and accepts them", async () => {
  for (let size = 1; size <= SIZE; size++) {
    const leaves = linesOf(file).slice(0, size);
    expect(covering(size).split("\n")[2]).toBe(Buffer.from(root(leaves), "hex").toString("base64"));
    for (let seq = 0; seq < size; seq++) {
      const inclusion = await proveInclusion(file, seq, covering(size));
      expect(inclusion).toMatchObject({ line: leaves[seq], hashes: auditPath(seq, leaves) });
      expect(verifyProof(inclusion, publicKey)).toMatchObject({ ok: true, size, event: { seq } });
      const consistency = await proveConsistency(file, covering(seq + 1), covering(size));
      expect(consistency.hashes).toEqual(subproof(seq + 1, leaves, true));
      expect(verifyProof(consistency, publicKey)).toMatchObject({ ok: true, size, oldSize: seq + 1 });
    }
  }
});

it("rejects a proof with any part changed", async () => {
  const inclusion = await proveInclusion(file, 5, covering(SIZE));
  const consistency = await proveConsistency(file, covering(6), covering(SIZE));
  const foreign = (await signLog(6, newLogPath())).checkpoint;
  const forgeries = [
    ...[4, 6, -1, 5.5, SIZE, "5"].map((seq) => ({ ...inclusion, seq })),
    { ...inclusion, line: inclusion.line.replace("step", "stop") },
    ...[covering(0), covering(5), covering(SIZE), foreign].map((oldCheckpoint) => ({ ...consistency, oldCheckpoint })),
    ...[inclusion, consistency].flatMap((proof) => [
      ...proof.hashes.map((_, index) => ({ ...proof, hashes: proof.hashes.with(index, sha256("")) })),
      { ...proof, hashes: proof.hashes.slice(1) },
      { ...proof, hashes: [...proof.hashes, sha256("")] },
      { ...proof, hashes: proof.hashes.map((hash) => `${hash}zz`) },
      { ...proof, checkpoint: covering(SIZE - 1) },
      { ...proof, checkpoint: proof.checkpoint.replace("asw", "was") },
      { ...proof, v: 2 },
    ]),
    null,
    "text",
  ];
  expect(forgeries.filter((proof) => verifyProof(proof, publicKey).ok)).toEqual([]);
});

it("proves nothing that is not so", async () => {
  await expect(proveInclusion(file, 3, covering(3))).rejects.toThrow("not among them");
  await expect(proveConsistency(file, covering(4), covering(3))).rejects.toThrow("older checkpoint");
  const other = newLogPath();
  const { checkpoint } = await signLog(3, other);
  await expect(proveConsistency(file, checkpoint, covering(5))).rejects.toThrow("rewritten");
  rewrite(other, "step", "stop");
  await expect(proveInclusion(other, 0, checkpoint)).rejects.toThrow("rewritten");
});
