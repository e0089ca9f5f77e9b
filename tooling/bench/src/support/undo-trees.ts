import { randomBytes, randomUUID } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { setTimeout } from "node:timers/promises";
import { type SaveOptions, SnapshotStore, type StoreOptions } from "@asw/snapshots";
import { median } from "../harness.js";

const FILE_BYTES = 6 * 1024;
const FILES_A_FOLDER = 20;
export const EDITED = "packages/p0/src/file-0.ts";
/** Longer than the time for which a fresh file counts as still changing. */
const SETTLE_MS = 100;

export interface Costs {
  firstMs: number;
  lookMs: number;
  /** How far the peak of the process's memory rose. */
  peakKiB: number;
}

/** Every file differs, so that neither side gains from storing content once. */
export async function makeTree(root: string, count: number): Promise<string> {
  for (let index = 0; index < count; index++) {
    const folder = path.join(root, `packages/p${Math.floor(index / FILES_A_FOLDER)}/src`);
    if (index % FILES_A_FOLDER === 0) fs.mkdirSync(folder, { recursive: true });
    fs.writeFileSync(path.join(folder, `file-${index % FILES_A_FOLDER}.ts`), newContent());
  }
  await setTimeout(SETTLE_MS);
  return root;
}

/** In place, since truncating a file makes ext4 wait for the disk, and that is neither side's cost. */
export function edit(root: string): void {
  fs.writeFileSync(path.join(root, EDITED), newContent(), { flag: "r+" });
}

/** Each call has a new instance, as each of a hook's processes has. */
export async function save(
  options: StoreOptions,
  target: string,
  more: Partial<SaveOptions<unknown>> = {},
): Promise<string> {
  const key = randomUUID();
  const info = { actor: "bench", op: "Edit", request: { kind: "write", path: EDITED } };
  const saved = await new SnapshotStore({ ...options, timeLimitMs: 600_000 }).save({
    key,
    paths: [target],
    info,
    ...more,
  });
  if (saved.gapsUnder(target).length > 0) throw new Error("The snapshot left something out.");
  return key;
}

/** One look at the tree, with one edit to find, until it is on the disk. */
export async function look(options: StoreOptions): Promise<void> {
  edit(options.root);
  await new SnapshotStore(options).abandon(await save(options, "."));
}

/** The save before an edit, and the comparison after it. */
export async function step(
  options: StoreOptions,
  target: string,
  more: Partial<SaveOptions<unknown>> = {},
): Promise<void> {
  const key = await save(options, target, more);
  edit(options.root);
  if ((await new SnapshotStore(options).finish(key))?.files.length !== 1) throw new Error("The edit was not recorded.");
}

/** Meant for a process of its own. */
export async function costsOf(options: StoreOptions): Promise<Costs> {
  const time = async (work: () => Promise<unknown>): Promise<number> => {
    const start = performance.now();
    await work();
    return performance.now() - start;
  };
  const peakBefore = process.resourceUsage().maxRSS;
  const firstMs = await time(() => look(options));
  const looks: number[] = [];
  while (looks.length < 5) looks.push(await time(() => look(options)));
  return { firstMs, lookMs: median(looks), peakKiB: process.resourceUsage().maxRSS - peakBefore };
}

function newContent(): string {
  return randomBytes(FILE_BYTES / 2).toString("hex");
}
