// The filters live in the URL's fragment, so that a reload, the Back button and a shared link keep them.
import { answerOf, changesOf, countOf, hostsOf, resultOf, resultWordsOf, rulingOf } from "./facts.js";
import { numberOf, type Row } from "./rows.js";

export type Filters = Record<string, string>;

export const TRUST_LABELS = { signed: "signed", chained: "unsigned", none: "unverified", absent: "not in this log" };

const DAY_MS = 86_400_000;

/** The filters that choose one value of a field, by their name in the URL. */
export const FIELDS: Record<string, (row: Row) => string | undefined> = {
  session: ({ head }) => head.session,
  actor: ({ head }) => head.actor,
  kind: ({ head }) => head.kind,
  verdict: (row) => rulingOf(row)?.verdict,
  answer: answerOf,
  result: resultOf,
  changed: (row) =>
    countOf(changesOf(row)) + changesOf(row).git.length > 0 || changesOf(row).isIncomplete ? "yes" : "no",
  rule: (row) => rulingOf(row)?.rule,
  trust: ({ trust }) => TRUST_LABELS[trust],
};

export function currentFilters(): Filters {
  return Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
}

/** The link to a view. An empty value takes its filter away. */
export function linkTo(filters: Filters): string {
  return `#${new URLSearchParams(Object.entries(filters).filter(([, value]) => value))}`;
}

/** The link to the first page of the present view with some filters changed. */
export function linkWith(changes: Filters): string {
  return linkTo({ ...currentFilters(), page: "", event: "", step: "", ...changes });
}

export function applyFilters(rows: readonly Row[], filters: Filters): Row[] {
  const chosen = Object.entries(FIELDS).filter(([name]) => filters[name]);
  const terms = termsOf(filters.search ?? "");
  const from = timeOf(filters.from, "from") ?? -Infinity;
  const to = timeOf(filters.to, "to") ?? Infinity;
  return rows.filter(
    (row) =>
      row.head.time >= from &&
      row.head.time < to &&
      chosen.every(([name, fieldOf]) => fieldOf(row) === filters[name]) &&
      terms.every((term) => textOf(row).includes(term)),
  );
}

/** A bound in UTC. A date without a time counts whole. */
export function timeOf(text: string | undefined, bound: "from" | "to"): number | undefined {
  const [, date, clock] = /^(\d{4}-\d\d-\d\d)(?:[T ]+(\d\d:\d\d(?::\d\d)?))?Z?$/.exec(text?.trim() ?? "") ?? [];
  const time = Date.parse(`${date}T${clock ?? "00:00"}Z`);
  if (date === undefined || Number.isNaN(time)) return undefined;
  return clock === undefined && bound === "to" ? time + DAY_MS : time;
}

/** Words, and phrases in straight or curly quotes. */
export function termsOf(search: string): string[] {
  const terms = normalised(search).matchAll(/["“”]([^"“”]*)["“”]?|[^ ]+/g);
  return Array.from(terms, ([word, phrase]) => phrase ?? word).filter(Boolean);
}

function textOf(row: Row): string {
  const { head, events, step, turn } = row;
  // Line breaks keep a phrase from matching across two fields.
  row.text ??= [
    ...[
      head.subject,
      head.actor,
      head.session,
      turn?.prompt,
      step && `step ${step.id}`,
      answerOf(row),
      resultWordsOf(row),
    ],
    ...events.flatMap((entry) => [`#${numberOf(entry)}`, entry.subject, entry.input, entry.rule, entry.reason]),
    ...events.flatMap(({ more = [] }) => more.map(([, value]) => value)),
    ...changesOf(row).files.map(({ path }) => path),
    ...changesOf(row).git,
    ...hostsOf(row).map(({ host }) => host),
  ]
    .map((text) => normalised(text ?? ""))
    .join("\n");
  return row.text;
}

export function normalised(text: string): string {
  return text.toLowerCase().replace(/\s+/g, " ");
}
