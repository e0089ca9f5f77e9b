import { isUtf8 } from "node:buffer";
import { existsSync, readFileSync, statSync } from "node:fs";
import { messageOf } from "@asw/core/files";
import { commentLine, parseObject, trailingCommaLine, valueAt } from "./json-text.js";

const BOM = "\ufeff";

/**
 * Hands the text of a JSON file to `use`, and names the file in whatever goes wrong.
 * A missing or empty file reads as an empty object.
 */
export function withJsonText<Result>(file: string, use: (text: string, bom: string) => Result): Result {
  return naming(file, () => use(...textOf(bytesOf(file))));
}

/** The file's content after `edit`, or undefined if that changes nothing. Writes nothing. */
export function editedJson(file: string, edit: (text: string) => string): string | undefined {
  return withJsonText(file, (text, bom) => {
    const edited = edit(text);
    return edited === text ? undefined : bom + edited;
  });
}

/** The same for content that has been read already, and must not be read again. */
export function editedBytes(file: string, bytes: Buffer, edit: (text: string) => string): Buffer {
  return naming(file, () => {
    const [text, bom] = textOf(bytes);
    return Buffer.from(bom + edit(text));
  });
}

/** The value at `path` in a JSON file, if both exist. */
export function settingIn(file: string, ...path: string[]): unknown {
  return withJsonText(file, (text) => valueAt(text, path));
}

/** For a host that reads strict JSON, and skips a file with a comment in it. */
export function commentProblems(file: string, title: string): string[] {
  const line = withJsonText(file, commentLine);
  return line
    ? [`${title} skips ${file}, hook and all, because of the comment on line ${line}. Remove its comments.`]
    : [];
}

export function byteOrderMarkProblems(file: string, title: string): string[] {
  const remedy = "Save it as UTF-8 without one.";
  return withJsonText(file, (_text, bom) =>
    bom ? [`${title} skips ${file}, hook and all, because of its byte order mark. ${remedy}`] : [],
  );
}

/** Hosts skip such a file, so a hook in it would never run. */
export function assertNoTrailingComma(text: string): void {
  parseObject(text);
  const line = trailingCommaLine(text);
  if (line)
    throw new Error(`line ${line} has a comma after the last item, which JSON does not allow. Remove that comma`);
}

function naming<Result>(file: string, work: () => Result): Result {
  try {
    return work();
  } catch (cause) {
    throw new Error(`Cannot use ${file}: ${messageOf(cause)}.`, { cause });
  }
}

function bytesOf(file: string): Buffer {
  if (!existsSync(file)) return Buffer.alloc(0);
  if (!statSync(file).isFile()) throw new Error("it is not a file");
  return readFileSync(file);
}

function textOf(bytes: Buffer): [text: string, bom: string] {
  if (!isUtf8(bytes)) throw new Error("it is not saved as UTF-8");
  const raw = bytes.toString();
  const bom = raw.startsWith(BOM) ? BOM : "";
  return [raw.trim() === "" ? "{}\n" : raw.slice(bom.length), bom];
}
