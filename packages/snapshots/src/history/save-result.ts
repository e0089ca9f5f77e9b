import { resolve } from "node:path";
import { isWithin } from "@asw/core";
import { ancestorsOf, relativeTo } from "../model/paths.js";
import type { Save } from "../model/records.js";
import type { Gap, SaveResult } from "../model/types.js";
import type { Look } from "../scan/look.js";
import type { View } from "../store/view.js";

/** It keeps no file open, and reads nothing from the store afterwards. */
export function describeSave({ settings: { root } }: View, save: Save, look: Look): Omit<SaveResult, "evictions"> {
  const { scanner, snapshot, locator } = look;
  const trees = look.surprises.filter(({ why }) => why === "tree-too-large");
  const gaps = [...trees, ...scanner.gaps.map(({ isFolder: _, ...gap }) => gap)];
  const gapsUnder = (given: string): Gap[] => {
    const path = locator.spelled(resolve(root, given));
    const part = [path, ...ancestorsOf(path)].find((each) => snapshot.parts.has(each));
    // It was never asked for.
    if (part === undefined) return [{ path: root, why: "excluded" }];
    return gaps.filter((gap) => isWithin(path, gap.path) || (isWithin(gap.path, path) && isWithin(part, gap.path)));
  };
  const isNew = new Set(save.newGaps);
  const skipped = scanner.gaps.flatMap(({ path, isFolder }) => (isFolder ? path : []));
  return {
    id: String(save.id),
    gapsUnder: (path) => describeGaps(root, gapsUnder(path)),
    newGaps: describeGaps(
      root,
      look.surprises.filter(({ path }) => isNew.has(path)),
    ),
    ...(snapshot.parts.get(root)?.type === "directory" && { tree: { folders: scanner.folders, skipped } }),
  };
}

export function describeGaps(root: string, gaps: readonly Gap[]): Gap[] {
  return gaps.map((gap) => ({ ...gap, path: relativeTo(root, gap.path) }));
}
