import type { Verdict } from "@asw/core";
import { AuditError } from "../base/errors.js";
import type { AuditEvent } from "../format/event.js";
import { START } from "../format/line.js";
import { scanLines } from "./lines.js";

export interface ReadOptions {
  verdict?: Verdict | readonly Verdict[];
  /** A rule id, or a family of them: "path" matches "path.outside". */
  rule?: string | readonly string[];
  /** Events at this time or later. */
  since?: Date | string | number;
  /** Events at this time or earlier. */
  until?: Date | string | number;
  /** By default a broken chain throws where it breaks. With `false`, whatever can be parsed is read, unchecked. */
  verify?: boolean;
}

/** Streams a log's events, oldest first. A torn last line is no event, and is passed over. */
export async function* readEvents(file: string, options: ReadOptions = {}): AsyncGenerator<AuditEvent> {
  const matches = compileFilter(options);
  const { verify = true } = options;
  for await (const { event, fault } of scanLines(file, { ...START })) {
    if (fault && verify) throw fault;
    if (event && matches(event)) yield event;
  }
}

export function compileFilter(options: ReadOptions): (event: AuditEvent) => boolean {
  const verdicts: unknown[] | undefined = options.verdict && [options.verdict].flat();
  const rules = options.rule === undefined ? undefined : [options.rule].flat();
  const since = instant("since", options.since);
  const until = instant("until", options.until);
  return ({ verdict, rule, time }) =>
    (!verdicts || verdicts.includes(verdict)) &&
    (!rules || (typeof rule === "string" && rules.some((id) => rule === id || rule.startsWith(`${id}.`)))) &&
    (since === undefined || Date.parse(time) >= since) &&
    (until === undefined || Date.parse(time) <= until);
}

function instant(name: string, value: ReadOptions["since"]): number | undefined {
  if (value === undefined) return undefined;
  const time = new Date(value).getTime();
  if (Number.isNaN(time)) throw new AuditError("AUDIT_INVALID_INPUT", `${name}: expected a time, got "${value}".`);
  return time;
}
