// Edits that leave every other byte of a JSON file alone. jsonc-parser's own `modify` reformats the lines that it
// touches and drops comments beside a removed value, so only its parser is used.
import { createScanner, getNodeValue, type Node, type ParseError, parseTree, visit } from "jsonc-parser";

export type JsonPath = (string | number)[];

/** Throws unless `text` is one JSON object. It may have comments and trailing commas. */
export function parseObject(text: string): Node {
  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, { allowTrailingComma: true });
  if (errors[0]) throw new Error(`it is not valid JSON on line ${lineAt(text, errors[0].offset)}`);
  if (tree?.type !== "object") throw new Error("it does not hold a JSON object");
  return tree;
}

/** The line of the first comma that no member follows, in a text that `parseObject` takes. */
export function trailingCommaLine(text: string): number | undefined {
  let comma = 0;
  let line: number | undefined;
  visit(text, {
    onSeparator: (_character, offset) => {
      comma = offset;
    },
    onError: () => {
      line ??= lineAt(text, comma);
    },
  });
  return line;
}

export function commentLine(text: string): number | undefined {
  const errors: ParseError[] = [];
  parseTree(text, errors, { allowTrailingComma: true, disallowComments: true });
  return errors[0] && lineAt(text, errors[0].offset);
}

export function valueAt(text: string, path: JsonPath): unknown {
  const node = nodeAt(text, path);
  // The copy has ordinary prototypes.
  return node && structuredClone(getNodeValue(node));
}

/** Sets the key at the end of `path`, in an object that exists. */
export function setKey(text: string, path: JsonPath, value: unknown): string {
  const old = nodeAt(text, path);
  if (old) return text.slice(0, old.offset) + JSON.stringify(value) + text.slice(endOf(old));
  return append(text, path.slice(0, -1), value, `${JSON.stringify(path.at(-1))}: `);
}

/** Adds a last member to the array or object at `path`, in the file's own indentation and line ends. */
export function append(text: string, path: JsonPath, value: unknown, keyPrefix = ""): string {
  const container = existingNode(text, path);
  const newline = text.includes("\r\n") ? "\r\n" : "\n";
  const unit = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
  const outer = newline + unit.repeat(path.length);
  const member = `\n${keyPrefix}${JSON.stringify(value, null, unit)}`.replaceAll("\n", outer + unit);

  const close = endOf(container) - 1;
  const afterComments = text.slice(0, close).trimEnd().length;
  const last = container.children?.at(-1);
  const hasTrailingComma = last !== undefined && nextTokenOffset(text, endOf(last)) !== close;
  const head =
    last && !hasTrailingComma
      ? `${text.slice(0, endOf(last))},${text.slice(endOf(last), afterComments)}`
      : text.slice(0, afterComments);
  const needsLine = !last && afterComments === close;
  return head + member + (hasTrailingComma ? "," : "") + (needsLine ? outer : "") + text.slice(afterComments);
}

/** Takes out the member at `path` with its comma, which undoes `append`. */
export function remove(text: string, path: JsonPath): string {
  const value = existingNode(text, path);
  const member = value.parent?.type === "property" ? value.parent : value;
  const siblings = member.parent?.children ?? [];
  const previous = siblings[siblings.indexOf(member) - 1];
  const before = text.slice(0, member.offset);
  const after = text.slice(endOf(member));
  // A line comment before the member must keep its line end, unless one follows anyway.
  const head = /^[ \t]*,?[ \t]*\r?\n/.test(after) || !/\/\/[^"\n]*\n\s*$/.test(before) ? before.trimEnd() : before;
  if (member !== siblings.at(-1)) return head + withoutNextComma(after, 0);
  if (previous) return withoutNextComma(head, endOf(previous)) + after;
  return head + (head.length === (member.parent?.offset ?? 0) + 1 ? after.trimStart() : after);
}

function withoutNextComma(text: string, from: number): string {
  const comma = nextTokenOffset(text, from);
  return text.slice(0, comma) + text.slice(comma + 1);
}

function nextTokenOffset(text: string, from: number): number {
  const scanner = createScanner(text, true);
  scanner.setPosition(from);
  scanner.scan();
  return scanner.getTokenOffset();
}

/** Of two equal keys the last counts, as it does for the host. */
function nodeAt(text: string, path: JsonPath): Node | undefined {
  return path.reduce<Node | undefined>((node, step) => {
    if (typeof step === "number") return node?.type === "array" ? node.children?.[step] : undefined;
    if (node?.type !== "object") return undefined;
    return node.children?.findLast((property) => property.children?.[0]?.value === step)?.children?.[1];
  }, parseObject(text));
}

function existingNode(text: string, path: JsonPath): Node {
  const node = nodeAt(text, path);
  if (!node) throw new Error(`it has no ${path.join(".")}`);
  return node;
}

function endOf(node: Node): number {
  return node.offset + node.length;
}

function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split("\n").length;
}
