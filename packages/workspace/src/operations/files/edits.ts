import { PolicyError } from "@asw/core";
import { findPlaceholders } from "@asw/secret-shield";
import { PLACEHOLDER_REFUSED } from "../../secrets/placeholders.js";
import { expectString, failure } from "../../text/errors.js";
import { type Mask, maskText, type Span } from "../../text/masked-text.js";
import { findOnce, type Match, withLineEndings } from "../../text/match.js";
import type { Edit } from "../types.js";

const MAX_EDITS = 1_000;
/** How much of a line before a placeholder tells it from its neighbours. */
const LEAD_LENGTH = 200;

/** A text and where its secrets are. */
export interface SecretText {
  text: string;
  secrets: readonly Span[];
}

/**
 * Applies edits in order. They match the redacted view, so they cannot be used to guess a secret, and a placeholder
 * that an edit carries over turns back into the secret that it stands for.
 */
export function applyEdits(file: SecretText, edits: readonly Edit[]): SecretText {
  if (!Array.isArray(edits) || edits.length === 0 || edits.length > MAX_EDITS) {
    throw failure("EINVAL", `Expected edits to be an array of 1 to ${MAX_EDITS} { oldText, newText } objects.`);
  }
  const holdsSecrets = file.secrets.length > 0;
  return edits.reduce((current, edit, index) => applyEdit(current, edit, `edits[${index}]`, holdsSecrets), file);
}

/** Refuses an edit after which a secret is no longer recognised, as when the name before it was changed. */
export function assertStillMasked(kept: readonly Span[], found: readonly Span[]): void {
  let next = 0;
  for (const secret of kept) {
    while ((found[next]?.end ?? Number.POSITIVE_INFINITY) < secret.end) next++;
    if ((found[next]?.start ?? Number.POSITIVE_INFINITY) <= secret.start) continue;
    throw new PolicyError({
      verdict: "deny",
      rule: "secret.exposed",
      reason: "After this edit a secret in the file would no longer be recognised, and so would be shown.",
      hint: "Keep the text right around the placeholder as it is, or ask the user to make this change.",
    });
  }
}

function applyEdit({ text, secrets }: SecretText, edit: Edit, label: string, holdsSecrets: boolean): SecretText {
  expectString(`${label}.oldText`, edit?.oldText);
  expectString(`${label}.newText`, edit.newText);
  if (edit.oldText === "") throw failure("EINVAL", `${label}.oldText is empty. To fill a file, write it.`);

  const { view, masks } = maskText(text, secrets);
  const match = findOnce(view, edit.oldText, `${label}.oldText`);
  const touched = masks.filter((mask) => mask.viewEnd > match.start && mask.viewStart < match.end);
  if (touched.some((mask) => mask.viewStart < match.start || mask.viewEnd > match.end)) {
    throw new PolicyError({ ...PLACEHOLDER_REFUSED, hint: "Match a whole placeholder, or leave it out of oldText." });
  }

  const shown = edit.oldText.includes("\r") ? edit.newText : withLineEndings(edit.newText, view, match);
  const inserted = holdsSecrets ? restore(shown, originals(text, view, match, touched)) : { text: shown, secrets: [] };
  const start = trueOffset(masks, match.start);
  const end = trueOffset(masks, match.end);
  return {
    text: text.slice(0, start) + inserted.text + text.slice(end),
    secrets: [
      ...masks.filter((mask) => mask.end <= start),
      ...shift(inserted.secrets, start),
      ...shift(
        masks.filter((mask) => mask.start >= end),
        inserted.text.length - (end - start),
      ),
    ],
  };
}

interface Original {
  kind: string;
  lead: string;
  value: string;
  secret: boolean;
}

/** What each placeholder in the matched text stands for: a secret, or itself if the file really says so. */
function originals(text: string, view: string, match: Match, touched: readonly Mask[]): Original[] {
  const matched = view.slice(match.start, match.end);
  const byStart = new Map(touched.map((mask) => [mask.viewStart - match.start, mask]));
  return withLeads(matched).map(({ kind, lead, start, end }) => {
    const mask = byStart.get(start);
    return { kind, lead, value: mask ? text.slice(mask.start, mask.end) : matched.slice(start, end), secret: !!mask };
  });
}

/** Pairs placeholders with originals by what precedes them on their line, so that moved lines keep their secrets. */
function restore(shown: string, candidates: readonly Original[]): SecretText {
  const wanted = withLeads(shown);
  const byLead = groupBy(candidates, leadKey);
  const byKind = groupBy(candidates, ({ kind }) => kind);
  const pairs = new Map<Span, Original | undefined>();
  for (const [key, group] of groupBy(wanted, leadKey)) {
    for (const [index, span] of group.entries()) {
      const sameLead = byLead.get(key) ?? [];
      const sameKind = byKind.get(span.kind) ?? [];
      pairs.set(
        span,
        sameLead.length === group.length ? sameLead[index] : sameKind.length === 1 ? sameKind[0] : undefined,
      );
    }
  }

  const secrets: Span[] = [];
  let text = "";
  let done = 0;
  for (const span of wanted) {
    const original = pairs.get(span);
    if (!original) throw new PolicyError(PLACEHOLDER_REFUSED);
    text += shown.slice(done, span.start) + original.value;
    if (original.secret)
      secrets.push({ kind: span.kind, start: text.length - original.value.length, end: text.length });
    done = span.end;
  }
  return { text: text + shown.slice(done), secrets };
}

function withLeads(text: string): (Span & { lead: string })[] {
  return findPlaceholders(text).map((span) => {
    const before = text.slice(Math.max(0, span.start - LEAD_LENGTH), span.start);
    return { ...span, lead: before.slice(before.lastIndexOf("\n") + 1).trim() };
  });
}

function leadKey({ kind, lead }: { kind: string; lead: string }): string {
  return `${kind} ${lead}`;
}

function groupBy<T>(items: readonly T[], keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return groups;
}

function trueOffset(masks: readonly Mask[], viewOffset: number): number {
  const before = masks.findLast((mask) => mask.viewEnd <= viewOffset);
  return before ? viewOffset - before.viewEnd + before.end : viewOffset;
}

function shift(spans: readonly Span[], by: number): Span[] {
  return spans.map(({ kind, start, end }) => ({ kind, start: start + by, end: end + by }));
}
