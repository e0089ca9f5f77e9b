/** A secret at `text.slice(start, end)`. */
export interface SecretSpan {
  /** A stable id, such as "github-token". */
  kind: string;
  start: number;
  end: number;
}

export function placeholder(kind: string): string {
  return `[REDACTED:${kind}]`;
}

/** Where a text holds what redaction puts in a secret's place. */
export function findPlaceholders(text: string): SecretSpan[] {
  return Array.from(text.matchAll(/\[REDACTED:([a-z][a-z-]{0,39})\]/g), ({ 0: whole, 1: kind = "", index }) => ({
    kind,
    start: index,
    end: index + whole.length,
  }));
}

/** Replaces findings, which must be in order and apart, by their placeholders. */
export function applyFindings(text: string, findings: readonly SecretSpan[]): string {
  let redacted = "";
  let done = 0;
  for (const { kind, start, end } of findings) {
    redacted += text.slice(done, start) + placeholder(kind);
    done = end;
  }
  return redacted + text.slice(done);
}

/** Sorts findings and joins those that overlap. Of two that start together, the one found first names the kind. */
export function merge(findings: SecretSpan[]): SecretSpan[] {
  const merged: SecretSpan[] = [];
  for (const finding of findings.sort((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    if (last && finding.start < last.end) last.end = Math.max(last.end, finding.end);
    else merged.push(finding);
  }
  return merged;
}

/** Runs a sticky or global regex from `index`. */
export function matchAt(pattern: RegExp, text: string, index: number): RegExpExecArray | null {
  pattern.lastIndex = index;
  return pattern.exec(text);
}

/** V8 finds an anchor of up to six characters several times as fast as a longer one, if its first is rare. */
export function positions(text: string, anchor: string): number[] {
  const found: number[] = [];
  for (let at = text.indexOf(anchor); at >= 0; at = text.indexOf(anchor, at + anchor.length)) found.push(at);
  return found;
}
