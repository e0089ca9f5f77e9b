import { constants } from "node:os";
import type { StartedProcess } from "@asw/core/processes";

const LONE_KILL = /^kill(?: +-(?:s +)?(?:SIG)?([A-Z\d]+))?(?: +--)?((?: +\d+)+)$/;

/**
 * A confined command cannot see another's processes, so a `kill` that stands alone and names only running jobs is
 * carried out from here. Tells whether the command was such a one.
 */
export function signalJobs(command: string | readonly string[], jobs: ReadonlyMap<number, StartedProcess>): boolean {
  const [, given = "TERM", ids] = LONE_KILL.exec([command].flat().join(" ").trim()) ?? [];
  const targets = ids?.match(/\d+/g)?.map((id) => jobs.get(Number(id)));
  if (!targets?.every((job) => job !== undefined)) return false;
  const signal = signalNamed(given);
  if (signal) for (const job of targets) job.signal(signal);
  // Signal 0 only asks whether the job runs.
  return signal !== undefined || given === "0";
}

function signalNamed(given: string): NodeJS.Signals | undefined {
  const signals = Object.entries(constants.signals) as [NodeJS.Signals, number][];
  return signals.find(([name, number]) => name === `SIG${given}` || String(number) === given)?.[0];
}
