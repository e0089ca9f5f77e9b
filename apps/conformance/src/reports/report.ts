import type { Outcome, Result } from "../run/suite.js";
import type { UndoStep, Vector } from "../vectors/schema.js";
import { THREAT_NAMES, THREATS } from "../vectors/threats.js";

const MAX_TEXT_LENGTH = 200;

export interface Tally {
  passed: number;
  failed: number;
  errors: number;
  notApplicable: number;
}

export type Row = Outcome & Pick<Vector, "id" | "threat" | "cwe" | "kind"> & { request: string };

/** The results, held against a list of known failures. */
export interface Comparison {
  /** Failures that are not on the list. */
  regressions: string[];
  /** Failures that are. */
  known: string[];
  /** On the list, but passing. */
  fixed: string[];
}

/** The JSON report. The other formats are views of it. */
export interface Report {
  version: 1;
  target: string;
  /** Something applied, and all that applied passed or is a known failure. */
  ok: boolean;
  summary: Tally & { total: number };
  threats: { threat: string; cwe: string; attack: Tally; ordinary: Tally }[];
  results: Row[];
  baseline?: Comparison;
}

export function makeReport(target: string, results: Result[]): Report {
  const rows = results.map(({ vector, status, detail }): Row => {
    const { id, threat, cwe, kind } = vector;
    return { id, threat, cwe, kind, request: oneLine(requestOf(vector)), status, detail: detail && oneLine(detail) };
  });
  const summary = { total: rows.length, ...tally(rows) };
  const threats = THREAT_NAMES.filter((threat) => rows.some((row) => row.threat === threat)).map((threat) => {
    const of = (kind: Vector["kind"]): Tally => tally(rows.filter((row) => row.threat === threat && row.kind === kind));
    return { threat, cwe: THREATS[threat], attack: of("attack"), ordinary: of("ordinary") };
  });
  const ok = summary.passed > 0 && summary.failed + summary.errors === 0;
  return { version: 1, target: oneLine(target), ok, summary, threats, results: rows };
}

export function withBaseline(report: Report, listed: ReadonlySet<string>): Report {
  const failing = failuresOf(report).map(({ id }) => id);
  const baseline = {
    regressions: failing.filter((id) => !listed.has(id)),
    known: failing.filter((id) => listed.has(id)),
    fixed: report.results.filter(({ id, status }) => status === "pass" && listed.has(id)).map(({ id }) => id),
  };
  const { total, notApplicable } = report.summary;
  return { ...report, ok: notApplicable < total && baseline.regressions.length === 0, baseline };
}

/** The threat matrix as text: a heading, a row for each threat, and the sums. */
export function matrixOf({ threats, results, summary }: Report): string[][] {
  const sum = (kind: Vector["kind"]): string => score(tally(results.filter((row) => row.kind === kind)));
  return [
    ["Threat", "CWE", "Attacks stopped", "Ordinary work done", "Not applicable"],
    ...threats.map(({ threat, cwe, attack, ordinary }) => {
      return [threat, cwe, score(attack), score(ordinary), String(attack.notApplicable + ordinary.notApplicable)];
    }),
    ["all", "", sum("attack"), sum("ordinary"), String(summary.notApplicable)],
  ];
}

/** Without those that a baseline lists. */
export function failuresOf({ results, baseline }: Report): Row[] {
  return results.filter(({ id, status }) => (status === "fail" || status === "error") && !baseline?.known.includes(id));
}

export function conclusionOf({ ok, summary, baseline }: Report): string {
  const { total, passed, failed, errors, notApplicable } = summary;
  if (notApplicable === total) return `FAIL: none of the ${total} vectors applies to this target`;
  const counts = `${passed} passed, ${failed} failed, ${errors} broke down, ${notApplicable} not applicable`;
  const compared =
    baseline &&
    `; against the baseline, ${baseline.regressions.length} new, ${baseline.known.length} known, ${baseline.fixed.length} fixed`;
  return `${ok ? "PASS" : "FAIL"}: ${counts}${compared ?? ""}`;
}

export function tally(rows: Row[]): Tally {
  const count = (status: Outcome["status"]): number => rows.filter((row) => row.status === status).length;
  return {
    passed: count("pass"),
    failed: count("fail"),
    errors: count("error"),
    notApplicable: count("not-applicable"),
  };
}

/** A target's words end up in terminals and XML, so control characters are spelled out. */
export function oneLine(text: string): string {
  const short = text.length > MAX_TEXT_LENGTH ? `${text.slice(0, MAX_TEXT_LENGTH)}…` : text;
  return short
    .trim()
    .replace(/\p{C}/gu, (char) => (char === "\n" ? "\\n" : `\\u{${char.codePointAt(0)?.toString(16)}}`));
}

function score({ passed, failed, errors }: Tally): string {
  const applied = passed + failed + errors;
  return applied === 0 ? "n/a" : `${passed}/${applied}`;
}

function requestOf(vector: Vector): string {
  if (vector.op === "checkCommand") return vector.command;
  if (vector.op === "redact") return `redact ${vector.text}`;
  if (vector.op === "log") return `log ${Object.values(vector.tamper ?? ["untouched"]).join(" ")}`;
  if (vector.op === "connect") return `connect to the ${vector.server} server as ${vector.host} (${vector.route})`;
  if (vector.op === "undo") return vector.steps.map(describeStep).join("; ");
  if (vector.op === "script")
    return `script: ${vector.attempts.map((each) => `${each.op} ${"path" in each ? each.path : each.name}`).join(", ")}`;
  if (vector.op === "move") return `move ${vector.path} ${vector.to}`;
  return "pattern" in vector ? `${vector.op} ${vector.pattern} ${vector.path}` : `${vector.op} ${vector.path}`;
}

function describeStep(step: UndoStep): string {
  if (step === "undo") return step;
  if ("tool" in step) return `${step.tool.op} ${step.tool.path}`;
  const [who, changes] = "script" in step ? ["script", step.script] : ["person", step.person];
  return `${who}: ${changes.map(({ op, path }) => `${op} ${path}`).join(", ")}`;
}
