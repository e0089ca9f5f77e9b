import { placeholder } from "@asw/secret-shield";

export interface Span {
  kind: string;
  start: number;
  end: number;
}

/** A stretch of a file that the agent sees as a placeholder. */
export interface Mask extends Span {
  /** Where the placeholder starts and ends in the view. */
  viewStart: number;
  viewEnd: number;
}

/** A file as the agent sees it. A secret of several lines has a placeholder on each, so line numbers stay true. */
export function maskText(text: string, secrets: readonly Span[]): { view: string; masks: Mask[] } {
  const masks: Mask[] = [];
  let view = "";
  let done = 0;
  for (const { kind, start, end } of secrets.flatMap((secret) => splitByLine(text, secret))) {
    const shown = placeholder(kind);
    view += text.slice(done, start) + shown;
    masks.push({ kind, start, end, viewStart: view.length - shown.length, viewEnd: view.length });
    done = end;
  }
  return { view: view + text.slice(done), masks };
}

function splitByLine(text: string, { kind, start, end }: Span): Span[] {
  return Array.from(text.slice(start, end).matchAll(/[^\r\n]+/g), ({ index, 0: line }) => ({
    kind,
    start: start + index,
    end: start + index + line.length,
  }));
}
