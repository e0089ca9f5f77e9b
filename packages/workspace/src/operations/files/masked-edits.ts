// The agent edits a redacted view. A placeholder that it carries over turns back into the secret that it stands for.
import { groupBy, PolicyError } from "@asw/core";
import { findPlaceholders } from "@asw/secret-shield";
import { PLACEHOLDER_REFUSED } from "../../secrets/placeholders.js";
import type { Mask, Span } from "../../text/masked-text.js";
import type { Match, Replacement } from "../../text/match.js";

/** How much of a line before a placeholder tells it from its neighbours. */
const LEAD_LENGTH = 200;

/** A text and where its secrets are. */
export interface SecretText {
  text: string;
  secrets: readonly Span[];
}

/** A text, and how the agent sees it. */
export interface ViewedText {
  text: string;
  view: string;
  masks: readonly Mask[];
}

/** Carries replacements in the redacted view, which are in order and do not overlap, over to the true text. */
export function replaceInView(
  file: ViewedText,
  replacements: readonly Replacement[],
  holdsSecrets: boolean,
): SecretText {
  const { text, view, masks } = file;
  const stretches = stretchesOf(masks, replacements);
  const removed = stretches.map(({ replacement, within }) => originals(text, view, replacement, within));
  // A line that a patch moves is removed in one place and added in another.
  const allRemoved = poolOf(removed.flat());
  const result = { text: "", secrets: [] as Span[] };
  const append = (piece: string, secrets: readonly Span[], offset: number): void => {
    for (const secret of shift(secrets, result.text.length - offset)) result.secrets.push(secret);
    result.text += piece;
  };

  let [done, masksDone] = [0, 0];
  for (const [index, { replacement, before, within, start, end }] of stretches.entries()) {
    append(text.slice(done, start), before, done);
    const own = removed[index] ?? [];
    const shown = replacement.text;
    const inserted = holdsSecrets
      ? restore(shown, own.length > 0 ? poolOf(own) : allRemoved)
      : { text: shown, secrets: [] };
    append(inserted.text, inserted.secrets, 0);
    done = end;
    masksDone += before.length + within.length;
  }
  append(text.slice(done), masks.slice(masksDone), done);
  return result;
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

/** A replacement with its place in the true text, the masks in it, and those between it and the one before. */
interface Stretch extends Match {
  replacement: Replacement;
  before: Mask[];
  within: Mask[];
}

function stretchesOf(masks: readonly Mask[], replacements: readonly Replacement[]): Stretch[] {
  let next = 0;
  const passUpTo = (viewOffset: number): [passed: Mask[], trueOffset: number] => {
    const first = next;
    while ((masks[next]?.viewEnd ?? Number.POSITIVE_INFINITY) <= viewOffset) next++;
    if ((masks[next]?.viewStart ?? Number.POSITIVE_INFINITY) < viewOffset) {
      throw new PolicyError({ ...PLACEHOLDER_REFUSED, hint: "Match a whole placeholder, or leave it out of oldText." });
    }
    const last = masks[next - 1];
    return [masks.slice(first, next), last ? viewOffset - last.viewEnd + last.end : viewOffset];
  };
  return replacements.map((replacement) => {
    const [before, start] = passUpTo(replacement.start);
    const [within, end] = passUpTo(replacement.end);
    return { replacement, before, within, start, end };
  });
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

interface Pool {
  byLead: Map<string, Original[]>;
  byKind: Map<string, Original[]>;
}

function poolOf(candidates: readonly Original[]): Pool {
  return { byLead: groupBy(candidates, leadKey), byKind: groupBy(candidates, ({ kind }) => kind) };
}

/** Pairs placeholders with originals by what precedes them on their line, so that moved lines keep their secrets. */
function restore(shown: string, { byLead, byKind }: Pool): SecretText {
  const wanted = withLeads(shown);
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

function shift(spans: readonly Span[], by: number): Span[] {
  return spans.map(({ kind, start, end }) => ({ kind, start: start + by, end: end + by }));
}
