import type { Entry } from "../entry.js";
import { setUpControls, showFilters } from "./controls.js";
import { byId, element, formatCount } from "./dom.js";
import { applyFilters, currentFilters } from "./filters.js";
import { drawList, groupBySession } from "./list.js";
import { joinRows } from "./rows.js";
import { drawTimeline } from "./timeline.js";

const rows = joinRows(takeEntries());
const sessions = groupBySession(rows);
setUpControls(rows, draw);
window.addEventListener("hashchange", draw);
draw();

function takeEntries(): Entry[] {
  return [...document.querySelectorAll('script[type="application/json"]')].flatMap((block) => {
    block.remove();
    return JSON.parse(block.textContent) as Entry[];
  });
}

function draw(): void {
  const focused = document.activeElement?.id ?? "";
  const filters = currentFilters();
  const shown = applyFilters(rows, filters);
  showFilters(rows, filters);
  drawTimeline(shown);
  const isFiltered = shown.length < rows.length;
  const count = `${isFiltered ? `${formatCount(shown.length)} of ` : ""}${formatCount(rows.length, "request")}`;
  byId("count").replaceChildren(count, ...(isFiltered ? [element("a", { href: "#" }, "Show all")] : []));
  drawList(shown, sessions, filters);
  // Links are drawn anew, and the keyboard should stay where it was. A new page is read from its top.
  if (!filters.event) document.getElementById(focused.replace("pages-below", "pages"))?.focus();
}
