// A list of paths, such as `find` prints, travels through words as one marker.
import type { Analysis } from "../model/analysis.js";
import type { Found } from "../model/path-list.js";
import { listIndexes, listMarker, UNKNOWN } from "../model/text.js";

export interface Listing {
  found: Found;
  fill(path: string): string;
}

/** Returns the marker that stands for any one of the paths. */
export function registerFound(analysis: Analysis, found: Found): string {
  const marker = listMarker(analysis.lists.length);
  if (marker !== UNKNOWN) analysis.lists.push(found);
  return marker;
}

/** Applies `change` to a text, or to each path of the list that it mentions. */
export function changeText(analysis: Analysis, text: string, change: (known: string) => string): string {
  if (listIndexes(text).length === 0) return change(text);
  const list = listIn(analysis, text);
  return list ? registerFound(analysis, { ...list.found, rename: (path) => change(list.fill(path)) }) : UNKNOWN;
}

export function listIn(analysis: Analysis, text: string): Listing | undefined {
  const [index, ...others] = listIndexes(text);
  const found = index === undefined ? undefined : analysis.lists[index];
  if (index === undefined || found === undefined || others.length > 0) return undefined;
  return { found, fill: (path) => text.split(listMarker(index)).join(found.rename?.(path) ?? path) };
}
