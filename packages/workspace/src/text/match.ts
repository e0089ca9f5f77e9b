import { failure } from "./errors.js";

export interface Match {
  start: number;
  end: number;
}

/** New text for a stretch of an old one. */
export interface Replacement extends Match {
  text: string;
}

/** The one place where `wanted` stands in `text`. Unless it holds a CR itself, its LFs match CRLFs too. */
export function findOnce(text: string, wanted: string, label: string): Match {
  const plain = wanted.includes("\r") ? text : text.replaceAll("\r\n", "\n");
  const start = plain.indexOf(wanted);
  if (start === -1) {
    throw failure("ENOMATCH", `${label} was not found in the file. Read the file again and copy the text exactly.`);
  }
  if (plain.includes(wanted, start + 1)) {
    throw failure("EAMBIGUOUS", `${label} matches more than once. Add surrounding lines to make it unique.`);
  }
  if (plain.length === text.length) return { start, end: start + wanted.length };
  return { start: withCarriageReturns(text, start), end: withCarriageReturns(text, start + wanted.length) };
}

/** `replacement` with the file's line endings: a line that stays keeps its own, a new one takes its neighbour's. */
export function withLineEndings(replacement: string, text: string, { start, end }: Match): string {
  const before = text.slice(start, end).split(/(?<=\n)/);
  const after = replacement.split(/(?<=\n)/);
  const kept = new Map<string, string[]>();
  for (const line of before.toReversed()) {
    const key = line.replace(/\r\n$/, "\n");
    const same = kept.get(key) ?? [];
    same.push(line);
    kept.set(key, same);
  }
  let crlf = endsInCrlf(text, start);
  return after
    .map((line, index) => {
      const old = kept.get(line)?.pop();
      const neighbour = old ?? (before.length === after.length ? before[index] : undefined);
      if (neighbour?.endsWith("\n")) crlf = neighbour.endsWith("\r\n");
      return old ?? (crlf ? line.replace(/\r?\n$/, "\r\n") : line);
    })
    .join("");
}

/** Turns an offset that counts CRLF as one character into a true one. */
function withCarriageReturns(text: string, plainOffset: number): number {
  let offset = plainOffset;
  for (let at = text.indexOf("\r\n"); at !== -1 && at < offset; at = text.indexOf("\r\n", at + 2)) offset++;
  return offset;
}

/** Whether the line at `offset`, or the one before it if it has no ending, ends in CRLF. */
function endsInCrlf(text: string, offset: number): boolean {
  const next = text.indexOf("\n", offset);
  return text[(next === -1 ? text.lastIndexOf("\n") : next) - 1] === "\r";
}
