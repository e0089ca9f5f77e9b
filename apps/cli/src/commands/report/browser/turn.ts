import { badge, element, formatCount, formatTime } from "./dom.js";
import { drawLineCounts, drawUndo } from "./pieces.js";
import type { Row } from "./rows.js";

/** Rows with the same key stand under one heading. */
export function turnKeyOf({ turn, events: [first] }: Row): number | string | undefined {
  return turn?.number ?? first?.turn;
}

/** Only the undo store knows a turn's number and prompt. A number of our own would mean another turn to `asw undo`. */
export function drawTurn(row: Row): HTMLElement {
  const { turn, head } = row;
  if (!turn) {
    const title = turnKeyOf(row) === undefined ? "Other requests" : "A turn";
    return element(
      "header",
      { className: "turn" },
      element("h3", {}, element("small", {}, `${title}, from ${formatTime(head.time)}`)),
    );
  }
  const { number, prompt, total, git, undone, undo } = turn;
  const title = element(
    "h3",
    {},
    element("b", {}, `Turn ${number}`),
    prompt && element("q", {}, prompt),
    element("small", {}, total.files > 0 && formatCount(total.files, "file")),
    drawLineCounts(total),
    undone && badge("", undone === "wholly" ? "undone" : "partly undone"),
  );
  return element(
    "header",
    { className: "turn" },
    title,
    git.length > 0 && element("small", {}, git.join("; ")),
    (undo || !undone) && drawUndo(turn),
  );
}
