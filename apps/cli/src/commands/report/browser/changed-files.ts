import type { FileChange } from "../entry.js";
import { changesOf } from "./facts.js";
import { type Filters, normalised, termsOf } from "./filters.js";
import type { Row } from "./rows.js";

/** What some rows did to one file. */
export interface ChangedFile extends FileChange {
  /** Oldest first. */
  rows: Row[];
}

/** By path, with build output last. A search that matches the names of files leaves only those. */
export function changedFiles(rows: readonly Row[], filters: Filters): ChangedFile[] {
  const terms = termsOf(filters.search ?? "");
  const changes = rows.flatMap((row) => {
    const { files } = changesOf(row);
    const named = terms.filter((term) => files.some(({ path }) => normalised(path).includes(term)));
    return files.flatMap((file) => (named.every((term) => normalised(file.path).includes(term)) ? { file, row } : []));
  });
  const files = Array.from(Map.groupBy(changes, ({ file }) => file.path).values(), (group) => ({
    ...together(group.map(({ file }) => file)),
    rows: group.map(({ row }) => row),
  }));
  const rank = ({ doubt, buildFolder }: FileChange): number => (buildFolder ? 2 : doubt === "unsaved" ? 0 : 1);
  return files.sort((first, second) => rank(first) - rank(second) || (first.path < second.path ? -1 : 1));
}

export function countFiles(rows: readonly Row[], filters: Filters): number {
  return changedFiles(rows, filters).length + countUnnamed(rows);
}

/** The files for whose names the log had no room, and that the undo store no longer has. */
export function countUnnamed(rows: readonly Row[]): number {
  return rows.reduce((sum, row) => sum + (changesOf(row).moreFiles ?? 0), 0);
}

function together(changes: readonly FileChange[]): FileChange {
  const [first, last] = [changes[0], changes.at(-1)] as [FileChange, FileChange];
  if (changes.length === 1) return first;
  let { change } = last;
  if (first.change === "created") change = change === "deleted" ? "created, then deleted" : "created";
  else if (change === "created") change = first.change === "deleted" ? "deleted, then created" : "modified";
  const doubt = changes.find((each) => each.doubt === "unsaved")?.doubt ?? changes.find((each) => each.doubt)?.doubt;
  return { path: last.path, change, buildFolder: last.buildFolder, doubt };
}
