import { randomBytes } from "node:crypto";
import fs from "node:fs";
import { expect, test } from "vitest";
import { storeSize } from "../../src/index.js";
import { picture, project, summary } from "../support/project.js";

const MB = 1024 ** 2;
const LARGE = "x".repeat(200);

test("a file of 60 MB survives a deletion, a move and being emptied", async () => {
  const content = Buffer.alloc(60 * MB, randomBytes(1_000_003));
  const p = project({ "data/big": content });
  for (const line of ["find data -delete", "mv data d2", ": >data/big"]) {
    await p.step(() => p.sh(line));
    await p.undo();
    expect([fs.readdirSync(p.root), fs.readFileSync(p.at("data/big")).equals(content)]).toEqual([["data"], true]);
  }
  expect(storeSize(p.folder)).toBeLessThan(61 * MB);
});

test("a sparse file of 600 MB comes back, and takes no room in the store or afterwards", async () => {
  const p = project();
  p.sh("echo start >big; truncate -s 600M big; echo end >>big");
  await p.step(() => p.remove("big"));
  await p.undo();
  const { size, blocks } = fs.statSync(p.at("big"));
  expect([size, p.sh("head -c 6 big; tail -c 4 big")]).toEqual([600 * MB + 4, "start\nend\n"]);
  expect(storeSize(p.folder) + blocks * 512).toBeLessThan(MB);
});

test("what cannot be saved is named until an action has gone ahead with it", async () => {
  const p = project({ big: LARGE, "node_modules/x": "" }, { maxFileBytes: 100 });
  const declined = await p.save();
  await p.store().abandon(declined.key);
  const accepted = await p.save();
  await accepted.finish();
  const gap = { path: "big", why: "too-large", size: 200 };
  const next = await p.save();
  expect([declined.newGaps, accepted.newGaps, next.newGaps, next.gapsUnder("big")]).toEqual([[gap], [gap], [], [gap]]);
});

test("an undo never removes what may be the last copy of something unsaved", async () => {
  const p = project({ big: LARGE, small: "1" }, { maxFileBytes: 100 });
  await p.step(() => p.sh("gzip big; rm small"));
  const conflictDetails = [{ path: "big.gz", why: "last-copy", forceable: false }];
  expect(await p.undo()).toMatchObject({ restored: [], conflictDetails });
  expect(await p.undo({ force: true })).toMatchObject({ restored: ["small"], conflictDetails });
  expect(p.sh("gunzip <big.gz")).toBe(LARGE);
});

test("nor does it overwrite a file that has outgrown the limit", async () => {
  const p = project({ a: "small" }, { maxFileBytes: 100 });
  await p.step(() => p.write("a", LARGE));
  expect(await p.undo({ force: true })).toMatchObject({ restored: [], conflicts: ["a"] });
  p.sh("mv a kept");
  await p.undo({ force: true });
  expect(p.read("a")).toBe("small");
});

test("what was moved without being saved is moved back", async () => {
  const tree = { "app/big": LARGE, "app/small": "1", "app/node_modules/x": "1", "data/set": "1" };
  const p = project(tree, { maxFileBytes: 100, exclude: ["/data/"] });
  const before = picture(p.root);
  const step = await p.step(() => p.sh("mv app moved; mv data other"));
  expect([step.unsaved, summary(step.files).length]).toEqual([[], 8]);
  expect((await p.undo()).conflicts).toEqual([]);
  expect(picture(p.root)).toEqual(before);
});

test("a marker does not turn saved files into a cache", async () => {
  const p = project({ "src/a": "1" });
  await p.step(() => p.sh("touch src/CACHEDIR.TAG; rm src/a"));
  await p.undo();
  expect(fs.readdirSync(p.at("src"))).toEqual(["a"]);
});

test("an undo that restores nothing says why, and leaves the step as it was", async () => {
  const p = project({ big: LARGE, a: "1" }, { maxFileBytes: 100 });
  expect((await p.undo()).nothing).toBe("no-step");
  await p.step(() => p.remove("big"));
  expect((await p.undo()).nothing).toBe("not-saved");
  await p.step(() => p.write("a", "2"));
  p.write("a", "1");
  expect((await p.undo()).nothing).toBe("already-as-before");
  expect((await p.store().steps()).map(({ undone }) => undone)).toEqual([false, false]);
});
