import fs from "node:fs";
import os from "node:os";
import path from "node:path";

export interface SuiteOptions {
  /** 1 for the usual size of input, 10 for ten times as much. */
  scale: number;
  /** A JSON Lines file of `{ "command": … }` to judge in place of the built-in commands. */
  corpus?: string;
}

/** One figure. `value` is a ratio to a peer in the same run, unless `unit` says otherwise. */
export interface Row {
  name: string;
  value: number;
  unit?: string;
  atMost?: number;
  atLeast?: number;
  /** What the figure is meant to come down to. It is shown, and only `atMost` fails the run. */
  goal?: number;
  /** The raw measurements behind the value. */
  detail: string;
}

export type Suite = (options: SuiteOptions) => Promise<Row[]>;

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

/** Median milliseconds of each contender. They take turns, so that a busy moment costs them alike. */
export async function race<Name extends string>(
  contenders: Record<Name, () => unknown>,
  rounds: number,
): Promise<Record<Name, number>> {
  const runs = Object.entries<() => unknown>(contenders).map(([name, run]) => ({ name, run, times: [] as number[] }));
  // Round 0 only warms up.
  for (let round = 0; round <= rounds; round++) {
    for (const { run, times } of round % 2 ? runs : runs.toReversed()) {
      const start = performance.now();
      await run();
      if (round > 0) times.push(performance.now() - start);
    }
  }
  return Object.fromEntries(runs.map(({ name, times }) => [name, median(times)])) as Record<Name, number>;
}

/** A folder that is removed when the process ends. */
export function scratchFolder(): string {
  const folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "asw-bench-")));
  process.setMaxListeners(0).on("exit", () => fs.rmSync(folder, { recursive: true, force: true }));
  return folder;
}
