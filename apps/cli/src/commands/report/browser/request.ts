import type { Entry } from "../entry.js";
import { badge, element, formatCount, formatTime } from "./dom.js";
import { TRUST_LABELS } from "./filters.js";
import { answerOf, filesOf, hasFailed, hostsOf, numberOf, type Row, wasRefused } from "./rows.js";
import { undoLine } from "./summary.js";

const COLUMNS = ["#", "Time", "Actor", "Request", "Verdict", "Answer", "Result", "Changed", "Trust"];
const ANSWER_TONES = { approved: "allow", declined: "deny", asked: "" };
const DIFF_TONES: Record<string, string> = { "+": "allow", "-": "deny", "@": "changed" };
const MAX_LINES = 3;

export function drawColumnNames(): HTMLElement {
  return element(
    "div",
    { className: "row names", ariaHidden: "true" },
    ...COLUMNS.map((name) => element("span", {}, name)),
  );
}

/** One request. An agent's text stands only in the "Request" cell, so it cannot pass for an answer or a result. */
export function drawRequest(row: Row): HTMLDetailsElement {
  const { first, decided, trust } = row;
  const answer = answerOf(row);
  const changed = filesOf(row).length + (row.outcome?.moreFiles ?? 0);
  const requests = row.events.filter((entry) => entry === first || entry.type === "decision");
  const cells = {
    seq: [`#${numberOf(first)}`],
    time: [formatTime(first.time).slice(11)],
    actor: [first.actor],
    what: requests.slice(0, MAX_LINES).map(drawSubject),
    verdict: [
      decided.verdict && badge(decided.verdict, decided.verdict),
      element("small", { className: "rule" }, decided.rule),
    ],
    answer: [answer && badge(ANSWER_TONES[answer], answer)],
    result: [drawResult(row)],
    files: [changed > 0 && badge("changed", formatCount(changed, "file"))],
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

function drawSubject({ kind, subject }: Entry): HTMLElement {
  return element("span", {}, element("small", { className: "kind" }, kind), element("code", {}, subject));
}

function drawResult(row: Row): HTMLElement | string | undefined {
  if (wasRefused(row)) return badge("deny", "refused");
  return hasFailed(row) ? badge("failed", row.outcome?.result ?? "") : row.outcome?.result;
}

function drawDetails(row: Row): HTMLElement {
  const { outcome } = row;
  const facts: [string, Node | string | false | undefined][] = [
    [
      "changed",
      filesOf(row)
        .map(({ change, path }) => `${change.padEnd(8)} ${path}`)
        .join("\n"),
    ],
    ["undo", outcome?.step && undoLine(row)],
    ["hosts", hostsOf(row).join("\n")],
    ["diff", outcome?.diff && drawDiff(outcome.diff)],
    ...row.events.map((entry): [string, string] => [`event #${numberOf(entry)}`, describeEvent(entry)]),
  ];
  const items = facts.flatMap(([name, value]) => (value ? [element("dt", {}, name), element("dd", {}, value)] : []));
  return element("dl", {}, ...items);
}

function describeEvent(entry: Entry): string {
  const { type, kind, subject, verdict, rule, reason, remember, result, more = [] } = entry;
  const fields = Object.entries({ [kind ?? type]: subject, verdict, rule, reason, remember, result });
  const lines = [...fields, ...more].flatMap(([name, value]) =>
    value ? `${name}: ${value.replaceAll("\n", "\n    ")}` : [],
  );
  return [`${type} at ${new Date(entry.time).toISOString()}, ${TRUST_LABELS[entry.trust]}`, ...lines].join("\n");
}

function drawDiff(diff: string): HTMLElement {
  const block = element("div", { className: "diff" });
  for (const line of diff.split("\n"))
    block.append(element("div", { className: DIFF_TONES[line[0] ?? ""] ?? "" }, line));
  return block;
}
