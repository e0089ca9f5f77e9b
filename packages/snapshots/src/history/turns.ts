import { randomUUID } from "node:crypto";
import type { TurnRecord } from "../model/records.js";
import type { TurnOptions } from "../model/types.js";
import { turnFile } from "../store/records.js";
import type { Transaction } from "../store/transaction.js";

/** A turn gets its number only with its first save, so that prompts which change nothing leave no holes. */
export function beginTurn(store: Transaction, { session, turn: id = randomUUID(), prompt }: TurnOptions): void {
  const known = store.records.turn(turnFile(session, id));
  const turn: TurnRecord = { id, time: Date.now(), ...known, prompt: known?.prompt ?? prompt };
  store.write(turnFile(session, id), turn);
  store.write(turnFile(session), { id, time: turn.time } satisfies TurnRecord);
}

/** The turn that a new step belongs to. With neither a session nor an id, the step is a turn by itself. */
export function turnOf(store: Transaction, step: number, session?: string, id?: string): TurnRecord {
  const { records, state } = store;
  const latestId = session === undefined ? undefined : records.turn(turnFile(session))?.id;
  const file = session === undefined && id === undefined ? undefined : turnFile(session, id ?? latestId);
  const known = file === undefined ? undefined : records.turn(file);
  if (known?.number !== undefined) return known;

  // Some hosts name a turn only in its calls, and not when they report its prompt.
  const latest = known ?? (latestId === undefined ? undefined : records.turn(turnFile(session, latestId)));
  const begun = latest?.number === undefined ? latest : undefined;
  const turn = { time: Date.now(), ...begun, id: id ?? latestId, number: ++state.lastTurn, firstStep: step };
  if (file !== undefined) store.write(file, turn);
  if (begun && !known) store.write(turnFile(session, latestId), turn);
  return turn;
}
