// Checkpoints: https://c2sp.org/tlog-checkpoint
import { type NoteKey, parsePublicKey } from "./keys.js";
import { badCheckpoint, openNote, signNote, splitNote } from "./note.js";

export interface TreeHead {
  /** Names the log. */
  origin: string;
  /** How many events it covers. */
  size: number;
  /** The Merkle root, in hex. */
  root: string;
}

export function signCheckpoint({ origin, size, root }: TreeHead, signer: NoteKey): string {
  return signNote(`${origin}\n${size}\n${Buffer.from(root, "hex").toString("base64")}\n`, signer);
}

export function openCheckpoint(checkpoint: string, publicKey: string): TreeHead {
  return parseBody(openNote(checkpoint, parsePublicKey(publicKey)));
}

/** What a checkpoint claims. Its signature is not checked. */
export function parseCheckpoint(checkpoint: string): TreeHead {
  return parseBody(splitNote(checkpoint).text);
}

/** Each part of a rotated log is a tree of its own, so it needs an origin of its own. Part 1 has no number. */
export function originOf(series: string, part: number): string {
  return part === 1 ? series : `${series}/part-${part}`;
}

export function splitOrigin(origin: string): { series: string; part: number } {
  const [, series = origin, part = 1] = /^(.*)\/part-([1-9]\d{0,8})$/.exec(origin) ?? [];
  return { series, part: Number(part) };
}

export function partOf(head: TreeHead | undefined): number {
  return head ? splitOrigin(head.origin).part : 1;
}

function parseBody(text: string): TreeHead {
  const [, origin, size, root] = /^([^\p{Cc}]+)\n(0|[1-9]\d{0,14})\n([A-Za-z0-9+/]{43}=)\n/u.exec(text) ?? [];
  if (!origin || !root) throw badCheckpoint("does not start with an origin, a size and a root hash, one a line");
  return { origin, size: Number(size), root: Buffer.from(root, "base64").toString("hex") };
}
