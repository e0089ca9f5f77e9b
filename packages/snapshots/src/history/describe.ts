import { isSame, type State } from "../entry.js";
import { ancestorsOf } from "../paths.js";
import type { Difference } from "../snapshot.js";
import type { Change, StepRecord } from "../store/formats.js";
import type { ChangedFile, FileVersion, RecordedStep } from "../types.js";
import { byPath } from "./by-path.js";

export function describeStep<Info>(step: StepRecord, undone: boolean): RecordedStep<Info> {
  return {
    id: String(step.id),
    time: new Date(step.time).toISOString(),
    info: step.info as Info,
    files: netChanges(step.changes.filter(isConfirmed)),
    unconfirmed: netChanges(step.changes.filter((change) => !isConfirmed(change))),
    unsaved: step.unsaved,
    unfinished: step.unfinished ?? false,
    undone,
    ...(step.undoes && { undoes: step.undoes.map(String) }),
  };
}

export function isConfirmed({ doubt }: Change): boolean {
  return doubt !== "unconfirmed";
}

/** What some changes come to, taken together. */
export function netChanges(changes: readonly Change[]): ChangedFile[] {
  const net = Array.from(byPath(changes), ([path, history]): Difference => {
    return { path, before: history[0]?.before ?? null, after: history.at(-1)?.after ?? null };
  });
  return worthListing(net.filter(({ before, after }) => !isSame(before, after))).map(({ path, before, after }) => ({
    path,
    change: before === null ? "created" : after === null ? "deleted" : "modified",
    ...(before && { before: versionOf(before) }),
    ...(after && { after: versionOf(after) }),
  }));
}

/** Sorted, and without the folders that came or went along with something in them. */
export function worthListing(differences: Difference[]): Difference[] {
  const parents = new Set(differences.flatMap(({ path }) => ancestorsOf(path)));
  return differences
    .filter(({ path, before, after }) => (before !== null && after !== null) || !parents.has(path))
    .sort((a, b) => (a.path < b.path ? -1 : 1));
}

function versionOf(entry: NonNullable<State>): FileVersion {
  if (entry.type === "file") return { type: "file", mode: entry.mode, hash: entry.hash };
  if (entry.type === "directory") return { type: "directory", mode: entry.mode };
  return entry.type === "symlink" ? { type: "symlink", target: entry.target } : { type: "unsaved" };
}
