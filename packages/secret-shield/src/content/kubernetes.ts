// A Kubernetes Secret, in YAML or JSON. Its keys may come in any order, so an object is found by its indentation.

import type { SecretSpan } from "./findings.js";

interface Line {
  start: number;
  end: number;
  /** Where its first word starts, after any list or diff marks. Undefined for a blank line, a comment or a template. */
  column: number | undefined;
  startsItem: boolean;
  content: string;
}

const KIND = /kind\\?"?: ?\\?["']?Secret\b/;
const KIND_LINE = /^"?kind"?: *["']?Secret\b/;
const VERSION_LINE = /^"?apiVersion"?: *["']?v1\b/;
const DATA_LINE = /^"?(?:data|stringData)"?: *\{?(?: *#.*)?$/;
const ENTRY = /^["']?[\w.-]+["']?: *(?:"((?:[^"\\]|\\.)*)"|'([^']*)'|(.*))/d;
/** As in compact JSON, which kubectl also keeps in an annotation, there perhaps with escaped quotes. */
const INLINE_DATA = /\b(?:data|stringData)\\?"?: ?\{([^{}]*)\}/dg;
const INLINE_VALUE = /: ?(?:\\"(.*?)\\"|"((?:[^"\\]|\\.)*)"|([^\s,]+))/dg;
/** Nothing, the start of a block of text, or a template's or a manual's stand-in. */
const NO_VALUE = /^(?:$|[|>][-+\d]*$|#|\{\{|\$\{\w+\}$|\$[A-Z_]+$|<.*>$|\[REDACTED:[a-z-]+\]$|\.{3}$|null,?$)/;

export function findKubernetesSecrets(text: string): SecretSpan[] {
  if (!text.includes("Secret") || !KIND.test(text)) return [];
  const lines = linesOf(text);
  const found = lines.filter(({ content }) => KIND.test(content)).map(inlineValues);
  for (let index = 0, done = 0; index < lines.length; index++) {
    if (!KIND_LINE.test(lines[index]?.content ?? "")) continue;
    const { first, end } = objectAround(lines, index, done);
    found.push(dataValues(lines.slice(first, end)));
    done = end;
    index = end - 1;
  }
  return found.flat();
}

/** Where an object starts that is a Secret or may yet turn out to be one, if the text ends in it. */
export function openSecretStart(text: string): number | undefined {
  if (!text.includes("apiVersion") && !KIND.test(text)) return undefined;
  const lines = linesOf(text);
  const index = lines.findLastIndex(({ content }) => KIND_LINE.test(content) || VERSION_LINE.test(content));
  if (index < 0) return undefined;
  const { first, end } = objectAround(lines, index, 0);
  const own = lines.slice(first, end).filter(({ column }) => column === lines[index]?.column);
  const kind = own.find(({ content }) => /^"?kind"?:/.test(content));
  return end === lines.length && (!kind || KIND_LINE.test(kind.content)) ? lines[first]?.start : undefined;
}

function linesOf(text: string): Line[] {
  return Array.from(
    text.matchAll(/^(\ufeff?)([ \t+-]*)(.*)/gm),
    ({ 1: mark = "", 2: lead = "", 3: rest = "", index }) => {
      const content = rest.trimEnd();
      const start = index + mark.length;
      const isSeparator = content === "" && lead.includes("---");
      const isBlank = /^(?:$|#|\{\{)/.test(content);
      const column = isSeparator ? -1 : isBlank ? undefined : lead.length;
      return { start, end: start + lead.length + content.length, column, startsItem: lead.endsWith("- "), content };
    },
  );
}

/** The lines of the mapping that the line at `index` is a key of, starting no earlier than `from`. */
function objectAround(lines: readonly Line[], index: number, from: number): { first: number; end: number } {
  const own = lines[index]?.column ?? 0;
  const belongs = ({ column, content }: Line): boolean =>
    column === undefined || column > own || (column === own && /^(?:"?\w+"?:|[}\]])/.test(content));
  const startsObject = ({ column, startsItem }: Line): boolean => startsItem && column === own;
  let first = index;
  while (first > from && !startsObject(lines[first] as Line) && belongs(lines[first - 1] as Line)) first--;
  let end = index + 1;
  while (end < lines.length && belongs(lines[end] as Line) && !startsObject(lines[end] as Line)) end++;
  return { first, end };
}

function dataValues(lines: readonly Line[]): SecretSpan[] {
  const found: SecretSpan[][] = [];
  let dataColumn = Number.POSITIVE_INFINITY;
  let keyColumn: number | undefined;
  for (const line of lines) {
    const { column, content, end } = line;
    if (column === undefined) continue;
    if (column <= dataColumn) {
      dataColumn = DATA_LINE.test(content) ? column : Number.POSITIVE_INFINITY;
      keyColumn = undefined;
      found.push(inlineValues(line));
      continue;
    }
    keyColumn ??= column;
    // A line that is deeper than the keys continues a value, so all of it counts.
    const match = (column <= keyColumn ? ENTRY.exec(content) : undefined) ?? /(.*)/d.exec(content);
    found.push(valueIn(match, end - content.length));
  }
  return found.flat();
}

function inlineValues({ content, end }: Line): SecretSpan[] {
  return Array.from(content.matchAll(INLINE_DATA)).flatMap(({ 1: entries = "", indices }) => {
    const offset = end - content.length + (indices?.[1]?.[0] ?? 0);
    return Array.from(entries.matchAll(INLINE_VALUE)).flatMap((match) => valueIn(match, offset));
  });
}

/** The first group that took part in the match, unless it is no value. */
function valueIn(match: RegExpMatchArray | null, offset: number): SecretSpan[] {
  const [start = 0, end = 0] = match?.indices?.slice(1).find(Boolean) ?? [];
  if (NO_VALUE.test(match?.input?.slice(start, end) ?? "")) return [];
  return [{ kind: "kubernetes-secret", start: offset + start, end: offset + end }];
}
