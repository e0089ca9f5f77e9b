// Joins the events of one request into one row. All that a filter looks at comes from fields, never from an agent's text.
import type { Entry, FileChange, Trust } from "../entry.js";

export interface Row {
  /** The decision, or an event that stands alone. */
  first: Entry;
  /** All of the row's events, `first` included. */
  events: Entry[];
  /** The strictest of its decisions. */
  decided: Entry;
  outcome?: Entry;
  /** The weakest of its events. */
  trust: Trust;
  /** What a search looks through. It is made on first use. */
  text?: string;
}

export type Answer = "approved" | "declined" | "asked";

const VERDICT_ORDER = [undefined, "allow", "ask", "deny"];
const TRUST_ORDER: Trust[] = ["signed", "chained", "none"];
const CHANGES: Record<string, string> = { write: "written", delete: "deleted" };

export function joinRows(entries: readonly Entry[]): Row[] {
  const rows: Row[] = [];
  const bySeq = new Map<string, Row>();
  const byCall = new Map<string, Row>();
  for (const entry of entries) {
    const { session, seq, decision, callId, type } = entry;
    const viaCall = type === "outcome" && callId !== undefined ? byCall.get(`${session} ${callId}`) : undefined;
    const parent = decision === undefined ? viaCall : bySeq.get(`${session} ${decision}`);
    const row = parent && belongsTo(parent, entry) ? add(parent, entry) : newRow(entry);
    if (row.first === entry) rows.push(row);
    if (type !== "decision") continue;
    bySeq.set(`${session} ${seq}`, row);
    if (callId !== undefined) byCall.set(`${session} ${callId}`, row);
  }
  return rows;
}

export function answerOf({ decided, outcome }: Row): Answer | undefined {
  if (decided.approved !== undefined) return decided.approved ? "approved" : "declined";
  if (decided.verdict !== "ask") return undefined;
  // A host puts the question itself, and runs the call only after a yes.
  return outcome ? "approved" : "asked";
}

export function wasRefused(row: Row): boolean {
  return row.decided.verdict === "deny" || answerOf(row) === "declined" || row.outcome?.verdict === "deny";
}

export function hasFailed({ outcome }: Row): boolean {
  return outcome?.failed === true && outcome.verdict !== "deny";
}

/** Undo records what really changed. Without it, only a file tool that succeeded tells. */
export function filesOf({ events, outcome }: Row): FileChange[] {
  if (outcome?.files) return outcome.files;
  if (!outcome || outcome.failed || outcome.dryRun) return [];
  return events.flatMap(({ kind = "", subject: path = "" }) =>
    Object.hasOwn(CHANGES, kind) ? [{ path, change: CHANGES[kind] as string }] : [],
  );
}

export function hostsOf(row: Row): string[] {
  if (wasRefused(row) || answerOf(row) === "asked") return [];
  return [...new Set(row.events.flatMap(({ hosts = [] }) => hosts))];
}

export function numberOf({ part, seq }: Entry): string {
  return part === undefined ? String(seq) : `${part}:${seq}`;
}

/** A connection that was refused or asked about gets a row of its own, and so does a second outcome. */
function belongsTo(row: Row, { type, verdict, approved }: Entry): boolean {
  if (type === "network") return verdict === "allow" && approved === undefined;
  return type !== "other" && (type === "warning" || row.outcome === undefined);
}

function newRow(entry: Entry): Row {
  const outcome = entry.type === "outcome" ? entry : undefined;
  return { first: entry, events: [entry], decided: entry, outcome, trust: entry.trust };
}

function add(row: Row, entry: Entry): Row {
  row.events.push(entry);
  if (entry.type === "outcome") row.outcome = entry;
  const isStricter = VERDICT_ORDER.indexOf(entry.verdict) > VERDICT_ORDER.indexOf(row.decided.verdict);
  if (entry.type === "decision" && isStricter) row.decided = entry;
  if (TRUST_ORDER.indexOf(entry.trust) > TRUST_ORDER.indexOf(row.trust)) row.trust = entry.trust;
  return row;
}
