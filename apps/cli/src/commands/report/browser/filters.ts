// The filters live in the URL's fragment, so that a reload, the Back button and a shared link keep them.
import { answerOf, filesOf, hasFailed, hostsOf, numberOf, type Row, wasRefused } from "./rows.js";

export type Filters = Record<string, string>;

export const TRUST_LABELS = { signed: "signed", chained: "unsigned", none: "unverified" };

/** The filters that choose one value of a field, by their name in the URL. */
export const FIELDS: Record<string, (row: Row) => string | undefined> = {
  session: ({ first }) => first.session,
  actor: ({ first }) => first.actor,
  kind: ({ first }) => first.kind,
  verdict: ({ decided }) => decided.verdict,
  answer: answerOf,
  result: (row) => (wasRefused(row) ? "refused" : hasFailed(row) ? "failed" : row.outcome && "done"),
  changed: (row) => (filesOf(row).length > 0 ? "yes" : "no"),
  rule: ({ decided }) => decided.rule,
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
  return linkTo({ ...currentFilters(), page: "", event: "", ...changes });
}

export function applyFilters(rows: readonly Row[], filters: Filters): Row[] {
  const chosen = Object.entries(FIELDS).filter(([name]) => filters[name]);
  const terms = termsOf(filters.search ?? "");
  const from = Date.parse(`${filters.from}Z`) || -Infinity;
  const to = Date.parse(`${filters.to}Z`) || Infinity;
  return rows.filter(
    (row) =>
      row.first.time >= from &&
      row.first.time < to &&
      chosen.every(([name, fieldOf]) => fieldOf(row) === filters[name]) &&
      terms.every((term) => textOf(row).includes(term)),
  );
}

/** Words, and phrases in straight or curly quotes. */
function termsOf(search: string): string[] {
  const terms = normalised(search).matchAll(/["“”]([^"“”]*)["“”]?|[^ ]+/g);
  return Array.from(terms, ([word, phrase]) => phrase ?? word).filter(Boolean);
}

function textOf(row: Row): string {
  // Line breaks keep a phrase from matching across two fields.
  row.text ??= [
    ...row.events.flatMap((entry) => [`#${numberOf(entry)}`, entry.subject, entry.rule, entry.reason, entry.step]),
    ...row.events.flatMap(({ more = [] }) => more.map(([, value]) => value)),
    ...filesOf(row).map(({ path }) => path),
    ...hostsOf(row),
  ]
    .map((text) => normalised(text ?? ""))
    .join("\n");
  return row.text;
}

function normalised(text: string): string {
  return text.toLowerCase().replace(/\s+/g, " ");
}
