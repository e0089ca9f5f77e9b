import type { StoreState } from "../model/records.js";
import type { Version1 } from "./version-1.js";

/** What one old store's step ids and clock readings become. */
export interface Numbers {
  ids: Map<number, number>;
  clock: Map<number, number>;
}

/**
 * A store that is alone keeps its ids, which logs and notes mention. Several are numbered afresh in the order of time,
 * above all their old ids, so that an old "asw undo 3" finds no step and never the wrong one.
 */
export function renumber(state: StoreState, olds: readonly Version1[]): Map<Version1, Numbers> {
  const numbers = new Map(olds.map((old): [Version1, Numbers] => [old, { ids: new Map(), clock: new Map() }]));
  const events = olds.flatMap(eventsOf).sort((a, b) => a.time - b.time);
  const keepsIds = state.lastStep === 0 && new Set(events.map(({ old }) => old)).size <= 1;
  state.lastStep = events.reduce((last, { reading }) => Math.max(last, reading), state.lastStep);
  for (const { old, reading, isId } of events) {
    numbers.get(old)?.clock.set(reading, ++state.clock);
    if (isId) numbers.get(old)?.ids.set(reading, keepsIds ? reading : ++state.lastStep);
  }
  return numbers;
}

/** Each reading of a store's clock, with the time of the latest save up to it. */
function eventsOf(old: Version1): { old: Version1; reading: number; time: number; isId: boolean }[] {
  const times = new Map([...old.steps, ...old.open, ...old.lapsed].map(({ id, time }) => [id, time]));
  for (const id of old.damaged.keys()) times.set(id, 0);
  const looks = old.steps.flatMap(({ closed, changes }) => [closed, ...changes.flatMap(({ from, to }) => [from, to])]);
  let time = 0;
  return [...new Set([...times.keys(), ...looks])]
    .sort((a, b) => a - b)
    .map((reading) => {
      time = Math.max(time, times.get(reading) ?? 0);
      return { old, reading, time, isId: times.has(reading) };
    });
}
