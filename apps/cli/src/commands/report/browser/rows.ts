// Joins the events of one request, and its step in the undo store, into one row.
import type { Entry, Story, StoryStep, StoryTurn, Trust } from "../entry.js";

export interface Row {
  /** Who asked for what, and when. */
  head: Pick<Entry, "time" | "actor" | "session" | "kind" | "subject">;
  /** Empty for a step that the log does not have. */
  events: Entry[];
  /** The strictest of its decisions, or an event that stands alone. */
  decided?: Entry;
  outcome?: Entry;
  step?: StoryStep;
  turn?: StoryTurn;
  /** The weakest of its events. */
  trust: Trust | "absent";
  /** What a search looks through. It is made on first use. */
  text?: string;
}

const VERDICT_ORDER = [undefined, "allow", "ask", "deny"];
const TRUST_ORDER: Row["trust"][] = ["signed", "chained", "none"];

/** In the order of the log, with each step that it lacks at its time. */
export function joinRows(entries: readonly Entry[], { steps, turns }: Story): Row[] {
  const logged: Row[] = [];
  const byRequest = new Map<number | undefined, Row>();
  for (const entry of entries) {
    const parent = byRequest.get(entry.request);
    const row = parent && belongsTo(parent, entry) ? add(parent, entry) : newRow(entry);
    if (row !== parent) logged.push(row);
    if (!parent) byRequest.set(entry.request, row);
  }
  const unlogged: Row[] = [];
  for (const step of steps) {
    const row = byRequest.get(step.request);
    if (row) row.step = step;
    else unlogged.push({ head: step, events: [], step, trust: "absent" });
  }
  unlogged.sort((first, second) => second.head.time - first.head.time);
  const rows: Row[] = [];
  for (const row of logged) {
    while ((unlogged.at(-1)?.head.time ?? Infinity) < row.head.time) rows.push(unlogged.pop() as Row);
    rows.push(row);
  }
  const all = rows.concat(unlogged.reverse());
  const turnsBySession = Map.groupBy(turns, ({ session }) => session);
  for (const row of all) row.turn = turnOf(row, turnsBySession.get(row.head.session) ?? []);
  return all;
}

export function numberOf({ part, seq }: Entry): string {
  return part === undefined ? String(seq) : `${part}:${seq}`;
}

/** The store has only the turns that changed something, so a request after a turn's last step may be another's. */
function turnOf({ step, head: { time }, events: [first] }: Row, turns: readonly StoryTurn[]): StoryTurn | undefined {
  if (step) return turns.find(({ number }) => number === step.turnNumber);
  const id = first?.turn;
  const isWholeSession = turns.length === 1 && id === undefined && turns[0]?.prompt === undefined;
  if (isWholeSession) return turns[0];
  return (
    turns.find(({ ids }) => id !== undefined && ids.includes(id)) ??
    turns.find(({ start, end }) => start <= time && time <= end)
  );
}

/** A connection that was refused or asked about gets a row of its own. */
function belongsTo(row: Row, { type, verdict, approved }: Entry): boolean {
  if (type === "network") return verdict === "allow" && approved === undefined;
  return type !== "other" && (type === "warning" || row.outcome === undefined);
}

function newRow(entry: Entry): Row {
  const outcome = entry.type === "outcome" ? entry : undefined;
  return { head: entry, events: [entry], decided: entry, outcome, trust: entry.trust };
}

function add(row: Row, entry: Entry): Row {
  row.events.push(entry);
  if (entry.type === "outcome") row.outcome = entry;
  const isStricter = VERDICT_ORDER.indexOf(entry.verdict) > VERDICT_ORDER.indexOf(row.decided?.verdict);
  if (entry.type === "decision" && isStricter) row.decided = entry;
  if (TRUST_ORDER.indexOf(entry.trust) > TRUST_ORDER.indexOf(row.trust)) row.trust = entry.trust;
  return row;
}
