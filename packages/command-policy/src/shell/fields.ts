import { derivedFrom, hasHole, hasKnownShape, UNSET } from "../model/text.js";
import { escapePattern, hasWildcard } from "./patterns.js";

/** A stretch of a word. Only `split` text is cut at separators; `break` ends a field, as between the words of "$@". */
export interface Piece {
  text: string;
  kind: "literal" | "pattern" | "split" | "break";
}

export interface Field {
  text: string;
  /** Present if the field is a glob. */
  pattern?: string;
}

/** Bash's word splitting. */
export function splitFields(pieces: readonly Piece[], separators: string): Field[] {
  const fields: Field[] = [];
  let open: { text: string; pattern: string; wild: boolean } | undefined;
  const append = (text: string, wild: boolean): void => {
    open ??= { text: "", pattern: "", wild: false };
    open.text += text;
    open.pattern += wild || !mayGlob ? text : escapePattern(text);
    open.wild ||= wild;
  };
  const close = (): void => {
    if (!open) return;
    const { text, pattern, wild } = open;
    fields.push(wild && hasKnownShape(text) && hasWildcard(pattern) ? { text, pattern } : { text });
    open = undefined;
  };

  const mayGlob = pieces.some(({ kind }) => kind === "pattern" || kind === "split");
  for (const { text, kind } of pieces) {
    if (kind === "break") close();
    else if (kind !== "split") append(text, kind === "pattern");
    else {
      cut(text, separators).forEach((stretch, index) => {
        if (index > 0) close();
        if (stretch !== "") append(stretch, true);
      });
    }
  }
  close();
  return fields;
}

function cut(text: string, separators: string): string[] {
  // Unknown text may be any number of words; two are enough to spill from a flag's value into the operands.
  if (hasHole(separators) || (hasHole(text.replaceAll(UNSET, "")) && separators !== ""))
    return [derivedFrom(text), derivedFrom(text)];
  if (separators === " \t\n") return text.split(/[ \t\n]/);
  return [...new Set(separators)].reduce((all, separator) => all.flatMap((part) => part.split(separator)), [text]);
}
