// What a row comes to. All of it follows from fields, and never from an agent's text.
import type { Changes, Entry, Result } from "../entry.js";
import type { Row } from "./rows.js";

export type Answer = "approved" | "declined" | "asked";

const FILE_TOOLS = new Map([
  ["write", "written"],
  ["delete", "deleted"],
]);
const NO_CHANGES: Changes = { files: [], git: [] };

/** The event whose verdict counts. A request that was allowed can still be refused while it is carried out. */
export function rulingOf({ decided, outcome }: Row): Entry | undefined {
  return outcome?.verdict === "deny" ? outcome : decided;
}

export function answerOf({ decided, outcome, step }: Row): Answer | undefined {
  if (decided?.approved !== undefined) return decided.approved ? "approved" : "declined";
  if (decided?.verdict !== "ask") return undefined;
  // A host puts the question itself, and runs the call only after a yes.
  return outcome || step?.files.some(({ doubt }) => !doubt) ? "approved" : "asked";
}

/** Undefined for an event that is no action, such as a warning. */
export function resultOf(row: Row): Result | "refused" | undefined {
  const { decided, outcome, step } = row;
  if (rulingOf(row)?.verdict === "deny" || answerOf(row) === "declined") return "refused";
  if (!outcome) return !decided || decided.type === "decision" ? "unknown" : undefined;
  // A host's call returns as soon as its background command has started.
  const hasOnlyStarted = step?.background && outcome.result === "done" && !outcome.hasExited;
  return hasOnlyStarted ? "unknown" : outcome.result;
}

export function resultWordsOf(row: Row): string | undefined {
  const result = resultOf(row);
  return (result === "failed" && row.outcome?.resultWords) || result;
}

/** The store knows best, and then the log. Where undo did not look, only a file tool that succeeded tells. */
export function changesOf(row: Row): Changes {
  const { step, outcome, events } = row;
  if (step) return step;
  const logged = outcome?.changes ?? NO_CHANGES;
  if (logged.files.length > 0 || resultOf(row) !== "done") return logged;
  const wasWatched = ({ rule }: Entry): boolean =>
    outcome?.changes !== undefined && !logged.isIncomplete && rule === "path.inside";
  const files = events.flatMap((entry) => {
    const change = FILE_TOOLS.get(entry.kind ?? "");
    return change && !wasWatched(entry) ? { path: entry.subject ?? "", change } : [];
  });
  return files.length > 0 ? { ...logged, files } : logged;
}

export function countOf({ files, moreFiles = 0 }: Changes): number {
  return files.length + moreFiles;
}

/** A host that a command only names may never have been contacted. */
export function hostsOf(row: Row): { host: string; isReached: boolean }[] {
  if (resultOf(row) === "refused" || answerOf(row) === "asked") return [];
  const hosts = new Map<string, boolean>();
  for (const { type, kind, hosts: named = [] } of row.events) {
    const isReached = type === "network" || (kind === "fetch" && resultOf(row) === "done");
    for (const host of named) hosts.set(host, isReached || hosts.get(host) === true);
  }
  return Array.from(hosts, ([host, isReached]) => ({ host, isReached }));
}
