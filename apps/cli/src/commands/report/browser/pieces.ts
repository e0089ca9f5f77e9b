// Small parts that several views share.
import type { FileChange, Undoable } from "../entry.js";
import { badge, type Child, element, formatCount } from "./dom.js";
import { linkTo } from "./filters.js";
import { numberOf, type Row } from "./rows.js";
import { story } from "./story.js";

const HEAD = /^(?:[^\n]{0,160}\n){0,1}[^\n]{0,160}/u;
const TAIL = /[^\n]{0,80}$/u;
const DOUBTS = { unsaved: ["deny", "not saved"], unconfirmed: ["ask", "may be somebody else's"] } as const;

/** A long command keeps its start and its end, and a mark says how much lies between them. */
export function drawCommand(text = ""): HTMLElement {
  const whole = text.trimEnd();
  const head = HEAD.exec(whole)?.[0] ?? "";
  const tail = TAIL.exec(whole.slice(head.length).slice(-200))?.[0] ?? "";
  const hidden = whole.slice(head.length, whole.length - tail.length);
  const lines = hidden.split("\n").length - 2;
  if (hidden.length < 40 && lines <= 1) return element("code", {}, whole);
  const isLines = /^\n.*\n$/s.test(hidden);
  const mark = element(
    "mark",
    {},
    `… ${formatCount(isLines ? lines : hidden.length, isLines ? "more line" : "more character")} …`,
  );
  return element(
    "code",
    {},
    head,
    hidden.startsWith("\n") ? "\n" : " ",
    mark,
    hidden.endsWith("\n") ? "\n" : " ",
    tail,
  );
}

/** One click selects the whole line. */
export function drawUndo({ undo, whyNoUndo }: Undoable): HTMLElement | undefined {
  if (!undo) return whyNoUndo === undefined ? undefined : element("small", { className: "no-undo" }, whyNoUndo);
  const line = element("code", { className: "undo" }, `${undo.command} `, element("span", {}, story.rootOption));
  return element("div", { className: "offer" }, line, element("small", {}, undo.effect));
}

/** What happened to a file, to follow its path. */
export function drawChange({ change, lines, doubt }: FileChange): Child[] {
  return [
    element("small", {}, change),
    lines && drawLineCounts(lines),
    doubt && badge(DOUBTS[doubt][0], DOUBTS[doubt][1]),
  ];
}

export function drawLineCounts({ added, removed }: { added: number; removed: number }): HTMLElement {
  return element(
    "small",
    { className: "lines" },
    added > 0 && element("span", { className: "allow" }, `+${formatCount(added)}`),
    removed > 0 && element("span", { className: "deny" }, `−${formatCount(removed)}`),
  );
}

export function linkToRow({ events: [first], step }: Row): string {
  return linkTo(first ? { event: numberOf(first) } : { step: step?.id ?? "" });
}
