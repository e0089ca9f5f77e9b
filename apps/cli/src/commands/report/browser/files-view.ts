import { type ChangedFile, changedFiles, countUnnamed } from "./changed-files.js";
import { badge, byId, element, formatCount } from "./dom.js";
import type { Filters } from "./filters.js";
import { paged } from "./pager.js";
import { drawChange, drawUndo, linkToRow } from "./pieces.js";
import type { Row } from "./rows.js";
import { sessionStory } from "./story.js";
import { drawHeading } from "./summary.js";

/** Every changed file of each session, with the line that takes back just that file. */
export function drawFilesView(sessions: Map<string, Row[]>, filters: Filters): void {
  const files = [...sessions].flatMap(([session, rows]) =>
    changedFiles(rows, filters).map((file) => ({ session, file })),
  );
  const cards = Array.from(
    Map.groupBy(paged(files, filters), ({ session }) => session),
    ([session, shown]) => {
      const rows = sessions.get(session) ?? [];
      const unnamed = countUnnamed(rows);
      return element(
        "section",
        { className: "session" },
        drawHeading(session, rows),
        unnamed > 0 &&
          element(
            "p",
            { className: "notice" },
            `The log had no room for the names of ${formatCount(unnamed, "more file")}.`,
          ),
        element("ul", { className: "file-list" }, ...shown.map(({ file }) => drawFile(session, file))),
      );
    },
  );
  byId("requests").replaceChildren(...cards);
}

function drawFile(session: string, file: ChangedFile): HTMLElement {
  const { path, rows } = file;
  const ofSession = rows.length > 1 ? sessionStory(session)?.fileLines.find(([each]) => each === path)?.[1] : undefined;
  const undo = ofSession
    ? { ...ofSession, effect: `${ofSession.effect} All of this session's changes to it go.` }
    : file.undo;
  return element(
    "li",
    { className: "file" },
    element("a", { href: linkToRow(rows.at(-1) as Row) }, element("code", {}, path)),
    ...drawChange(file),
    rows.length > 1 && element("small", {}, `in ${formatCount(rows.length, "request")}`),
    rows.every(({ step }) => step?.undone) && badge("", "undone"),
    drawUndo({ undo }),
  );
}
