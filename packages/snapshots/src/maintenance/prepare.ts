import { setTimeout } from "node:timers/promises";
import { hasCode } from "@asw/core/files";
import { keepingProgress } from "../history/lifecycle.js";
import type { Settings } from "../model/settings.js";
import type { Gap, PrepareOptions, Progress } from "../model/types.js";
import { Filter } from "../scan/filter.js";
import { Look } from "../scan/look.js";
import { measure } from "../scan/measure.js";
import type { Scanner } from "../scan/scanner.js";
import type { Transaction } from "../store/transaction.js";

/** How much work a kill can cost, and how long another process may have to wait. */
const SLICE_MS = 3_000;
/** Longer than the pause with which others poll the lock. */
const BREAK_MS = 20;

type Write = <T>(work: (store: Transaction) => Promise<T>) => Promise<T>;

/** Takes the first snapshot in slices, each of which is kept. It gives the gaps that nobody would expect. */
export async function prepare(
  settings: Settings,
  write: Write,
  { onProgress, signal }: PrepareOptions,
): Promise<Gap[]> {
  const total = measure(settings, new Filter(settings), settings.root, Number.POSITIVE_INFINITY);
  if (total.isTooLarge) return [{ path: settings.root, why: "tree-too-large" }];
  const progress: Progress = { files: 0, bytes: 0, totalFiles: total.files, totalBytes: total.bytes };
  const report = ({ files, bytes }: Pick<Progress, "files" | "bytes">): void => {
    progress.files = Math.min(total.files, Math.max(progress.files, files));
    progress.bytes = Math.min(total.bytes, Math.max(progress.bytes, bytes));
    onProgress?.({ ...progress });
  };
  const slice = async (store: Transaction): Promise<Gap[]> => {
    let pauseAt: number | undefined;
    const shouldPause = ({ seen }: Scanner): boolean => {
      report(seen);
      // Going over what earlier slices saved does not count, so each one gets further.
      if (seen.filesRead > 0) pauseAt ??= Date.now() + SLICE_MS;
      return signal?.aborted === true || (pauseAt !== undefined && Date.now() > pauseAt);
    };
    store.deadline = Number.POSITIVE_INFINITY;
    const look = await keepingProgress(store, Look.before(store, [settings.root], { shouldPause }));
    await store.commit();
    report(total);
    return look.surprises;
  };
  for (; ; await setTimeout(BREAK_MS)) {
    signal?.throwIfAborted();
    try {
      return await write(slice);
    } catch (error) {
      if (!hasCode(error, "ERR_UNDO_TIMEOUT")) throw error;
    }
  }
}
