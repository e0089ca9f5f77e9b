import { byId, element, formatCount, formatTime } from "./dom.js";
import { resultOf } from "./facts.js";
import { linkWith } from "./filters.js";
import type { Row } from "./rows.js";

const BARS = 72;
/** A shorter list shows its own course better than a chart does. */
const MIN_ROWS = 100;

/** Draws the requests over time. A click zooms in; by keyboard, the "from" and "to" fields do the same. */
export function drawTimeline(rows: readonly Row[]): void {
  const timeline = byId("timeline");
  timeline.hidden = rows.length < MIN_ROWS;
  if (timeline.hidden) return;
  const seconds = rows.map(({ head }) => Math.floor(head.time / 1000));
  const start = seconds.reduce((least, each) => Math.min(least, each));
  const end = seconds.reduce((most, each) => Math.max(most, each)) + 1;
  const step = Math.ceil((end - start) / BARS);
  const bars = Array.from({ length: Math.ceil((end - start) / step) }, () => ({ other: 0, failed: 0, deny: 0 }));
  for (const [at, row] of rows.entries()) {
    const bar = bars[Math.floor(((seconds[at] ?? start) - start) / step)];
    if (bar) bar[resultOf(row) === "refused" ? "deny" : resultOf(row) === "failed" ? "failed" : "other"]++;
  }
  const totals = bars.map(({ other, failed, deny }) => other + failed + deny);
  const timeOf = (at: number): string => formatTime((start + at * step) * 1000);
  const links = bars.map((bar, at) => {
    const href = linkWith({ from: timeOf(at), to: timeOf(at + 1) });
    const title = `${timeOf(at)}: ${formatCount(totals[at] ?? 0, "request")}`;
    const parts = Object.entries(bar).map(([tone, count]) => count > 0 && segment(tone, count / Math.max(...totals)));
    return element("a", { href, title, tabIndex: -1 }, ...parts);
  });
  const axis = [0, bars.length].map((at) => element("span", {}, timeOf(at)));
  timeline.replaceChildren(
    element("div", { className: "bars" }, ...links),
    element("div", { className: "axis" }, ...axis),
  );
}

function segment(tone: string, share: number): HTMLElement {
  const part = element("i", { className: tone });
  part.style.height = `${100 * share}%`;
  return part;
}
