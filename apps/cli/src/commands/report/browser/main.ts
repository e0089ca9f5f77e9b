import { setUpControls, showFilters } from "./controls.js";
import { byId, element, formatCount } from "./dom.js";
import { drawFilesView } from "./files-view.js";
import { applyFilters, currentFilters } from "./filters.js";
import { drawList, groupBySession } from "./list.js";
import { joinRows } from "./rows.js";
import { story, takeEntries } from "./story.js";
import { drawTimeline } from "./timeline.js";

const rows = joinRows(takeEntries(), story);
byId("notices").append(...story.notices.map((notice) => element("p", { className: "notice" }, notice)));
setUpControls(rows, draw);
window.addEventListener("hashchange", draw);
draw();

function draw(): void {
  const focused = document.activeElement;
  const filters = currentFilters();
  const shown = applyFilters(rows, filters);
  showFilters(rows, filters);
  drawTimeline(shown);
  const isFiltered = shown.length < rows.length;
  const count = `${isFiltered ? `${formatCount(shown.length)} of ` : ""}${formatCount(rows.length, "request")}`;
  const isFiles = filters.view === "files";
  byId("count").replaceChildren(
    isFiles ? `The files changed by ${count}` : count,
    ...(isFiltered || isFiles ? [element("a", { href: "#" }, "Show all")] : []),
  );
  (isFiles ? drawFilesView : drawList)(groupBySession(shown, filters), filters);
  // Links are drawn anew, and the keyboard should stay where it was, or else at the top of the list.
  if (focused && !focused.isConnected && document.activeElement === document.body) {
    (document.getElementById(focused.id.replace("pages-below", "pages")) ?? byId("count")).focus();
  }
}
