import { isWithin, show } from "@asw/core";
import { damagedRecord, UndoError } from "../model/errors.js";
import type { Change, StepRecord } from "../model/records.js";
import type { ListOptions, Selection } from "../model/types.js";
import { type OnDamaged, refuseDamaged } from "../store/records.js";
import type { Step, Timeline } from "./timeline.js";

const SELECTORS = ["step", "steps", "since", "turn", "session"] as const;

/** The steps that an undo would take, oldest first. `paths` narrows which step, turn or session is the last. */
export function selectSteps(timeline: Timeline, selection: Selection, paths?: readonly string[]): Step[] {
  const given = SELECTORS.filter((name) => selection[name] !== undefined);
  if (given.length > 1) throw new TypeError(`Expected either ${given[0]} or ${given[1]}, got both.`);
  if (given.length === 0) return [lastToUndo(timeline, selection.ownSession, paths, refuseDamaged) ?? []].flat();
  const steps = listSteps(timeline, selection, paths);
  const isByGroup = given[0] === "turn" || given[0] === "session";
  return isByGroup ? steps.filter(({ undoes, undone }) => !undoes && !undone) : steps;
}

/** Oldest first. It reads from the newest, and stops as soon as nothing older can match. */
export function listSteps(timeline: Timeline, options: ListOptions, paths?: readonly string[]): Step[] {
  const { since, lastTurns = Number.POSITIVE_INFINITY, onDamaged = refuseDamaged } = options;
  const ids = options.steps ?? (options.step === undefined ? undefined : [options.step]);
  const wanted = ids && new Set(ids.map(idOf));
  const sinceId = typeof since === "string" ? idOf(since) : undefined;
  const sinceTime = since instanceof Date ? timeOf(since) : 0;
  const session = sessionOf(timeline, options, paths, onDamaged) ?? (ids ? undefined : options.ownSession);
  if (options.session === true && session === undefined) return [];
  const turn = turnOf(timeline, options.turn, session, paths, onDamaged);
  const oldest = Math.max(sinceId ?? 0, turn?.firstStep ?? 0, wanted ? Math.min(...wanted) : 0);

  const missing = new Set([...(wanted ?? []), ...(sinceId === undefined ? [] : [sinceId])]);
  const found: Step[] = [];
  const turns = new Map<number | undefined, number>();
  // With steps named by id, damage elsewhere does not matter.
  const report: OnDamaged = (file, id) => {
    if (id !== undefined && missing.has(id)) throw damagedRecord(file);
    if (!wanted && (id ?? oldest) >= oldest) onDamaged(file);
  };
  for (const step of timeline.newestFirst(report)) {
    const hasAllTurns = turns.size >= lastTurns;
    if (step.id < oldest || step.time < sinceTime || (hasAllTurns && step.id < Math.min(...turns.values()))) break;
    missing.delete(step.id);
    const isInGroup =
      (session === undefined || step.session === session) && (!turn || step.turn?.number === turn.number);
    if (!isInGroup || wanted?.has(step.id) === false) continue;
    if (step.turn && !turns.has(step.turn.number)) {
      if (hasAllTurns) continue;
      turns.set(step.turn.number, step.turn.firstStep ?? step.id);
    }
    found.push(step);
  }
  const [unknown] = turns.size >= lastTurns ? [] : missing;
  if (unknown !== undefined) throw noSuch("step", String(unknown));
  return found.reverse();
}

/** An unconfirmed change is selected only by its path. */
export function selectChanges(steps: readonly StepRecord[], paths?: readonly string[]): Change[] {
  const changes = steps.flatMap((step) => step.changes);
  return changes.filter((change) => paths?.some((path) => isWithin(path, change.path)) ?? isConfirmed(change));
}

export function isConfirmed({ doubt }: Change): boolean {
  return doubt !== "unconfirmed";
}

function lastToUndo(
  timeline: Timeline,
  session: string | undefined,
  paths: readonly string[] | undefined,
  onDamaged: OnDamaged,
): Step | undefined {
  for (const step of timeline.newestFirst(onDamaged)) {
    if (step.undoes || step.undone || (session !== undefined && step.session !== session)) continue;
    const hasLost = paths === undefined && !step.unfinished && !step.background && step.unsaved.length > 0;
    if (hasLost || selectChanges([step], paths).length > 0) return step;
  }
  return undefined;
}

function sessionOf(
  timeline: Timeline,
  { session, ownSession }: Selection,
  paths: readonly string[] | undefined,
  onDamaged: OnDamaged,
): string | undefined {
  if (session === undefined) return undefined;
  if (session === true) return ownSession ?? lastToUndo(timeline, undefined, paths, onDamaged)?.session;
  const matches = new Set<string>();
  for (const step of timeline.newestFirst(onDamaged)) {
    if (step.session === session) return session;
    if (session !== "" && step.session?.startsWith(session)) matches.add(step.session);
  }
  return theOnly("session", session, [...matches], (match) => show(match));
}

function turnOf(
  timeline: Timeline,
  turn: Selection["turn"],
  session: string | undefined,
  paths: readonly string[] | undefined,
  onDamaged: OnDamaged,
): StepRecord["turn"] {
  if (turn === undefined) return undefined;
  const none = { time: 0, number: -1, firstStep: Number.POSITIVE_INFINITY };
  if (turn === true) return lastToUndo(timeline, session, paths, onDamaged)?.turn ?? none;
  const turns = new Map<number | undefined, NonNullable<StepRecord["turn"]>>();
  for (const step of timeline.newestFirst(onDamaged)) {
    if (!step.turn || (session !== undefined && step.session !== session)) continue;
    if (step.turn.number === turn) return step.turn;
    turns.set(step.turn.number, step.turn);
  }
  const [text, all] = [String(turn), typeof turn === "string" && turn !== "" ? [...turns.values()] : []];
  const candidates = [
    all.filter(({ id }) => id === text),
    all.filter(({ number }) => String(number) === text),
    all.filter(({ id }) => id?.startsWith(text)),
  ];
  return theOnly("turn", text, candidates.find(({ length }) => length > 0) ?? [], ({ number }) => `turn ${number}`);
}

function theOnly<T>(kind: string, given: string, matches: T[], nameOf: (match: T) => string): T {
  const [match] = matches;
  if (match === undefined) throw noSuch(kind, given);
  if (matches.length === 1) return match;
  const examples = matches.slice(0, 5).map(nameOf).join(", ");
  throw new UndoError(
    "ERR_UNDO_STEP",
    `${show(given)} is ambiguous: it fits ${matches.length} ${kind}s (${examples}).`,
  );
}

function idOf(given: string): number {
  if (!/^\s*\d{1,15}\s*$/.test(given)) throw noSuch("step", String(given));
  return Number(given);
}

function timeOf(date: Date): number {
  if (Number.isNaN(date.getTime())) throw new TypeError("since: expected a valid date.");
  return date.getTime();
}

function noSuch(kind: string, given: string): UndoError {
  return new UndoError("ERR_UNDO_STEP", `There is no ${kind} ${show(given)}. Old steps are removed in time.`);
}
