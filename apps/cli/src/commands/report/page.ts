import { hash } from "node:crypto";
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { PartStatus } from "@asw/audit-chain/maintenance";
import type { Entry, Story } from "./entry.js";
import { escapeHtml } from "./html.js";
import { renderTrust } from "./trust-panel.js";

export interface Subject {
  file: string;
  parts: readonly PartStatus[];
  isRotated: boolean;
  /** The filters that chose the events, if any. */
  selection: string;
}

export interface Content {
  entries: AsyncIterable<Entry>;
  /** Asked for once all entries have been read. */
  story(): Promise<Story>;
}

const ENTRIES_A_BLOCK = 2000;

const BODY = `<div id="notices"></div>
<form id="filters" role="search">
  <input id="search" name="search" type="search" aria-label="Search" placeholder='Search for words or "a phrase"' autocomplete="off">
  <details id="more-filters"><summary>Filter by session, actor, rule, time and more</summary><div id="choices"></div></details>
</form>
<nav id="tiles" aria-label="Quick filters"></nav>
<div id="timeline" aria-hidden="true"></div>
<nav class="pager" aria-label="Pages"><span id="count" role="status" tabindex="-1"></span><span id="pages"></span></nav>
<div id="requests"></div>
<nav class="pager" aria-label="Pages, again"><span id="pages-below"></span></nav>
<noscript>The requests need JavaScript to be shown.</noscript>`;

/** The page, piece by piece. A log's text goes in only as JSON data, and the page's policy lets no other script run. */
export async function* renderPage(subject: Subject, { entries, story }: Content): AsyncGenerator<string> {
  // The build puts both beside the bundle that this module is part of.
  const [script, style] = [built("report.js"), built("report.css")];
  const allow = (source: string): string => `'sha256-${hash("sha256", source, "base64")}'`;
  yield `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src ${allow(style)}; script-src ${allow(script)}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>What the agent did: ${escapeHtml(basename(subject.file))}</title>
<style>${style}</style>
<main>
${renderHeader(subject)}
${renderTrust(subject.parts, subject.isRotated)}
${BODY}
</main>
`;
  const block: Entry[] = [];
  for await (const entry of entries) {
    if (block.push(entry) === ENTRIES_A_BLOCK) yield renderData("entries", block.splice(0));
  }
  yield `${renderData("entries", block)}${renderData("story", await story())}<script>${script}</script>\n</html>\n`;
}

function renderHeader({ file, selection }: Subject): string {
  const notice = `<p id="selection"><strong>This report holds only a part of the log:</strong> ${escapeHtml(selection)}. Every count below leaves the other requests out.</p>`;
  return `<header>
<h1>What the agent did</h1>
<p><code>${escapeHtml(file)}</code>, checked on ${new Date().toISOString().slice(0, 16).replace("T", " at ")}. All times are UTC.</p>
</header>
${selection && notice}`;
}

function renderData(name: string, data: Entry[] | Story): string {
  return `<script type="application/json" class="${name}">${JSON.stringify(data).replaceAll("<", "\\u003c")}</script>\n`;
}

/** A browser turns CRLF into LF before it checks a hash, and a checkout on Windows may have brought CRLF. */
function built(name: string): string {
  return readFileSync(join(import.meta.dirname, name), "utf8").replaceAll("\r\n", "\n");
}
