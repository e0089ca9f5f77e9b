import { relative } from "node:path";
import { wordSet } from "@asw/core";
import { type AuditEvent, isWithin } from "@asw/workspace";
import { harmless, harmlessLines } from "../../output/harmless.js";
import { asText, summarise, VERDICTS } from "../audit/describe.js";
import type { Entry, FileChange, Trust } from "./entry.js";

type Fields = Record<string, unknown>;

const TYPES = ["decision", "outcome", "network", "warning"] as const;
/** The fields that have a place of their own on the page. */
const SHOWN = wordSet(`v seq time type actor agent session turn decision callId request verdict rule reason approved
  remember hosts host ok exitCode files step`);

/** Takes any event, since other programs write logs too, and a forged line may hold anything. */
export function toEntry(event: AuditEvent, place: { part?: number; trust: Trust; root: string }): Entry {
  const { part, trust, root } = place;
  const type = event.request ? "decision" : (TYPES.find((known) => known === event.type) ?? "other");
  const { cwd, input } = fieldsOf(event.request);
  const more = Object.entries({ ...event, folder: cwd === root ? undefined : cwd, input })
    .filter(([name, value]) => value !== undefined && value !== null && !SHOWN.has(name))
    .map(([name, value]): [string, string] => [harmless(name), linesOf(value)]);
  return {
    type,
    part,
    seq: Number(event.seq),
    time: Date.parse(event.time) || 0,
    trust,
    actor: [event.actor, event.agent].filter(Boolean).map(asText).join(" / ") || undefined,
    session: textOf(event.session),
    turn: textOf(event.turn),
    decision: typeof event.decision === "number" ? event.decision : undefined,
    callId: textOf(event.callId),
    verdict: VERDICTS.find((known) => known === event.verdict),
    rule: textOf(event.rule),
    reason: textOf(event.reason),
    approved: typeof event.approved === "boolean" ? event.approved : undefined,
    remember: textOf(event.remember),
    hosts: listOf(event.hosts ?? [event.host].filter(Boolean))?.map(asText),
    ...subjectOf(event, root),
    ...(type === "outcome" && outcomeOf(event)),
    more: more.length > 0 ? more : undefined,
  };
}

function subjectOf(event: AuditEvent, root: string): Pick<Entry, "kind" | "subject"> {
  if (event.type === "network") return { kind: "connect", subject: asText(event.host) };
  if (event.type === "outcome") return { kind: "outcome", subject: textOf(event.tool) };
  if (!event.request) {
    const { kind, subject } = summarise(event);
    return { kind, subject };
  }
  if (event.op === "undo") return { kind: "undo", subject: "restore files" };
  const { kind = "request", command, path, url } = fieldsOf(event.request);
  const local = typeof path === "string" && isWithin(root, path) ? relative(root, path) || "." : path;
  const line = Array.isArray(command) ? command.map(quoted).join(" ") : command;
  return { kind: asText(kind), subject: line === undefined ? asText(local ?? url ?? event.request) : linesOf(line) };
}

function outcomeOf(event: AuditEvent): Partial<Entry> {
  const { ok, exitCode, signal, timedOut, dryRun, step } = event;
  // Logs of earlier releases say `ok` of every command that could be started.
  const failed =
    ok === false || timedOut === true || Boolean(signal) || (typeof exitCode === "number" && exitCode !== 0);
  return {
    result: resultOf(event, failed),
    failed: failed || undefined,
    dryRun: dryRun === true || undefined,
    files: listOf(event.files)?.map(fileChange),
    moreFiles: Number(event.moreFiles) || undefined,
    step: typeof step === "string" && /^\w[\w.-]{0,63}$/.test(step) ? step : undefined,
  };
}

function resultOf({ exitCode, signal, timedOut, dryRun }: Fields, failed: boolean): string {
  if (timedOut === true) return "timed out";
  if (signal) return "stopped";
  if (failed) return typeof exitCode === "number" && exitCode !== 0 ? `failed: exit ${exitCode}` : "failed";
  return dryRun === true ? "dry run" : "done";
}

function fileChange(file: unknown): FileChange {
  const { path, change } = fieldsOf(file);
  return { path: asText(path), change: asText(change) };
}

function quoted(word: unknown): string {
  return typeof word === "string" && /^[\w@%+=:,./-]+$/.test(word) ? word : (JSON.stringify(word) ?? "");
}

function linesOf(value: unknown): string {
  return typeof value === "string" ? harmlessLines(value) : asText(value);
}

function textOf(value: unknown): string | undefined {
  return value === undefined || value === null ? undefined : asText(value);
}

function listOf(value: unknown): unknown[] | undefined {
  return Array.isArray(value) && value.length > 0 ? value : undefined;
}

function fieldsOf(value: unknown): Fields {
  return typeof value === "object" && value !== null ? (value as Fields) : {};
}
