import { execFileSync } from "node:child_process";
import { randomBytes, randomUUID } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { setTimeout } from "node:timers/promises";
import { SnapshotStore } from "@asw/snapshots";
import { type Row, race, type Suite, scratchFolder } from "../harness.js";

const FILE_BYTES = 6 * 1024;
const FILES_A_FOLDER = 20;
const EDITED = "packages/p0/src/file-0.ts";
/** Longer than the time for which a fresh file counts as still changing. */
const SETTLE_MS = 100;

/** The peer is shadow git: `git add -A && git write-tree` on a second git folder, as several agents do it. */
export const run: Suite = async ({ scale }) => [
  ...(await measure(Math.ceil(5_000 * scale))),
  ...(await measure(Math.ceil(50_000 * scale))),
];

async function measure(count: number): Promise<Row[]> {
  const scratch = scratchFolder();
  const [root, tinyRoot] = [makeTree(path.join(scratch, "tree"), count), makeTree(path.join(scratch, "tiny"), 1)];
  await setTimeout(SETTLE_MS);
  const { first, git, store } = await firstSnapshots(root, count > 10_000 ? 1 : 3);
  const tinyStore = new SnapshotStore({ root: tinyRoot, folder: `${tinyRoot}-store` });
  // Each contender gets one edit to find.
  const step = await race(
    {
      git: () => [edit(root), git()],
      look: async () => {
        edit(root);
        await store.abandon(await save(store, "."));
      },
      named: () => namedStep(store, root),
      tiny: () => namedStep(tinyStore, tinyRoot),
    },
    15,
  );
  const saved = await store.save({ key: "check", paths: ["."], info: null });
  if (saved.gapsUnder(".").length > 0) throw new Error("The snapshot left something out.");

  const row = (name: string, ours: number, theirs: number, atMost: number): Row => {
    const detail = `${ours.toFixed(1)} ms against ${theirs.toFixed(1)} ms, ${count} files`;
    return { name, value: ours / theirs, atMost, detail };
  };
  return [
    row("The first snapshot, against shadow git's", first.ours, first.git, 0.5),
    row("A look at the tree, against a step of shadow git", step.look, step.git, 1.5),
    row("A step that names its file, against a step of shadow git", step.named, step.git, 0.1),
    row("A step that names its file, against one in a tree of one file", step.named, step.tiny, 1.5),
  ];
}

/** Every file differs, so that neither side gains from storing content once. */
function makeTree(root: string, count: number): string {
  for (let index = 0; index < count; index++) {
    const folder = path.join(root, `packages/p${Math.floor(index / FILES_A_FOLDER)}/src`);
    if (index % FILES_A_FOLDER === 0) fs.mkdirSync(folder, { recursive: true });
    fs.writeFileSync(path.join(folder, `file-${index % FILES_A_FOLDER}.ts`), newContent());
  }
  return root;
}

function newContent(): string {
  return randomBytes(FILE_BYTES / 2).toString("hex");
}

function shadowGit(root: string, folder: string): () => void {
  const env = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: "/dev/null", GIT_DIR: folder, GIT_WORK_TREE: root };
  const git = (...args: string[]): unknown => execFileSync("git", args, { cwd: root, env });
  git("init", "-q");
  return () => void [git("add", "-A"), git("write-tree")];
}

async function firstSnapshots(
  root: string,
  rounds: number,
): Promise<{ first: Record<"ours" | "git", number>; git: () => void; store: SnapshotStore }> {
  // One more of each than is measured, for the round that warms up.
  const folders = Array.from({ length: rounds + 1 }, (_, round) => `${root}-${round}`);
  const gits = folders.map((folder) => shadowGit(root, `${folder}.git`));
  const stores = folders.map((folder) => new SnapshotStore({ root, folder, timeLimitMs: 600_000 }));
  const [git, store] = [gits[0] as () => void, stores[0] as SnapshotStore];
  const first = await race({ ours: () => save(stores.pop() as SnapshotStore, "."), git: () => gits.pop()?.() }, rounds);
  return { first, git, store };
}

/** In place, since truncating a file makes ext4 wait for the disk, and that is neither side's cost. */
function edit(root: string): void {
  fs.writeFileSync(path.join(root, EDITED), newContent(), { flag: "r+" });
}

/** Timed whole: the save before the edit, and the comparison after it. */
async function namedStep(store: SnapshotStore, root: string): Promise<void> {
  const key = await save(store, EDITED);
  edit(root);
  if ((await store.finish(key))?.files.length !== 1) throw new Error("The edit was not recorded.");
}

async function save(store: SnapshotStore, target: string): Promise<string> {
  const key = randomUUID();
  await store.save({ key, paths: [target], info: null });
  return key;
}
