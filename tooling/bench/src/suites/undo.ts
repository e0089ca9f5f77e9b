import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { SnapshotStore, type StoreOptions } from "@asw/snapshots";
import { type Row, race, type Suite, scratchFolder } from "../harness.js";
import { type Costs, EDITED, edit, look, makeTree, save, step } from "../support/undo-trees.js";

const ASW = path.join(import.meta.dirname, "../../node_modules/@asw/cli/dist/asw.js");
const STEPS_A_TURN = 5;
const STEPS_A_JOB = 10;

/** The peer is shadow git: `git add -A && git write-tree` on a second git folder, as several agents do it. */
export const run: Suite = async ({ scale }) => [
  ...(await besideShadowGit(Math.ceil(50_000 * scale))),
  ...(await asTheTreeGrows(Math.ceil(19_000 * scale))),
  ...(await asTheHistoryGrows(Math.max(20, Math.ceil(2_000 * scale)))),
];

async function besideShadowGit(count: number): Promise<Row[]> {
  const scratch = scratchFolder();
  const root = await makeTree(path.join(scratch, "tree"), count);
  const tiny = { root: await makeTree(path.join(scratch, "tiny"), 1), folder: path.join(scratch, "tiny-store") };
  // One of each warms up, and the other is measured.
  const gits = [0, 1].map((round) => shadowGit(root, `${root}-${round}.git`));
  const stores = [0, 1].map((round) => ({ root, folder: `${root}-${round}` }));
  const [git, store] = [gits[0] as () => void, stores[0] as StoreOptions];
  const first = await race({ ours: () => look(stores.pop() as StoreOptions), git: () => gits.pop()?.() }, 1);
  const ms = await race(
    {
      git: () => [edit(root), git()],
      look: () => look(store),
      named: () => step(store, EDITED),
      tiny: () => step(tiny, EDITED),
    },
    15,
  );
  fs.rmSync(scratch, { recursive: true });
  const size = `${count} files`;
  return [
    row("The first snapshot, against shadow git's", first.ours, first.git, size, 0.5),
    row("A look at the tree, against a step of shadow git", ms.look, ms.git, size, 1.3),
    row("A step that names its file, against a step of shadow git", ms.named, ms.git, size, 0.1),
    row("A step that names its file, against one in a tree of one file", ms.named, ms.tiny, size, 1.5),
  ];
}

/** 1 is linear. */
async function asTheTreeGrows(count: number): Promise<Row[]> {
  const measure = async (files: number): Promise<Costs> => {
    const scratch = scratchFolder();
    const options = { root: await makeTree(path.join(scratch, "tree"), files), folder: path.join(scratch, "store") };
    const module = new URL("../support/undo-trees.js", import.meta.url);
    const script = `import("${module}").then((m) => m.costsOf(${JSON.stringify(options)})).then(JSON.stringify).then(console.log)`;
    const costs = JSON.parse(execFileSync(process.execPath, ["-e", script], { encoding: "utf8" }));
    fs.rmSync(scratch, { recursive: true });
    return costs;
  };
  const [small, large] = [await measure(count), await measure(10 * count)];
  const perFile = (name: string, key: keyof Costs, unit: string): Row => ({
    name: `${name} for each file, in a tree ten times as large`,
    value: large[key] / small[key] / 10,
    atMost: 1.5,
    detail: `${large[key].toFixed(0)} ${unit} for ${10 * count} files, ${small[key].toFixed(0)} ${unit} for ${count}`,
  });
  return [
    perFile("The first snapshot's time", "firstMs", "ms"),
    perFile("A look's time", "lookMs", "ms"),
    perFile("Peak memory", "peakKiB", "KiB"),
  ];
}

async function asTheHistoryGrows(count: number): Promise<Row[]> {
  const [long, short] = [await history(count), await history(20)];
  const list = (options: StoreOptions) => async (): Promise<void> => {
    const steps = await new SnapshotStore(options).steps({ lastTurns: 4 });
    if (steps.length < 4 * STEPS_A_TURN) throw new Error("Steps are missing from the list.");
  };
  const listing = await race({ long: list(long), short: list(short) }, 31);
  const command = await race({ long: () => changes(long), short: () => changes(short) }, 11);
  const steps = await race({ long: () => step(long, "."), short: () => step(short, ".") }, 31);
  const size = `after ${count} steps and ${Math.ceil(count / STEPS_A_JOB)} background jobs, against 20 and 2`;
  return [
    row("A step in a long history, against one in a short one", steps.long, steps.short, size, 1.3),
    row("Listing the latest turns, likewise", listing.long, listing.short, size, 2),
    row("`asw changes`, likewise", command.long, command.short, size, 2),
  ];
}

/** The jobs never report their end, as in a host. */
async function history(count: number): Promise<StoreOptions> {
  const scratch = scratchFolder();
  const options = { root: await makeTree(path.join(scratch, "tree"), 200), stateDir: path.join(scratch, "state/asw") };
  const session = "bench";
  for (let index = 0; index < count; index++) {
    if (index % STEPS_A_TURN === 0) await new SnapshotStore(options).beginTurn({ session, prompt: `Task ${index}` });
    if (index % STEPS_A_JOB === 0) await save(options, ".", { session, background: true });
    await step(options, ".", { session });
  }
  return options;
}

function changes({ root, stateDir = "" }: StoreOptions): void {
  const env = { PATH: process.env.PATH, HOME: `${root}-home`, XDG_STATE_HOME: path.dirname(stateDir) };
  const output = execFileSync(process.execPath, [ASW, "changes"], { cwd: root, env, encoding: "utf8" });
  if (!output.includes(EDITED)) throw new Error(`asw changes did not list the edit: ${output}`);
}

function shadowGit(root: string, folder: string): () => void {
  const env = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: "/dev/null", GIT_DIR: folder, GIT_WORK_TREE: root };
  const git = (...args: string[]): unknown => execFileSync("git", args, { cwd: root, env });
  git("init", "-q");
  return () => void [git("add", "-A"), git("write-tree")];
}

function row(name: string, ours: number, theirs: number, size: string, atMost: number): Row {
  return {
    name,
    value: ours / theirs,
    atMost,
    detail: `${ours.toFixed(1)} ms against ${theirs.toFixed(1)} ms, ${size}`,
  };
}
