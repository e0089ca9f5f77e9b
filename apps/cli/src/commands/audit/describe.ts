import type { AuditEvent, Verdict } from "@asw/workspace";
import { counted } from "../../output/counted.js";
import { harmless } from "../../output/harmless.js";

/** An event in a few words. Every text is harmless, whatever the log held. */
export interface Summary {
  verdict: Verdict | undefined;
  kind: string;
  subject: string;
  rule: string;
  /** Who asked: the actor, and its subagent if it has one. */
  who: string;
  /** What a person answered. It is kept apart from `subject`, where an agent could imitate it. */
  answer: string;
  /** Further facts, each a short line. */
  details: string[];
}

type Fields = Record<string, unknown>;

export const VERDICTS: readonly Verdict[] = ["allow", "ask", "deny"];
const LISTED_FILES = 5;

/** By the event's type. One that gives undefined does not know the event, whose fields are then shown as JSON. */
const SUBJECTS = new Map<unknown, (fields: Fields) => unknown>([
  ["outcome", describeOutcome],
  ["network", (fields) => fields.host && `${referenceTo(fields)}${asText(fields.host)}`],
  ["warning", ({ path, reason }) => reason && [path, reason].filter(Boolean).map(asText).join(": ")],
  ["torn-line", ({ savedAs }) => savedAs && `a line torn by a crash was set aside in ${asText(savedAs)}`],
  ["log-rotated", describeRotation],
]);

/** Takes any event, since programs other than the workspace write logs too. */
export function summarise(event: AuditEvent): Summary {
  const { v: _v, seq: _seq, time: _time, type, verdict, rule, ...rest } = event;
  const { kind, subject } = event.request
    ? describeRequest(event.request)
    : { kind: type === "log-rotated" ? "rotated" : type, subject: SUBJECTS.get(type)?.(event) || rest };
  return {
    verdict: VERDICTS.find((known) => known === verdict),
    kind: asText(kind ?? "event"),
    subject: asText(subject),
    rule: asText(rule ?? ""),
    who: [event.actor, event.agent].filter(Boolean).map(asText).join("/"),
    answer: describeAnswer(event),
    details: detailsOf(event),
  };
}

export function describeRequest(request: unknown): { kind: unknown; subject: unknown } {
  const { kind, path, command, url } = request as Fields;
  return { kind, subject: command ?? path ?? url ?? request };
}

/** An event's number, padded. Each part of a rotated log counts from 0, so there it is PART:NUMBER. */
export function numberOf(seq: number, part: number | undefined): string {
  return part === undefined ? String(seq).padStart(5) : `${part}:${seq}`.padStart(8);
}

export function asText(value: unknown): string {
  return harmless(typeof value === "string" ? value : (JSON.stringify(value) ?? ""));
}

function describeAnswer({ approved, remember }: Fields): string {
  if (typeof approved !== "boolean") return "";
  if (!approved) return "not approved";
  return remember ? `approved for this ${asText(remember)}` : "approved";
}

function describeOutcome(fields: Fields): string | undefined {
  const { decision, callId, tool, durationMs, redacted, dryRun } = fields;
  if (decision === undefined && callId === undefined && tool === undefined) return undefined;
  const of = referenceTo(fields) || `${asText(tool ?? callId)} `;
  const took = typeof durationMs === "number" ? ` after ${describeDuration(durationMs)}` : "";
  return `${of}${describeEnd(fields)}${took}${dryRun ? ", as a dry run" : ""}${redacted ? ", with secrets masked" : ""}`;
}

function describeEnd({ ok, timedOut, exitCode, signal, error, reason }: Fields): string {
  if (timedOut) return "timed out";
  if (typeof exitCode === "number") return `exited with ${exitCode}`;
  if (signal) return `was ended by ${asText(signal)}`;
  // Not every host says how a call went.
  if (typeof ok !== "boolean") return "finished";
  const cause = error ?? reason;
  return ok ? "succeeded" : `failed${cause === undefined ? "" : `: ${asText(cause)}`}`;
}

function describeDuration(ms: number): string {
  return ms < 1000 ? `${Math.round(ms)} ms` : `${(ms / 1000).toFixed(1)} s`;
}

function describeRotation({ part, previous }: Fields): string {
  const { broken } = (previous ?? {}) as Fields;
  return `part ${asText(part)} begins${broken ? `, after a break: ${asText(broken)}` : ""}`;
}

function detailsOf({
  request,
  confined,
  confinedHooks,
  backend,
  hosts,
  files,
  step,
  unsaved,
  notes,
}: Fields): string[] {
  const { input } = (request ?? {}) as Fields;
  const changes = listOf(files).map((file) => {
    const { change, path } = (file ?? {}) as Fields;
    return `${asText(change)} ${asText(path)}`;
  });
  const details = [
    input !== undefined && `input: ${asText(input)}`,
    (confined === true || confinedHooks === true) &&
      `${confinedHooks ? "git's hooks " : ""}confined${backend ? ` by ${asText(backend)}` : ""}`,
    listOf(hosts).length > 0 && `hosts: ${listOf(hosts).map(asText).join(", ")}`,
    changes.length > 0 && `${step ? `step ${asText(step)}: ` : ""}${abridged(changes)}`,
    listOf(unsaved).length > 0 && `not saved for undo: ${abridged(listOf(unsaved).map(asText))}`,
    ...listOf(notes).map((note) => `note: ${asText(note)}`),
  ];
  return details.filter((detail) => detail !== false);
}

function abridged(files: string[]): string {
  const more = files.length - LISTED_FILES;
  return files.slice(0, LISTED_FILES).join(", ") + (more > 0 ? ` and ${counted(more, "more file")}` : "");
}

/** Each part counts from 0, so a decision with a higher number than this event's came before a rotation. */
function referenceTo({ decision, seq }: Fields): string {
  if (typeof decision !== "number") return "";
  return decision < Number(seq) ? `#${decision} ` : `#${decision} of an earlier part `;
}

function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}
