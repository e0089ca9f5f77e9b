import { Fault } from "../base/errors.js";
import { parseCheckpoint, partOf } from "../checkpoints/checkpoint.js";
import { START } from "../format/line.js";
import { MerkleTree } from "../tree/merkle.js";
import { archiveOf, type Rotation, rotationIn } from "./parts.js";
import { matchHead } from "./verify.js";

/**
 * Throws a Fault unless the part that `rotation` begins descends from the checkpoint `last` of an earlier part. Signing
 * a part vouches for whatever checkpoint it names, so that one must lead back to what was signed here.
 */
export async function assertDescends(file: string, rotation: Rotation, last: string): Promise<void> {
  const signed = parseCheckpoint(last);
  let next: Rotation | undefined = rotation;
  for (let part = rotation.part - 1; part >= partOf(signed); part--) {
    const previous: Rotation["previous"] | undefined = next?.previous;
    // A recorded break vouches for nothing before it.
    if (previous?.checkpoint === last || (previous?.broken !== undefined && previous.head === undefined)) return;
    if (previous?.checkpoint === undefined) break;
    // Both checkpoints are held against one reading, so that the archive cannot be swapped between two.
    const prefix = new MerkleTree();
    next = undefined;
    let index = 0;
    const onLeaf = (leaf: string, line: Buffer): void => {
      if (index === 0) next = rotationIn(line);
      if (index++ < signed.size) prefix.add(leaf);
    };
    await matchHead(archiveOf(file, part), { ...START }, parseCheckpoint(previous.checkpoint), { onLeaf });
    if (part === partOf(signed) && prefix.root() === signed.root) return;
  }
  throw new Fault("rewritten", 1, `Part ${rotation.part} does not follow from what was last signed.`);
}
