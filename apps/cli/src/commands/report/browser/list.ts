import { byId, element } from "./dom.js";
import type { Filters } from "./filters.js";
import { paged } from "./pager.js";
import { drawColumnNames, drawRequest } from "./request.js";
import { numberOf, type Row } from "./rows.js";
import { drawHeading, drawLists } from "./summary.js";
import { drawTurn, turnKeyOf } from "./turn.js";

/** The rows of each session, oldest first. The session that was active last comes first, unless `order` is "oldest". */
export function groupBySession(rows: readonly Row[], { order }: Filters): Map<string, Row[]> {
  const sessions = Map.groupBy(order === "oldest" ? rows : rows.toReversed(), ({ head }) => head.session ?? "");
  if (order !== "oldest") for (const group of sessions.values()) group.reverse();
  return sessions;
}

export function drawList(sessions: Map<string, Row[]>, filters: Filters): void {
  const rows = [...sessions.values()].flatMap((group) => (filters.order === "newest" ? group.toReversed() : group));
  const wanted = wantedRow(rows, filters);
  const list = byId("requests");
  list.replaceChildren();
  if (filters.event && !wanted)
    list.append(element("p", { className: "notice" }, `Event #${filters.event} is not in this report.`));
  let target: HTMLDetailsElement | undefined;
  for (const [session, shown] of Map.groupBy(paged(rows, filters, wanted), ({ head }) => head.session ?? "")) {
    const all = sessions.get(session) ?? [];
    const card = element(
      "section",
      { className: "session" },
      drawHeading(session, all),
      drawLists(session, all, filters),
      drawColumnNames(),
    );
    list.append(card);
    let turn: ReturnType<typeof turnKeyOf>;
    for (const row of shown) {
      // A connection or a warning belongs to the requests around it.
      const key = turnKeyOf(row) ?? (row.decided?.type === "decision" ? undefined : turn);
      if (key !== turn) card.append(drawTurn(row));
      turn = key;
      const drawn = card.appendChild(drawRequest(row));
      if (row === wanted) target = drawn;
    }
  }
  if (target) reveal(target, filters.event ? `Event #${filters.event}` : `Step ${filters.step}`);
  else if (filters.event) list.firstElementChild?.scrollIntoView({ block: "center" });
}

/** The row that a link leads to. */
function wantedRow(rows: readonly Row[], { event, step }: Filters): Row | undefined {
  if (event) return rows.findLast(({ events }) => events.some((entry) => numberOf(entry) === event));
  return step ? rows.find((row) => row.step?.id === step) : undefined;
}

function reveal(row: HTMLDetailsElement, label: string): void {
  row.open = true;
  row.classList.add("wanted");
  row.before(element("p", { className: "wanted-note" }, label));
  row.querySelector("summary")?.focus({ preventScroll: true });
  row.scrollIntoView({ block: "center" });
}
