import { relative } from "node:path";
import { wordSet } from "@asw/core";
import { type AuditEvent, isWithin, type Step } from "@asw/workspace";
import { harmless, harmlessLines } from "../../output/harmless.js";
import { asText, summarise, VERDICTS } from "../audit/describe.js";
import type { Changes, Entry, FileChange, Trust } from "./entry.js";

type Fields = Record<string, unknown>;

const TYPES = ["decision", "outcome", "network", "warning"] as const;
const IN_GIT_FOLDER = /(?:^|\/)\.git(?:\/|$)/;
/** The fields that have a place of their own on the page. */
const SHOWN = wordSet(`v seq time type actor agent session turn decision callId request verdict rule reason approved
  remember hosts host ok exitCode files moreFiles git unsaved truncated`);

/** Takes any event, since other programs write logs too, and a forged line may hold anything. */
export function toEntry(
  event: AuditEvent,
  place: { request: number; part?: number; trust: Trust; root: string },
): Entry {
  const { request, part, trust, root } = place;
  const type = event.request ? "decision" : (TYPES.find((known) => known === event.type) ?? "other");
  const { cwd, input } = fieldsOf(event.request);
  const more = Object.entries({ ...event, folder: cwd === root ? undefined : cwd })
    .filter(([name, value]) => value !== undefined && value !== null && !SHOWN.has(name))
    .map(([name, value]): [string, string] => [harmless(name), linesOf(value)]);
  return {
    type,
    request,
    part,
    seq: Number(event.seq),
    time: Date.parse(event.time) || 0,
    trust,
    actor: actorOf(event),
    session: textOf(event.session),
    turn: textOf(event.turn),
    input: input === undefined ? undefined : linesOf(input),
    truncated: event.truncated === true || undefined,
    verdict: VERDICTS.find((known) => known === event.verdict),
    rule: textOf(event.rule),
    reason: textOf(event.reason),
    approved: typeof event.approved === "boolean" ? event.approved : undefined,
    remember: textOf(event.remember),
    hosts: listOf(event.hosts ?? [event.host].filter(Boolean))?.map(asText),
    ...subjectOf(event, root),
    ...(type === "outcome" && {
      ...resultOf(event),
      hasExited: event.exitCode === 0 || undefined,
      changes: changesOf(event),
    }),
    more: more.length > 0 ? more : undefined,
  };
}

export function actorOf({ actor, agent }: AuditEvent | Step): string | undefined {
  return [actor, agent].filter(Boolean).map(asText).join(" / ") || undefined;
}

export function describeRequest({ op, request }: AuditEvent | Step, root: string): Pick<Entry, "kind" | "subject"> {
  if (op === "undo") return { kind: "undo", subject: "restore files" };
  const { kind = "request", command, path, url } = fieldsOf(request);
  const local = typeof path === "string" && isWithin(root, path) ? relative(root, path) || "." : path;
  const line = Array.isArray(command) ? command.map(quoted).join(" ") : command;
  return { kind: asText(kind), subject: line === undefined ? asText(local ?? url ?? request) : linesOf(line) };
}

/** Marks or adds the files that cannot be restored. "." says that the tree was not looked at. */
export function withUnsaved(files: FileChange[], unsaved: readonly string[]): Pick<Changes, "files" | "isIncomplete"> {
  const lost = new Set(unsaved.filter((path) => path !== "."));
  const marked = files.map((file): FileChange => (lost.delete(file.path) ? { ...file, doubt: "unsaved" } : file));
  const others = [...lost].map((path): FileChange => ({ path, change: "changed", doubt: "unsaved" }));
  return { files: [...marked, ...others], isIncomplete: unsaved.includes(".") || undefined };
}

function subjectOf(event: AuditEvent, root: string): Pick<Entry, "kind" | "subject"> {
  if (event.type === "network") return { kind: "connect", subject: asText(event.host) };
  if (event.type === "outcome") return { kind: "outcome", subject: textOf(event.tool) };
  if (event.request) return describeRequest(event, root);
  const { kind, subject } = summarise(event);
  return { kind, subject };
}

/** Only what the event says counts: a call that returned has not thereby succeeded. */
function resultOf(event: Fields): Pick<Entry, "result" | "resultWords"> {
  const { ok, exitCode, signal, timedOut, aborted, dryRun, background, rule, verdict } = event;
  const failed = (resultWords: string): ReturnType<typeof resultOf> => ({ result: "failed", resultWords });
  if (timedOut === true) return failed("timed out");
  if (signal || aborted === true) return failed("stopped");
  // Logs of earlier releases say `ok` of every command that could be started.
  if (typeof exitCode === "number" && exitCode !== 0) return failed(`failed: exit ${exitCode}`);
  if (ok === false) return rule !== undefined && verdict === undefined ? { result: "not run" } : { result: "failed" };
  if (dryRun === true) return { result: "dry run" };
  return { result: exitCode === 0 || (ok === true && background !== true) ? "done" : "unknown" };
}

function changesOf({ files, moreFiles, git, unsaved }: Fields): Changes | undefined {
  if (!Array.isArray(files) && !Array.isArray(unsaved)) return undefined;
  // Earlier releases logged what changed in git as paths.
  const isOwn = (path: string): boolean => !IN_GIT_FOLDER.test(path);
  const all = (listOf(files) ?? []).map(fileChange);
  const own = all.filter(({ path }) => isOwn(path));
  return {
    ...withUnsaved(own, (listOf(unsaved) ?? []).map(asText).filter(isOwn)),
    moreFiles: Math.max(0, Math.trunc(Number(moreFiles))) || undefined,
    git: listOf(git)?.map(asText) ?? (own.length < all.length ? ["changed git's own data"] : []),
  };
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
