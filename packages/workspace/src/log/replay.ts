import { accessSync } from "node:fs";
import type { AuditEvent } from "@asw/audit-chain";
import { readSeries, seriesOf } from "@asw/audit-chain/maintenance";
import type { Decision } from "@asw/core";
import { Judge } from "../judge/judge.js";
import type { Conditions, Request } from "../judge/requests.js";
import type { Policy } from "../policy/policy.js";
import { parsePolicy } from "../policy/schema.js";

export interface ReplayOptions {
  root: string;
  policy?: Policy;
  onProgress?: (replayed: number) => void;
}

/** An event's number. `part` is given once the log has been rotated, since each part counts from 0. */
interface Place {
  seq: number;
  part?: number;
}

export interface Replay {
  /** How many requests were judged again. */
  replayed: number;
  changes: (Place & { time: string; request: Request; before: Decision; after: Decision })[];
  /** The requests that the log does not hold well enough to judge them again. */
  skipped: (Place & { reason: string })[];
  /** Parts of a rotated log that could not be read, if any. `isRecorded`: a rotation has noted the damage. */
  gaps?: { part: number; reason: string; isRecorded: boolean }[];
}

/** Rules whose verdict came from the moment, not from the policy. */
const CIRCUMSTANTIAL = /^(?:guard\.error|secret\.placeholder|path\.host|confine\.(?:unavailable|git)|hook\..*)$/;
const RUN_BY_WORKSPACE = new Set<unknown>(["exec", "start", "shell"]);

/** Judges a log's requests under another policy, against the tree as it is now. Nothing is run, changed or logged. */
export async function replayLog(file: string, { root, policy = {}, onProgress }: ReplayOptions): Promise<Replay> {
  const judge = new Judge(root, parsePolicy(policy), { logFile: file });
  const replay: Replay = { replayed: 0, changes: [], skipped: [] };
  const series = seriesOf(file);
  const isRotated = series.last > 1;
  // A log that was never written is an error, not a gap.
  if (!isRotated) accessSync(file);
  const gaps: NonNullable<Replay["gaps"]> = [];
  for await (const { part, event } of readSeries(series, { onGap: (gap) => gaps.push(gap) })) {
    if (event.type !== "decision") continue;
    const { seq, time, request, verdict, rule, reason } = event as AuditEvent & Decision & { request: Request };
    const place = isRotated ? { part, seq } : { seq };
    const whyNot = whyNotReplayable(event);
    if (whyNot) {
      replay.skipped.push({ ...place, reason: whyNot });
      continue;
    }
    const { effects: _effects, placement: _placement, ...after } = judge.check(request, conditionsOf(event));
    if (after.rule === "secret.placeholder") {
      replay.skipped.push({ ...place, reason: "The log holds a placeholder where the command had a secret." });
      continue;
    }
    if (after.verdict !== verdict) {
      replay.changes.push({ ...place, time, request, before: { verdict, rule, reason }, after });
    }
    replay.replayed++;
    onProgress?.(replay.replayed);
  }
  return gaps.length > 0 ? { ...replay, gaps } : replay;
}

function whyNotReplayable({ request, truncated, env, rule }: AuditEvent): string | undefined {
  if (typeof request !== "object" || request === null) return "The event holds no request.";
  if (truncated) return "The request was too long for the log, which holds only its start.";
  if (env !== undefined) return "The caller set variables, whose values are not logged.";
  return CIRCUMSTANTIAL.test(String(rule)) ? `The rule ${rule} does not come from the policy.` : undefined;
}

/** An event shows that its host could confine only if something was confined, or was stopped for that reason. */
export function conditionsOf({ op, confined, confinedHooks, rule }: AuditEvent): Conditions {
  const hostConfines = confined === true || Boolean(confinedHooks) || String(rule).startsWith("confine.");
  return { byHost: !RUN_BY_WORKSPACE.has(op), hostConfines };
}
