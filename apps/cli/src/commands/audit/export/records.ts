// Attribute names follow OpenTelemetry's semantic conventions where those have one.
import { type Followed, parseCheckpoint } from "@asw/audit-chain/maintenance";
import { ownKeyFor } from "../evidence.js";

export interface LogRecord {
  eventName: string;
  timeMs: number;
  severity: "INFO" | "WARN" | "ERROR";
  body: string;
  attributes: Record<string, string | number>;
}

/** The fields of an event that a receiver can search without parsing the body. */
const ATTRIBUTES = Object.entries({
  "session.id": "session",
  "asw.policy.digest": "policy",
  "asw.actor": "actor",
  "asw.type": "type",
  "asw.verdict": "verdict",
  "asw.rule": "rule",
  "asw.seq": "seq",
});

/** The body is the line as stored, so that the receiver's copy can be verified like the log itself. */
export function lineRecord({ part, line, event, problem, cursor }: Followed): LogRecord {
  const attributes: LogRecord["attributes"] = { "asw.part": part };
  for (const [name, field] of ATTRIBUTES) {
    const value = event?.[field];
    if (typeof value === "string" || typeof value === "number") attributes[name] = value;
  }
  if (problem) attributes["asw.problem"] = problem;
  // A record that is sent twice has the same id both times.
  else if (cursor) attributes["log.record.uid"] = cursor.head;
  return {
    eventName: event ? "asw.audit.event" : "asw.audit.problem",
    timeMs: Math.max(0, Date.parse(event?.time ?? "")) || Date.now(),
    severity: problem ? "ERROR" : event?.verdict === "deny" ? "WARN" : "INFO",
    body: line ?? problem ?? "",
    attributes,
  };
}

export function checkpointRecord(checkpoint: string): LogRecord {
  const { origin, size } = parseCheckpoint(checkpoint);
  const attributes: LogRecord["attributes"] = { "asw.checkpoint.origin": origin, "asw.checkpoint.size": size };
  const publicKey = ownKeyFor(checkpoint);
  if (publicKey) attributes["asw.public_key"] = publicKey;
  return { eventName: "asw.audit.checkpoint", timeMs: Date.now(), severity: "INFO", body: checkpoint, attributes };
}
