import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { picture, project, settle } from "../support/project.js";

const NAMES = ["a", "b", "c d", "é\n"];

function generator(seed: number) {
  let state = seed * 7919;
  const below = (limit: number) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
  const pick = <T>(items: readonly T[]) => items[below(items.length)] as T;
  return { below, pick, path: () => Array.from({ length: 1 + below(3) }, () => pick(NAMES)).join("/") };
}

/** Changes the given path in one of the ways that programs do. Whatever is in the way becomes a folder. */
function change(root: string, name: string, other: string, random: ReturnType<typeof generator>) {
  const clear = (file: string) => fs.rmSync(file, { recursive: true, force: true });
  const prepare = (relative: string) => {
    let folder = root;
    for (const part of relative.split("/").slice(0, -1)) {
      folder = path.join(folder, part);
      if (fs.lstatSync(folder, { throwIfNoEntry: false })?.isDirectory()) continue;
      clear(folder);
      fs.mkdirSync(folder);
    }
    return path.join(root, relative);
  };
  const file = prepare(name);
  const stats = fs.lstatSync(file, { throwIfNoEntry: false });
  const kind = random.pick(["write", "write", "write", "remove", "folder", "link", "mode", "move"]);
  if (kind === "mode" && stats && !stats.isSymbolicLink())
    return fs.chmodSync(file, random.pick([0o700, 0o755, 0o775]));
  const isNested = `${name}/`.startsWith(`${other}/`) || other.startsWith(`${name}/`);
  if (kind === "move" && stats && !isNested) {
    clear(prepare(other));
    return fs.renameSync(file, path.join(root, other));
  }
  if (kind !== "write" || !stats?.isFile()) clear(file);
  if (kind === "write") fs.writeFileSync(file, String(random.below(4)));
  if (kind === "folder") fs.mkdirSync(file);
  if (kind === "link") fs.symlinkSync(random.pick(NAMES), file);
}

test.each(Array.from({ length: 6 }, (_, seed) => seed + 1))("random changes and undos, seed %i", async (seed) => {
  const random = generator(seed);
  const p = project();
  /** The tree before each step, undos included. */
  const history: { id: string; before: object }[] = [];
  for (let round = 0; round < 40; round++) {
    // Now and then file times become old enough to be trusted, so that both ways of comparing are used.
    if (round % 13 === 12) await settle();
    const before = picture(p.root);
    const kind = history.length < 3 ? 0 : random.below(6);
    let id: string | undefined;
    if (kind < 4) {
      const pairs = Array.from({ length: 1 + random.below(4) }, () => [random.path(), random.path()] as const);
      const act = () => pairs.map(([name, other]) => change(p.root, name, other, random));
      id = (await p.step(act, kind < 2 ? ["."] : pairs.flat()))?.id;
    } else if (kind === 4) {
      const earlier = random.pick(history);
      const result = await p.undo({ since: earlier.id });
      expect(result.conflicts).toEqual([]);
      expect(picture(p.root)).toEqual(earlier.before);
      id = result.step?.id;
    } else {
      // One step from the middle: a conflict changes nothing, and force can be taken back.
      const { id: step } = random.pick(history);
      if ((await p.undo({ step, dryRun: true })).conflicts.length > 0) await p.undo({ step });
      expect(picture(p.root)).toEqual(before);
      id = (await p.undo({ step, force: true })).step?.id;
    }
    if (id === undefined) expect(picture(p.root)).toEqual(before);
    else history.push({ id, before });
  }
  await p.undo({ since: history[0]?.id });
  expect(picture(p.root)).toEqual({});
});
