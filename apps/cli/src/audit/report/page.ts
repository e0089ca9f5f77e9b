import { hash } from "node:crypto";
import { basename } from "node:path";
import type { AuditEvent } from "@asw/workspace";
import { harmless } from "../../output/harmless.js";
import { asText, summarise } from "../describe.js";
import { type CheckedLog, describeCover, type Status } from "../evidence.js";
import { CHARTS } from "./charts.js";
import { SCRIPT } from "./script.js";
import { STYLE } from "./style.js";

export interface Subject {
  file: string;
  status: Status;
  /** The filters that chose the events, if any. */
  selection: string;
}

const ROWS_A_BLOCK = 2000;
/** What a row's own cells show. */
const IN_CELLS = new Set(["v", "seq", "time", "type", "verdict", "rule"]);

const BODY = `
<section class="tiles" id="verdicts" aria-label="Filter by verdict"></section>
<div class="panels">
  <section class="panel">
    <h2>Timeline <small>click a bar to zoom in</small></h2>
    <div id="timeline"></div>
    <div class="axis"><span id="from"></span><span id="scale"></span><span id="to"></span></div>
  </section>
  <section class="panel"><h2>By rule</h2><div id="rules"></div></section>
</div>
<section class="panel">
  <div class="tools">
    <input id="search" type="search" placeholder="Search commands, paths, reasons…" aria-label="Search">
    <select id="kind" aria-label="Kind"><option value="">Every kind</option></select>
    <span id="chips"></span>
    <span id="count" role="status"></span>
  </div>
  <div class="row heading"><span>#</span><span>Time (UTC)</span><span>Verdict</span><span>Kind</span><span>What</span><span>Rule</span></div>
  <div id="events"></div>
  <nav class="tools">
    <button id="order"></button><span id="page"></span>
    <button id="previous">Previous</button><button id="next">Next</button>
  </nav>
</section>
<noscript>The events need JavaScript to be shown.</noscript>`;

/** The page, piece by piece. A log's text goes in only as JSON data, and the policy lets no other script run. */
export async function* renderPage(subject: Subject, events: ReturnType<CheckedLog["events"]>): AsyncGenerator<string> {
  const script = CHARTS + SCRIPT;
  const allow = (source: string): string => `'sha256-${hash("sha256", source, "base64")}'`;
  yield `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src ${allow(STYLE)}; script-src ${allow(script)}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Audit report: ${escapeHtml(basename(subject.file))}</title>
<style>${STYLE}</style>
<main>${renderHeader(subject)}${BODY}</main>
`;
  const rows: unknown[] = [];
  for await (const { event, trust } of events) {
    if (rows.push(toRow(event, trust === "none")) === ROWS_A_BLOCK) yield renderRows(rows.splice(0));
  }
  yield `${renderRows(rows)}<script>${script}</script>\n</html>\n`;
}

function renderHeader({ file, status, selection }: Subject): string {
  const [tone, title, detail] = describeStatus(status);
  return `
<header>
  <h1>Audit report <small>AgentSafeWorkspace</small></h1>
  <p><code>${escapeHtml(file)}</code>${selection && ` · only ${escapeHtml(selection)}`}</p>
</header>
<section id="status" class="${tone}">
  <strong>${title}</strong>
  <p>${escapeHtml(detail)}</p>
  <small>Checked ${new Date().toISOString()}${status.ok ? ` · head <code>${status.head}</code>` : ""}</small>
</section>`;
}

function describeStatus(status: Status): [tone: string, title: string, detail: string] {
  if (status.ok) {
    return ["allow", "Chain intact", `Events verified: ${status.count.toLocaleString("en")}. ${describeCover(status)}`];
  }
  if (status.code === "torn") return ["ask", "Last line torn", status.reason];
  return [
    "deny",
    status.code === "tampered" ? `Chain broken at line ${status.line}` : "Verification failed",
    status.reason,
  ];
}

function toRow(event: AuditEvent, doubtful: boolean): unknown[] {
  const { verdict = "other", kind, subject: what, rule, answer } = summarise(event);
  const subject = answer ? `${what} (${answer})` : what;
  const { cwd } = (event.request ?? {}) as { cwd?: unknown };
  const details = Object.entries(cwd === undefined ? event : { ...event, cwd })
    .filter(([name]) => !IN_CELLS.has(name) && name !== "request")
    .map(([name, value]) => `${harmless(name)}: ${asText(value)}`);
  return [event.seq, Date.parse(event.time) || 0, verdict, kind, subject, rule, details.join("\n"), Number(doubtful)];
}

function renderRows(rows: unknown[]): string {
  return `<script type="application/json">${JSON.stringify(rows).replaceAll("<", "\\u003c")}</script>\n`;
}

function escapeHtml(text: string): string {
  return harmless(text).replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);
}
