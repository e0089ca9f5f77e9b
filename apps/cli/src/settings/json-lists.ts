// Our own items in a list of the user's settings.
import { isDeepStrictEqual } from "node:util";
import { append, type JsonPath, remove, setKey, valueAt } from "./json-text.js";

/** Makes the list, and the objects around it, if they are missing. */
export function withItem(text: string, list: JsonPath, item: unknown): string {
  const missing = list.findIndex((_, at) => valueAt(text, list.slice(0, at + 1)) === undefined);
  if (missing >= 0) {
    const value = list.slice(missing + 1).reduceRight<unknown>((inner, key) => ({ [key]: inner }), [item]);
    return setKey(text, list.slice(0, missing + 1), value);
  }
  return indexIn(text, list, item) >= 0 ? text : append(text, list, item);
}

/** Also removes the list and the objects that held nothing else. */
export function withoutItem(text: string, list: JsonPath, item: unknown): string {
  const index = indexIn(text, list, item);
  if (index < 0) return text;
  let path = [...list, index];
  while (path.length > 1 && Object.keys(valueAt(text, path.slice(0, -1)) ?? {}).length === 1) path = path.slice(0, -1);
  return remove(text, path);
}

function indexIn(text: string, list: JsonPath, item: unknown): number {
  const items = valueAt(text, list) ?? [];
  if (!Array.isArray(items)) throw new Error(`"${list.join(".")}" is not a list`);
  return items.findIndex((each) => isDeepStrictEqual(each, item));
}
