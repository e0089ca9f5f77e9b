import { attempt } from "@asw/core/files";
import { diff3Merge } from "node-diff3";
import { splitLines } from "../history/lines.js";
import { type FileEntry, isSame, type State } from "../model/entry.js";
import type { Change } from "../model/records.js";
import type { Objects } from "../store/objects.js";

const MAX_MERGED_BYTES = 4 * 1024 ** 2;

/** Takes one path's changes back, newest first, and keeps what others did to other lines. Undefined at a conflict. */
export function revert(objects: Objects, now: State, history: readonly Change[]): State | undefined {
  let state: State | undefined = now;
  for (const { before, after } of unbrokenRuns(history).toReversed()) {
    if (isSame(state, after) || isSame(state, before)) state = before;
    else if (isSame(before, after)) continue;
    else if (state?.type !== "file" || before?.type !== "file" || after?.type !== "file") return undefined;
    else state = merge(objects, state, after, before);
    if (state === undefined) return undefined;
  }
  return state;
}

/** Changes with nobody else's between them count as one. */
function unbrokenRuns(history: readonly Change[]): { before: State; after: State }[] {
  const runs: { before: State; after: State }[] = [];
  for (const { before, after } of history) {
    const last = runs.at(-1);
    if (last && isSame(last.after, before)) last.after = after;
    else runs.push({ before, after });
  }
  return runs;
}

function merge(objects: Objects, now: FileEntry, base: FileEntry, wanted: FileEntry): FileEntry | undefined {
  const mode = now.mode === base.mode ? wanted.mode : now.mode;
  if (![base.mode, mode].includes(wanted.mode)) return undefined;
  if (now.hash === base.hash) return { ...wanted, mode };
  if (wanted.hash === base.hash || wanted.hash === now.hash) return { ...now, mode };

  const linesOf = ({ hash, size }: FileEntry): string[] | undefined =>
    size > MAX_MERGED_BYTES ? undefined : attempt(() => splitLines(objects.read(hash)));
  const [ours, common, theirs] = [now, base, wanted].map(linesOf);
  if (!ours || !common || !theirs) return undefined;
  const regions = diff3Merge(ours, common, theirs, { excludeFalseConflicts: true });
  if (regions.some(({ conflict }) => conflict)) return undefined;
  const bytes = Buffer.from(regions.flatMap(({ ok }) => ok ?? []).join(""), "latin1");
  return { type: "file", mode, size: bytes.length, hash: objects.add(bytes) };
}
