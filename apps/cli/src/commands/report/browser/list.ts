import { byId, element, formatCount } from "./dom.js";
import { type Filters, linkWith } from "./filters.js";
import { drawColumnNames, drawRequest } from "./request.js";
import type { Row } from "./rows.js";
import { drawSummary } from "./summary.js";

const PAGE_SIZE = 100;

/** The rows of each session, the session that was active last first. */
export function groupBySession(rows: readonly Row[]): Map<string, Row[]> {
  const sessions = new Map<string, Row[]>();
  for (const row of rows.toReversed()) {
    const session = row.first.session ?? "";
    if (!sessions.get(session)?.push(row)) sessions.set(session, [row]);
  }
  for (const group of sessions.values()) group.reverse();
  return sessions;
}

/** Draws one page of rows, since a browser could not hold 100,000 of them. */
export function drawList(shown: readonly Row[], sessions: Map<string, Row[]>, filters: Filters): void {
  const groups = [...groupBySession(shown).values()];
  const rows = groups.flatMap((group) => (filters.order === "newest" ? group.toReversed() : group));
  const wanted = filters.event ? rowOfEvent(shown, filters.event) : undefined;
  const pages = Math.max(1, Math.ceil(rows.length / PAGE_SIZE));
  const named = Math.min(Math.max(Math.trunc(Number(filters.page)) || 1, 1), pages);
  const page = wanted ? Math.floor(rows.indexOf(wanted) / PAGE_SIZE) + 1 : named;

  const list = byId("requests");
  list.replaceChildren();
  let [previous, card, target]: [Row?, HTMLElement?, HTMLDetailsElement?] = [];
  for (const row of rows.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE)) {
    const { session = "", turn } = row.first;
    const all = sessions.get(session) ?? [];
    if (!card || session !== (previous?.first.session ?? "")) {
      card = list.appendChild(
        element("section", { className: "session" }, drawSummary(session, all), drawColumnNames()),
      );
      previous = undefined;
    }
    if (turn && turn !== previous?.first.turn)
      card.append(element("h3", { className: "turn" }, `Turn ${turnNumber(all, turn)}`));
    const drawn = card.appendChild(drawRequest(row));
    if (row === wanted) target = drawn;
    previous = row;
  }
  for (const id of ["pages", "pages-below"]) drawPager(id, page, pages);
  if (target) reveal(target, `#${filters.event}`);
}

/** The row that holds an event, or if that is gone, the nearest event after it. */
function rowOfEvent(rows: readonly Row[], number: string): Row | undefined {
  const [seq = 0, part] = number.split(":").map(Number).reverse();
  const inPart = rows.filter(({ events }) => events.some((entry) => entry.part === part));
  const holding = inPart.findLast(({ events }) => events.some((entry) => entry.part === part && entry.seq === seq));
  return holding ?? inPart.find(({ first }) => first.seq > seq) ?? inPart.at(-1);
}

function turnNumber(rows: readonly Row[], turn: string): number {
  const earlier = new Set<string>();
  for (const { first } of rows) {
    if (first.turn === turn) break;
    if (first.turn) earlier.add(first.turn);
  }
  return earlier.size + 1;
}

function drawPager(id: string, page: number, pages: number): void {
  const link = (text: string, to: number): HTMLElement =>
    to < 1 || to > pages || to === page
      ? element("span", {}, text)
      : element("a", { id: `${id}-${text.toLowerCase()}`, href: linkWith({ page: String(to) }) }, text);
  const place = element("b", {}, `Page ${formatCount(page)} of ${formatCount(pages)}`);
  const links = [link("First", 1), link("Previous", page - 1), place, link("Next", page + 1), link("Last", pages)];
  byId(id).replaceChildren(...(pages > 1 ? links : []));
}

function reveal(row: HTMLDetailsElement, number: string): void {
  row.open = true;
  row.classList.add("wanted");
  row.before(element("p", { className: "wanted-note" }, `Event ${number}`));
  row.querySelector("summary")?.focus({ preventScroll: true });
  row.scrollIntoView({ block: "center" });
}
