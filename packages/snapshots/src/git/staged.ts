// What an index holds for each path, as the value "MODE ID STAGE FLAGS", or one for each stage with commas between.
// File times are no part of it, so `git status` changes nothing here.

import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { toSystemPath } from "@asw/symlink-barrier/restoring";
import type { State } from "../model/entry.js";
import type { Objects } from "../store/objects.js";
import type { Git } from "./git.js";
import type { Values } from "./values.js";

export const INDEX = "index/";

const [ASSUME_UNCHANGED, INTENT_TO_ADD, SKIP_WORKTREE] = [0x8000, 0x2000_0000, 0x4000_0000];
/** Only `--debug` shows that a path was added with `--intent-to-add`. */
const ENTRY = /(\d+ [\da-f]+ \d)\t([^\0]*)\0[^\0]*?flags: ([\da-f]+)\n/g;

/** Of the index as it is now. */
export function readStaged(git: Git): Promise<Values> {
  return git.inScratchFolder((workTree) => list(git, workTree));
}

/** Of a saved copy of the index. */
export async function readSavedStaged(git: Git, objects: Objects, index: State): Promise<Values> {
  if (index?.type !== "file") return new Map();
  return git.inScratchFolder((workTree) => {
    const indexFile = join(workTree, "index");
    writeFileSync(indexFile, objects.read(index.hash));
    return list(git, workTree, indexFile);
  });
}

/** Sets these paths, or with `undefined` removes them, and leaves the rest of the index alone. */
export function writeStaged(
  git: Git,
  values: ReadonlyMap<string, string | undefined>,
  idLength: number,
): Promise<void> {
  const entries = [...values].flatMap(([name, value]) =>
    (value?.split(",") ?? []).map((entry) => {
      const [mode = "", id, stage, flags] = entry.split(" ");
      return { path: name.slice(INDEX.length), mode, id, stage, flags: Number(flags) };
    }),
  );
  const having = (flag: number): typeof entries => entries.filter(({ flags }) => flags & flag);
  return git.inScratchFolder(async (workTree) => {
    const run = async (args: string[], lines: string[]): Promise<unknown> =>
      lines.length > 0 && git.run(args, { workTree, input: lines.map((line) => `${line}\0`).join("") });
    const removals = [...values.keys()].map((name) => `0 ${"0".repeat(idLength)}\t${name.slice(INDEX.length)}`);
    const additions = entries.flatMap(({ path, mode, id, stage, flags }) =>
      flags & INTENT_TO_ADD ? [] : `${mode} ${id} ${stage}\t${path}`,
    );
    await run(["update-index", "-z", "--index-info"], [...removals, ...additions]);

    for (const { path, mode } of having(INTENT_TO_ADD)) makePlaceholder(join(workTree, path), mode);
    const flagged = [
      [INTENT_TO_ADD, ["add", "--force", "--intent-to-add", "--pathspec-file-nul", "--pathspec-from-file=-"]],
      [ASSUME_UNCHANGED, ["update-index", "--assume-unchanged", "-z", "--stdin"]],
      [SKIP_WORKTREE, ["update-index", "--skip-worktree", "-z", "--stdin"]],
    ] as const;
    for (const [flag, args] of flagged) {
      const paths = having(flag).map(({ path }) => path);
      await run([...args], paths);
    }
  });
}

/** The objects that an entry needs. A submodule's commit lies in another repository. */
export function stagedIds(value: string | undefined): string[] {
  const entries = (value?.split(",") ?? []).map((entry) => entry.split(" "));
  return entries.flatMap(([mode, id = "", , flags]) => (mode === "160000" || Number(flags) & INTENT_TO_ADD ? [] : id));
}

async function list(git: Git, workTree: string, indexFile?: string): Promise<Values> {
  const values: Values = new Map();
  const output = await git.run(["ls-files", "-z", "--stage", "--debug"], { workTree, indexFile });
  for (const [, entry, path, flags = ""] of output.matchAll(ENTRY)) {
    const value = `${entry} ${Number.parseInt(flags, 16) & (ASSUME_UNCHANGED | INTENT_TO_ADD | SKIP_WORKTREE)}`;
    const otherStages = values.get(INDEX + path);
    values.set(INDEX + path, otherStages ? `${otherStages},${value}` : value);
  }
  return values;
}

/** `git add --intent-to-add` looks only at a file's kind and mode. */
function makePlaceholder(file: string, mode: string): void {
  mkdirSync(toSystemPath(dirname(file)), { recursive: true });
  if (mode === "120000") symlinkSync(".", toSystemPath(file));
  else writeFileSync(toSystemPath(file), "", { mode: Number.parseInt(mode, 8) & 0o777, flag: "wx" });
}
