import { byPath, netOf } from "../model/by-path.js";
import { type Entry, isSame } from "../model/entry.js";
import { parentOf, relativeTo } from "../model/paths.js";
import type { Change, Difference, TurnRecord } from "../model/records.js";
import type { ChangedFile, FileVersion, RecordedStep, Turn } from "../model/types.js";
import { gitFacts } from "./git-facts.js";
import type { LineCounter } from "./lines.js";
import { isConfirmed } from "./select.js";
import type { Step } from "./timeline.js";

export function describeStep<Info>(root: string, step: Step): RecordedStep<Info> {
  const confirmed = step.changes.filter(isConfirmed);
  const unconfirmed = step.changes.filter((change) => !isConfirmed(change));
  return {
    id: String(step.id),
    time: new Date(step.time).toISOString(),
    endTime: new Date(step.endTime).toISOString(),
    root: step.root.path,
    ...(step.session !== undefined && { session: step.session }),
    ...(step.turn && { turn: describeTurn(step.turn) }),
    info: step.info as Info,
    files: netChanges(root, confirmed),
    git: gitFacts(root, confirmed),
    unconfirmed: netChanges(root, unconfirmed),
    unsaved: step.unsaved.map((path) => relativeTo(root, path)),
    background: step.background ?? false,
    unfinished: step.unfinished,
    undone: step.undone,
    ...(step.undoes && { undoes: step.undoes.map(String) }),
  };
}

/** What some changes to files come to, taken together. Only with a `counter` is any content read. */
export function netChanges(root: string, changes: readonly Change[], counter?: LineCounter): ChangedFile[] {
  const histories = byPath(changes.filter(({ gitFolder }) => gitFolder === undefined));
  const net = Array.from(histories, ([path, history]) => netOf(path, history));
  return worthListing(net.filter(({ before, after }) => !isSame(before, after))).map((difference) => {
    const { path, before, after } = difference;
    const history = histories.get(path) ?? [];
    const lines = history.length === 1 ? history[0]?.lines : counter?.count(difference);
    return {
      path: relativeTo(root, path),
      change: before === null ? "created" : after === null ? "deleted" : "modified",
      ...(before && { before: versionOf(before) }),
      ...(after && { after: versionOf(after) }),
      ...(lines && { lines }),
    };
  });
}

/** Sorted, and without the folders that came or went along with something in them. */
export function worthListing<Item extends Difference>(differences: readonly Item[]): Item[] {
  const parents = new Set<string>();
  for (const { path } of differences) {
    for (let each = parentOf(path); each !== undefined && !parents.has(each); each = parentOf(each)) parents.add(each);
  }
  return differences
    .filter(({ path, before, after }) => (before !== null && after !== null) || !parents.has(path))
    .sort((a, b) => (a.path < b.path ? -1 : 1));
}

function describeTurn({ number = 0, id, prompt, time }: TurnRecord): Turn {
  return {
    number,
    ...(id !== undefined && { id }),
    ...(prompt !== undefined && { prompt }),
    time: new Date(time).toISOString(),
  };
}

function versionOf(entry: Entry): FileVersion {
  if (entry.type === "directory") return { type: "directory", mode: entry.mode };
  if (entry.type !== "file")
    return entry.type === "symlink" ? { type: "symlink", target: entry.target } : { type: "unsaved" };
  const { mode, hash, size, evicted } = entry;
  return { type: "file", mode, hash, size, ...(evicted && { evicted }) };
}
