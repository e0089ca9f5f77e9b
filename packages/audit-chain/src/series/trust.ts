import { hasCode } from "@asw/core/files";
import { AuditError } from "../base/errors.js";
import { openCheckpoint, partOf, type TreeHead } from "../checkpoints/checkpoint.js";
import { START } from "../format/line.js";
import { compileFilter, type ReadOptions } from "../read/events.js";
import { scanLines } from "../read/lines.js";
import { listParts, openPart, type Series } from "../read/parts.js";
import type { SeriesEvent } from "./read-series.js";
import { type PartStatus, type SeriesEvidence, verifySeries } from "./verify-series.js";

/** What vouches for an event: a signed checkpoint, only the chain (which anyone can recompute), or nothing. */
export type Trust = "signed" | "chained" | "none";

export interface Evidence {
  checkpoint: string;
  publicKey: string;
  /** The checkpoint was kept elsewhere. It is then the only one believed, since the key here may have been misused. */
  isKept: boolean;
}

/** Checks the wanted parts of a log, and holds them against a checkpoint if there is one. */
export async function checkSeries(
  series: Series,
  evidence: Evidence | undefined,
  onProgress?: SeriesEvidence["onProgress"],
): Promise<PartStatus[]> {
  let anchor: TreeHead | undefined;
  try {
    anchor = evidence && openCheckpoint(evidence.checkpoint, evidence.publicKey);
  } catch (error) {
    if (!hasCode(error, "AUDIT_BAD_SIGNATURE")) throw error;
    const problem = { code: "signature", line: 0, reason: (error as Error).message } as const;
    const statuses = await verifySeries(series, { onProgress });
    return statuses.map((status, index) => ({
      ...status,
      chained: 0,
      problem: index === 0 ? problem : status.problem,
    }));
  }
  if (evidence?.isKept && partOf(anchor) < series.from) {
    throw new AuditError("AUDIT_INVALID_INPUT", `The checkpoint is of part ${partOf(anchor)}, which is left out.`);
  }
  return verifySeries(series, { anchor, publicKey: evidence?.isKept ? undefined : evidence?.publicKey, onProgress });
}

/** Every event that can be parsed in the parts that `checkSeries` has checked, with what vouches for it. */
export async function* readChecked(
  { file }: Series,
  statuses: PartStatus[],
  filters: ReadOptions = {},
): AsyncGenerator<SeriesEvent & { trust: Trust }> {
  const matches = compileFilter(filters);
  for (const { part, count, head, signed, chained, problem } of statuses) {
    const handle = await openPart(file, part, listParts(file, part));
    if (!handle) continue;
    try {
      const position = { ...START };
      let index = 0;
      for await (const { event, fault } of scanLines(handle, position)) {
        // Lines added since the check are left for the next one.
        if (index === count && !problem) break;
        if ((index < count && fault && event) || (index === count - 1 && position.head !== head)) throw changed(file);
        // Goes by the line's place, since a forged line may claim any `seq`.
        const trust = index < signed ? "signed" : index < chained ? "chained" : "none";
        index++;
        if (event && matches(event)) yield { part, event, trust };
      }
      if (index < count) throw changed(file);
    } finally {
      await handle.close();
    }
  }
}

function changed(file: string): AuditError {
  return new AuditError("AUDIT_BROKEN", `${file} was changed between its check and its reading.`);
}
