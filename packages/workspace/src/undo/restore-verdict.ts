import { dirname, join, resolve } from "node:path";
import { isWithin, type Judgement, show } from "@asw/core";
import { isGitPath } from "@asw/snapshots";
import type { Judge } from "../judge/judge.js";
import { readOnlyRefusal } from "../judge/role.js";

const RESTORES: Judgement = {
  verdict: "allow",
  rule: "undo.restore",
  reason: "Files are put back as they were before earlier steps.",
  effects: [],
};

/** An undo may restore secret and protected files, since it shows none and adds nothing. Only a role limits it. */
export function judgeRestore({ root, writable }: Judge, paths: readonly string[]): Judgement {
  if (writable === undefined) return RESTORES;
  const real = paths.map((path) => resolve(root, path));
  const parents = new Set(real.map(dirname));
  const mayChange = (path: string): boolean =>
    isWithin(root, path)
      ? writable.has(path) || (parents.has(path) && writable.mayHold(path))
      : isGitPath(path) && writable.has(join(root, ".git"));
  const beyond = paths[real.findIndex((path) => !mayChange(path))];
  return beyond === undefined ? RESTORES : { ...readOnlyRefusal(show(beyond)), effects: [] };
}
