import type { Entry, FileChange } from "../entry.js";
import { type Child, element, formatCount, holding } from "./dom.js";
import { changesOf, hostsOf, resultOf } from "./facts.js";
import { TRUST_LABELS } from "./filters.js";
import { drawChange, drawUndo } from "./pieces.js";
import { numberOf, type Row } from "./rows.js";

const DIFF_TONES: Record<string, string> = { "+": "allow", "-": "deny", "@": "changed" };
const FILES_AT_ONCE = 200;

/** All that is known of a request, with nothing shortened. */
export function drawDetails(row: Row): HTMLElement {
  const { head, events, step } = row;
  const { files, moreFiles, git, isIncomplete } = changesOf(row);
  const facts: [string, Child][] = [
    ["request", events.length === 0 && head.subject],
    ["result", resultOf(row) === "unknown" && "The log does not say how it ended."],
    [`undo step ${step?.id}`, step && drawUndo(step)],
    ["files", files.length > 0 && drawFiles(files)],
    ["more files", moreFiles !== undefined && `${formatCount(moreFiles)}, for whose names the log had no room`],
    ["not saved", isIncomplete && "Undo could not look at the files, so other changes are not known."],
    ["git", git.join("\n")],
    [
      "hosts",
      hostsOf(row)
        .map(({ host, isReached }) => `${host} (${isReached ? "reached" : "named"})`)
        .join("\n"),
    ],
    ["diff", step?.diff && drawDiff(step.diff)],
    ...events.map((entry): [string, string] => [`event #${numberOf(entry)}`, describeEvent(entry)]),
  ];
  const items = facts.flatMap(([name, value]) => (value ? [element("dt", {}, name), element("dd", {}, value)] : []));
  return holding(element("dl", {}), items);
}

function drawFiles(files: readonly FileChange[]): HTMLElement {
  const list = element("ul", { className: "file-list" });
  const more = element("button", { type: "button" });
  const showMore = (): void => {
    const shown = list.children.length;
    for (const file of files.slice(shown, shown + FILES_AT_ONCE)) {
      list.append(element("li", {}, element("code", {}, file.path), ...drawChange(file), drawUndo(file)));
    }
    more.hidden = list.children.length === files.length;
    more.textContent = `Show more of the other ${formatCount(files.length - list.children.length, "file")}`;
  };
  more.addEventListener("click", showMore);
  showMore();
  return element("div", {}, list, more);
}

function describeEvent(entry: Entry): string {
  const { type, kind, subject, input, verdict, rule, reason, remember, result, resultWords, more = [] } = entry;
  const fields = Object.entries({ input, verdict, rule, reason, remember, result: resultWords ?? result });
  const lines = [[kind ?? type, subject], ...fields, ...more].flatMap(([name, value]) =>
    value ? `${name}: ${value.replaceAll("\n", "\n    ")}` : [],
  );
  return [`${type} at ${new Date(entry.time).toISOString()}, ${TRUST_LABELS[entry.trust]}`, ...lines].join("\n");
}

function drawDiff(diff: string): HTMLElement {
  const lines = diff.split("\n").map((line) => element("div", { className: DIFF_TONES[line[0] ?? ""] ?? "" }, line));
  return holding(element("div", { className: "diff" }), lines);
}
