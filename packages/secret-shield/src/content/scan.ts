import { findAssignments } from "./assignments.js";
import { findCredentials } from "./credentials.js";
import { findPlaceholders, merge, type SecretSpan } from "./findings.js";
import { findKubernetesSecrets } from "./kubernetes.js";
import { findLogins } from "./logins.js";
import { longWords } from "./long-words.js";
import { findPrivateKeys } from "./private-keys.js";
import { findTokens } from "./tokens.js";
import { findAcross, type Span, spansOf } from "./view.js";

// biome-ignore lint/suspicious/noControlCharactersInRegex: these are the terminal's escape sequences
export const COLOUR_CODES = /\x1b(?:\[[0-?]{0,64}[ -/]?[@-~]|\(B)/g;

/** Finds secrets by their value. `words` are the text's long words. */
export interface ValueFinder {
  find(text: string, words: readonly Span[]): SecretSpan[];
}

/** Every secret in the text, in order and without overlaps. */
export function scan(text: string, known?: ValueFinder, patterns: readonly RegExp[] = []): SecretSpan[] {
  const find = (plain: string): SecretSpan[] => scanPlain(plain, known, patterns);
  if (!text.includes("\x1b")) return merge(find(text));
  // A colour code may split a token, or be all that parts it from the word before.
  return merge(findAcross(text, spansOf(text, COLOUR_CODES), find).concat(findTokens(text, longWords(text))));
}

/** The most telling kinds come first, since the first to find a secret names it. */
function scanPlain(text: string, known: ValueFinder | undefined, patterns: readonly RegExp[]): SecretSpan[] {
  const words = longWords(text);
  const findings = findPrivateKeys(text).concat(
    findTokens(text, words),
    findCustom(text, patterns),
    findCredentials(text),
    findLogins(text),
    findKubernetesSecrets(text),
    findAssignments(text),
    known?.find(text, words) ?? [],
  );
  return findings.length > 0 ? outsidePlaceholders(text, merge(findings)) : findings;
}

function findCustom(text: string, patterns: readonly RegExp[]): SecretSpan[] {
  return patterns
    .flatMap((pattern) => spansOf(text, pattern))
    .filter(({ start, end }) => end > start)
    .map((span) => ({ kind: "custom", ...span }));
}

/** A placeholder is never redacted again, whatever a pattern or a known value says. */
function outsidePlaceholders(text: string, findings: SecretSpan[]): SecretSpan[] {
  const placeholders = findPlaceholders(text);
  let next = 0;
  return findings.filter(({ start, end }) => {
    while ((placeholders[next]?.end ?? Infinity) < end) next++;
    return (placeholders[next]?.start ?? Infinity) > start;
  });
}
