import { type ChangedFile, changedFiles, countUnnamed } from "./changed-files.js";
import { badge, type Child, element, formatCount, formatTime } from "./dom.js";
import { changesOf, hostsOf, resultOf, resultWordsOf, rulingOf } from "./facts.js";
import { type Filters, linkWith } from "./filters.js";
import { drawChange, drawCommand, drawUndo, linkToRow } from "./pieces.js";
import type { Row } from "./rows.js";
import { sessionStory } from "./story.js";

const LISTED = 5;

/** A session's name, its facts, and the line that takes all of it back. `rows` are those that pass the filters. */
export function drawHeading(session: string, rows: readonly Row[]): HTMLElement {
  const actors = [...new Set(rows.flatMap(({ head }) => head.actor?.split(" / ")[0] ?? []))];
  const [start = "", end = ""] = [rows[0], rows.at(-1)].map((row) => formatTime(row?.head.time ?? 0));
  const span = `${start} to ${end.startsWith(start.slice(0, 10)) ? end.slice(11) : end}`;
  const name = session ? element("a", { href: linkWith({ session }) }, `Session ${session}`) : "Outside any session";
  const facts = [actors.join(", "), span, formatCount(rows.length, "request")].filter(Boolean);
  const doubt = rows.some(({ trust }) => trust === "none") && badge("none", "holds unverified events");
  const undo = sessionStory(session)?.undo;
  return element(
    "header",
    { className: "summary" },
    element("h2", {}, name, element("small", {}, facts.join(" · ")), doubt),
    undo && element("details", {}, element("summary", {}, "Undo the whole session"), drawUndo({ undo })),
  );
}

/** What a person most wants to know about these rows. */
export function drawLists(session: string, rows: readonly Row[], filters: Filters): Child {
  const withResult = (title: string, tone: string, result: string, noteOf: (row: Row) => string | undefined): Child => {
    const chosen = rows.filter((row) => resultOf(row) === result).reverse();
    const draw = (row: Row): HTMLElement => item(row, drawCommand(subjectOf(row)), element("small", {}, noteOf(row)));
    return list({ title, tone, all: linkWith({ session, result }) }, chosen, draw);
  };
  const hosts = (title: string, isReached: boolean): Child => {
    const named = rows.flatMap((row) =>
      hostsOf(row).flatMap((each) => (each.isReached === isReached ? [[each.host, row] as const] : [])),
    );
    return list({ title, tone: "ask" }, [...new Map(named)], ([host, row]) => item(row, element("code", {}, host)));
  };
  const git = rows.flatMap((row) => changesOf(row).git.map((words) => ({ row, words }))).reverse();
  const lists = [
    drawFiles(session, rows, filters),
    list({ title: "Git", tone: "changed" }, git, ({ row, words }) => item(row, words)),
    withResult("Refused", "deny", "refused", (row) => rulingOf(row)?.rule),
    withResult("Failed", "failed", "failed", resultWordsOf),
    withResult("Result unknown", "unknown", "unknown", () => undefined),
    hosts("Hosts reached", true),
    hosts("Hosts named", false),
  ];
  return lists.some(Boolean) && element("div", { className: "lists" }, ...lists);
}

/** A folder of build output takes one line. */
function drawFiles(session: string, rows: readonly Row[], filters: Filters): Child {
  const files = changedFiles(rows, filters);
  const all = linkWith({ session, view: "files" });
  const groups = [...Map.groupBy(files, ({ buildFolder, path }) => buildFolder ?? path).values()];
  const count = files.length + countUnnamed(rows);
  return list({ title: "Files changed", tone: "changed files-changed", all, count }, groups, (group) => {
    const [file] = group as [ChangedFile];
    if (!file.buildFolder) return item(file.rows.at(-1) as Row, element("code", {}, file.path), ...drawChange(file));
    const folder = element("a", { href: all }, element("code", {}, `${file.buildFolder}/`));
    return element("li", {}, folder, element("small", {}, `${formatCount(group.length, "file")} of build output`));
  });
}

interface ListHeading {
  title: string;
  tone: string;
  /** The view that shows every item. Without one, the list unfolds where it is. */
  all?: string;
  count?: number;
}

function list<Item>(heading: ListHeading, items: Item[], draw: (item: Item) => HTMLElement): Child {
  const { title, tone, all, count = items.length } = heading;
  if (count === 0) return false;
  const shown = element("ul", {}, ...items.slice(0, LISTED).map(draw));
  const text = `Show all ${formatCount(count)}`;
  const more = all ? element("a", { className: "more", href: all }, text) : element("button", { type: "button" }, text);
  if (!all) {
    more.addEventListener("click", () => {
      for (const each of items.slice(LISTED)) shown.append(draw(each));
      shown.children[LISTED]?.querySelector("a")?.focus();
      more.remove();
    });
  }
  const name = element("h3", {}, `${title} `, element("b", {}, formatCount(count)));
  return element("section", { className: tone }, name, shown, Math.min(items.length, LISTED) < count && more);
}

function item(row: Row, subject: Child, ...notes: Child[]): HTMLElement {
  return element("li", {}, element("a", { href: linkToRow(row) }, subject), ...notes);
}

/** Of several requests in one call, the one that was refused. */
function subjectOf({ decided, head }: Row): string | undefined {
  return (decided ?? head).subject;
}
