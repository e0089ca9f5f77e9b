import type { Entry } from "../entry.js";
import { drawDetails } from "./details.js";
import { badge, type Child, element, formatCount, formatTime } from "./dom.js";
import { answerOf, changesOf, countOf, resultOf, resultWordsOf, rulingOf } from "./facts.js";
import { TRUST_LABELS } from "./filters.js";
import { drawCommand } from "./pieces.js";
import { numberOf, type Row } from "./rows.js";

const COLUMNS = ["#", "Time", "Request", "Verdict", "Result", "Changed", "Actor", "Trust"];
const ANSWER_TONES = { approved: "allow", declined: "deny", asked: "" };
const RESULT_TONES: Record<string, string> = { refused: "deny", failed: "failed", unknown: "unknown" };
const MAX_REQUESTS = 3;

export function drawColumnNames(): HTMLElement {
  return element(
    "div",
    { className: "row names", ariaHidden: "true" },
    ...COLUMNS.map((name) => element("span", {}, name)),
  );
}

/** One request. An agent's text stands only in the "Request" cell, so it cannot pass for an answer or a result. */
export function drawRequest(row: Row): HTMLDetailsElement {
  const { head, events, trust } = row;
  const [first] = events;
  const [date, clock] = formatTime(head.time).split(" ");
  const tone = RESULT_TONES[resultOf(row) ?? ""];
  const cells = {
    seq: [first && `#${numberOf(first)}`],
    time: [element("small", {}, date), ` ${clock}`],
    what: drawSubjects(row),
    verdict: drawVerdict(row),
    result: [tone ? badge(tone, resultWordsOf(row) ?? "") : resultWordsOf(row)],
    files: drawChanged(row),
    actor: [head.actor],
    trust: [badge(trust, TRUST_LABELS[trust])],
  };
  const summary = Object.entries(cells).map(([className, content]) => element("span", { className }, ...content));
  const details = element(
    "details",
    { className: `request trust-${trust}` },
    element("summary", { className: "row" }, ...summary),
  );
  details.addEventListener("toggle", () => details.append(drawDetails(row)), { once: true });
  return details;
}

function drawSubjects({ head, events }: Row): Child[] {
  const requests = [head, ...events.slice(1).filter(({ type }) => type === "decision")];
  const rest = requests.length - MAX_REQUESTS;
  return [
    ...requests.slice(0, MAX_REQUESTS).map(drawSubject),
    rest > 0 && element("mark", {}, `and ${formatCount(rest)} more`),
  ];
}

function drawSubject({ kind, subject, input, truncated }: Partial<Entry>): HTMLElement {
  const marks = [input !== undefined && "with input", truncated && "cut short in the log"];
  const text = element("span", {}, drawCommand(subject), ...marks.map((mark) => mark && element("mark", {}, mark)));
  return element("span", {}, element("small", { className: "kind" }, kind), text);
}

function drawVerdict(row: Row): Child[] {
  const { verdict, rule } = rulingOf(row) ?? {};
  const answer = answerOf(row);
  return [
    verdict && badge(verdict, verdict),
    element("span", { className: "answer" }, answer && badge(ANSWER_TONES[answer], answer)),
    element("small", { className: "rule" }, rule),
  ];
}

function drawChanged(row: Row): Child[] {
  const changes = changesOf(row);
  return [
    countOf(changes) > 0 && badge("changed", formatCount(countOf(changes), "file")),
    changes.git.length > 0 && badge("changed", "git"),
    (changes.isIncomplete || changes.files.some(({ doubt }) => doubt === "unsaved")) && badge("deny", "not saved"),
    row.step?.undone && badge("", "undone"),
  ];
}
