import { AuditError } from "../base/errors.js";

/** The limit on the caller's fields, as JSON. */
export const MAX_EVENT_BYTES = 1024 * 1024;

/** An event as stored: the log's three fields, then the caller's. */
export interface AuditEvent {
  v: 1;
  /** Counts from 0, so an event stands on line `seq + 1`. */
  seq: number;
  /** ISO 8601, in UTC. */
  time: string;
  [field: string]: unknown;
}

/** The caller's fields as JSON that continues an open object: `,"a":1}`. Refuses what would not read back as given. */
export function encodeFields(event: object): string {
  if (!isRecord(event) || "toJSON" in event) throw refusal(`expected a plain object, got ${typeName(event)}`);
  if (event.v !== undefined || event.seq !== undefined || event.time !== undefined) {
    throw refusal('"v", "seq" and "time" are set by the log; give the field another name');
  }
  const json = stringify(event);
  const loss = findLoss(event);
  if (loss) throw refusal(`JSON cannot hold event${loss}`);
  const bytes = Buffer.byteLength(json);
  if (bytes > MAX_EVENT_BYTES) {
    throw refusal(`it is too large: expected at most ${MAX_EVENT_BYTES} bytes, got ${bytes}`);
  }
  return json === "{}" ? "}" : `,${json.slice(1)}`;
}

function stringify(value: object): string {
  try {
    return JSON.stringify(value);
  } catch (cause) {
    throw refusal(`JSON cannot hold it (${String(cause).split("\n")[0]})`, { cause });
  }
}

/** Describes the first value that JSON.stringify would silently drop or change. An undefined field is just absent. */
function findLoss(value: unknown): string | undefined {
  if (typeof value === "string" || typeof value === "boolean" || value === null) return undefined;
  if (typeof value === "number") return Number.isFinite(value) ? undefined : `, which is ${value}`;
  if (value instanceof Date && Number.isNaN(value.getTime())) return ", which is an invalid Date";
  if (typeof (value as { toJSON?: unknown } | undefined)?.toJSON === "function") {
    return JSON.stringify(value) === undefined ? ", whose toJSON gives nothing" : undefined;
  }
  if (Array.isArray(value)) {
    for (let index = 0; index < value.length; index++) {
      const loss = findLoss(value[index]);
      if (loss) return `[${index}]${loss}`;
    }
    return undefined;
  }
  if (!isRecord(value)) return `, which is of type ${typeName(value)}`;
  return findLossInFields(value);
}

function findLossInFields(record: Record<string, unknown>): string | undefined {
  for (const key in record) {
    const field = record[key];
    const loss = field !== undefined && findLoss(field);
    if (loss) return `.${key}${loss}`;
  }
  return undefined;
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return (value as object | undefined)?.constructor === Object || typeName(value) === "Object";
}

function typeName(value: unknown): string {
  return Object.prototype.toString.call(value).slice("[object ".length, -1);
}

function refusal(problem: string, options?: ErrorOptions): AuditError {
  return new AuditError("AUDIT_INVALID_EVENT", `The event was not logged: ${problem}.`, options);
}
