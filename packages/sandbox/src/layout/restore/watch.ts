import { endWithParent } from "@asw/core/processes";
import type { Reverted } from "./quarantine.js";

/** How often the protected paths are checked while a command runs in the background. */
const CHECK_INTERVAL_MS = 2_000;

export interface Watch {
  background: boolean;
  check(): Reverted[];
  onRevert(reverted: Reverted): void;
}

/** Checks after `work`, at intervals if that runs for long, and if this process ends. Each finding is reported once. */
export async function watching<T>({ background, check, onRevert }: Watch, work: () => Promise<T>): Promise<T> {
  const reported = new Set<string>();
  const report = (): void => {
    for (const reverted of check().filter(({ reason }) => !reported.has(reason))) {
      reported.add(reverted.reason);
      onRevert(reverted);
    }
  };
  const release = endWithParent(report);
  const timer = background ? setInterval(report, CHECK_INTERVAL_MS) : undefined;
  try {
    return await work();
  } finally {
    clearInterval(timer);
    release();
    report();
  }
}
