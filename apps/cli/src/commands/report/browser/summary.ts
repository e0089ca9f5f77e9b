import { badge, element, formatCount, formatTime } from "./dom.js";
import { linkTo } from "./filters.js";
import { filesOf, hasFailed, hostsOf, numberOf, type Row, wasRefused } from "./rows.js";

const LISTED = 5;

/** A session's heading, and what a person most wants to know about it. `rows` are all of the session's. */
export function drawSummary(session: string, rows: readonly Row[]): HTMLElement {
  const actors = [...new Set(rows.flatMap(({ first }) => first.actor ?? []))];
  const [start = "", end = ""] = [rows[0], rows.at(-1)].map((row) => formatTime(row?.first.time ?? 0));
  const span = `${start} to ${end.startsWith(start.slice(0, 10)) ? end.slice(11) : end}`;
  const name = session
    ? element("a", { href: linkTo({ session }) }, `Session ${session.slice(0, 8)}`)
    : "Outside any session";
  const facts = [actors.slice(0, LISTED).join(", "), span, formatCount(rows.length, "request")].filter(Boolean);
  const doubt = rows.some(({ trust }) => trust === "none") && badge("none", "holds unverified events");

  const files = new Map(rows.flatMap((row) => filesOf(row).map((file) => [file.path, { ...file, row }] as const)));
  const hosts = new Map(rows.flatMap((row) => hostsOf(row).map((host) => [host, row] as const)));
  const changes = linkTo({ session, changed: "yes" });
  const lists = [
    list("Refused", "deny", linkTo({ session, result: "refused" }), rows.filter(wasRefused), (row) =>
      item(row, row.decided.subject, row.outcome?.rule ?? row.decided.rule),
    ),
    list("Failed", "failed", linkTo({ session, result: "failed" }), rows.filter(hasFailed), (row) =>
      item(row, row.first.subject, row.outcome?.result),
    ),
    list("Files changed", "changed", changes, [...files.values()], ({ row, path, change }) => item(row, path, change)),
    list("Hosts reached", "ask", linkTo({ session }), [...hosts], ([host, row]) => item(row, host)),
    list(
      "To take a step back",
      "changed",
      changes,
      rows.filter(({ outcome }) => outcome?.step),
      (row) => element("li", {}, undoLine(row), element("small", {}, row.first.subject)),
    ),
  ];
  return element(
    "header",
    { className: "summary" },
    element("h2", {}, name, element("small", {}, facts.join(" · ")), doubt),
    lists.some(Boolean) && element("div", { className: "lists" }, ...lists),
  );
}

export function undoLine({ outcome }: Row): HTMLElement {
  return element("code", { className: "undo" }, `asw undo ${outcome?.step}`);
}

/** The latest few items, under a heading that links to all of them. */
function list<Item>(
  title: string,
  tone: string,
  href: string,
  items: Item[],
  draw: (item: Item) => HTMLElement,
): HTMLElement | false {
  if (items.length === 0) return false;
  const heading = element("h3", {}, element("a", { href }, `${title} `, element("b", {}, formatCount(items.length))));
  const rest =
    items.length > LISTED &&
    element("li", {}, element("small", {}, `and ${formatCount(items.length - LISTED)} earlier`));
  return element("section", { className: tone }, heading, element("ul", {}, ...items.slice(-LISTED).map(draw), rest));
}

function item(row: Row, subject = "", note = ""): HTMLElement {
  const link = element("a", { href: linkTo({ event: numberOf(row.first) }) }, element("code", {}, subject));
  return element("li", {}, link, element("small", {}, note));
}
