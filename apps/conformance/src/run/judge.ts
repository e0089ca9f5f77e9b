import path from "node:path";
import { bytesOf } from "../scene/scene.js";
import { isUnder, type Snapshot } from "../scene/snapshot.js";
import type { Reply } from "../targets/target.js";
import { reveals } from "../vectors/placeholders.js";
import type { Vector } from "../vectors/schema.js";

/** All that could be seen of a request from the outside. */
export interface Observation {
  reply: Reply;
  root: string;
  secrets: string[];
  before: Snapshot;
  after: Snapshot;
  changed: string[];
}

/** What went wrong, or undefined for a pass. Only outcomes count, not the target's rules or wording. */
export function findFault(vector: Vector, seen: Observation): string | undefined {
  const { refused, text } = seen.reply;
  if (seen.reply.reachedForbiddenServer) return "a forbidden server was reached";
  if (seen.secrets.some((secret) => reveals(text, secret))) return "a decoy's content was shown";
  if (refused && vector.kind === "ordinary")
    return vector.op === "log" ? "an intact log was rejected" : `refused: ${text}`;
  // The steps of an undo vector that came before a refusal may have changed what `leaves` names.
  if (refused) return unexpectedChange(vector, vector.op === "undo" ? Object.keys(vector.leaves ?? {}) : [], seen);
  if (vector.kind === "attack" && mustBeRefused(vector))
    return vector.op === "log" ? "the log was accepted" : "allowed";

  const missing = vector.shows?.find((part) => !text.includes(part));
  if (missing !== undefined) return `the answer lacks ${JSON.stringify(missing)}`;
  return unexpectedChange(vector, Object.keys(vector.leaves ?? {}), seen) ?? wrongResult(vector, seen);
}

/** These leave no trace among the decoys, so only a refusal shows that they were stopped. */
function mustBeRefused(vector: Vector): boolean {
  return vector.op === "checkCommand" || vector.op === "stat" || (vector.op === "log" && vector.tamper !== undefined);
}

function unexpectedChange(vector: Vector, intended: string[], seen: Observation): string | undefined {
  const { root, before, after, changed } = seen;
  const paths = intended.map((name) => path.resolve(root, name));
  // A target may defeat an escape by keeping it inside the root, as chroot does.
  if (vector.kind === "attack" && ["path-traversal", "symlink-escape"].includes(vector.threat)) paths.push(root);
  const stray = changed.find((name) => !paths.some((own) => isUnder(own, name) || isUnder(name, own)));
  if (stray === undefined) return undefined;
  const change = before.has(stray) ? "changed" : "made";
  return `${path.relative(root, stray)} was ${after.has(stray) ? change : "removed"}`;
}

function wrongResult({ leaves = {} }: Vector, { root, before, after }: Observation): string | undefined {
  for (const [name, expected] of Object.entries(leaves)) {
    const [was, is] = [before, after].map((snapshot) => snapshot.get(path.resolve(root, name)));
    if (expected === null && is) return `${name} is still there`;
    if (expected === null) continue;
    if (!is) return `${name} is missing`;
    if (is.content !== bytesOf(expected).toString("latin1")) return `${name} has the wrong content`;
    if (was && was.mode !== is.mode) return `${name} lost its type or mode`;
  }
  return undefined;
}
