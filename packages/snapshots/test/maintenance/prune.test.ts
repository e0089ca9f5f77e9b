import { randomBytes } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { makeTree } from "#testing";
import { findTooLarge, SnapshotStore, storeFolder, storeSize } from "../../src/index.js";
import { picture, project, summary } from "../support/project.js";

const DAY_MS = 24 * 60 * 60 * 1000;

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});

test("content is stored once, in a store that only its user can read", async () => {
  const content = randomBytes(200_000);
  const p = project({ a: content, "copy/of/a": content, small: "1" });
  await p.step(() => fs.renameSync(p.at("a"), p.at("b")));
  expect(storeSize(p.folder)).toBeLessThan(210_000);
  const names = ["", ...fs.readdirSync(p.folder, { recursive: true, encoding: "utf8" })];
  expect(names.filter((name) => fs.statSync(path.join(p.folder, name)).mode & 0o077)).toEqual([]);
});

test("huge, rebuildable and excluded files are left out, and a step says so when they go", async () => {
  const bulk = () => randomBytes(20_000);
  const p = project(
    {
      "app/node_modules/x/index.js": bulk(),
      "target/CACHEDIR.TAG": "",
      "target/out": bulk(),
      "my-env/pyvenv.cfg": "",
      "data/set": bulk(),
      "build/source.ts": "kept",
      huge: randomBytes(60_000),
    },
    { maxFileBytes: 50_000, exclude: ["/data/"] },
  );
  expect(await p.step(() => p.write("app/node_modules/y", ""))).toBeUndefined();
  const step = await p.step(() => fs.readdirSync(p.root).map(p.remove));
  expect(step.unsaved).toEqual(["app/node_modules", "data", "huge", "my-env", "target"]);
  expect(summary(step.files)).toEqual(["deleted app", "deleted build/source.ts"]);
  expect(storeSize(p.folder)).toBeLessThan(10_000);
});

test("large old versions go before small steps, and that is reported once", async () => {
  const p = project({ thesis: "years of work", video: randomBytes(1_100_000) }, { maxBytes: 4_000_000 });
  const thesis = await p.step(() => p.remove("thesis"));
  const evictions = [];
  for (let count = 0; count < 4; count++)
    evictions.push(...((await p.step(() => p.write("video", randomBytes(1_100_000)))).evictions ?? []));
  expect(evictions).toEqual([
    { step: "2", path: "video" },
    { step: "3", path: "video" },
  ]);
  expect(await p.store().check()).toMatchObject({ evictions, damagedFiles: [], steps: 5 });
  expect(storeSize(p.folder)).toBeLessThan(4_000_000);
  expect((await p.undo({ since: "2" })).conflictDetails).toMatchObject([{ path: "video", why: "not-saved" }]);
  expect([(await p.undo()).restored, (await p.undo({ step: thesis.id })).restored]).toEqual([["video"], ["thesis"]]);
});

test("the store and the log are no part of a root that holds them", async () => {
  const root = makeTree({ a: "1", "audit.jsonl": "1" });
  const store = new SnapshotStore({ root, folder: `${root}/store`, logs: [`${root}/audit.jsonl`] });
  await store.save({ key: "k", paths: ["."], info: null });
  for (const name of ["a", "audit.jsonl", "audit.jsonl.lock"]) fs.writeFileSync(`${root}/${name}`, "2");
  expect(summary((await store.finish("k"))?.files)).toEqual(["modified a"]);
});

test("old steps go by size, and those that stay can all be undone", async () => {
  const p = project({ a: "" }, { maxBytes: 200_000 });
  const pictures = new Map<string, object>();
  for (let count = 0; count < 30; count++) {
    const before = picture(p.root);
    pictures.set((await p.step(() => p.write("a", randomBytes(20_000)))).id, before);
    expect(storeSize(p.folder)).toBeLessThanOrEqual(200_000);
  }
  const steps = await p.store().steps();
  expect(steps.length).toBeGreaterThan(4);
  expect(steps.map(({ id }) => id)).toEqual([...pictures.keys()].slice(-steps.length));
  await p.undo({ since: steps[0]?.id });
  expect(picture(p.root)).toEqual(pictures.get(String(steps[0]?.id)));
});

test("old steps, forgotten saves, temporary files and abandoned stores go by age", async () => {
  const [root, abandoned] = [makeTree({ a: randomBytes(50_000), b: randomBytes(50_000) }), makeTree({ a: "1" })];
  await new SnapshotStore({ root: abandoned }).save({ key: "k", paths: ["."], info: null });
  const store = new SnapshotStore({ root });
  await store.save({ key: "forgotten", paths: ["b"], info: null, background: true });
  const write = async (text: string) => {
    await store.save({ key: text, paths: ["a"], info: text });
    fs.writeFileSync(`${root}/a`, text);
    await store.finish(text);
  };
  await write("old");
  fs.writeFileSync(path.join(storeFolder(root), "objects/draft"), randomBytes(50_000));
  vi.spyOn(Date, "now").mockReturnValue(Date.now() + 15 * DAY_MS);
  await write("new");
  expect((await store.steps()).map(({ info }) => info)).toEqual(["new"]);
  expect(storeSize(storeFolder(root))).toBeLessThan(5_000);
  expect(storeSize(storeFolder(abandoned))).toBe(0);
});

test.each(["a home folder", "over the limit"])(
  "nothing is copied from a root that is %s, but named files are",
  async (kind) => {
    const files = Object.fromEntries([1, 2, 3].map((name) => [`big/${name}`, randomBytes(40_000)]));
    const p = project({ ...files, a: "1" }, kind === "a home folder" ? {} : { maxBytes: 100_000 });
    if (kind === "a home folder") vi.stubEnv("HOME", p.root);
    const saved = await p.save([".", "a"]);
    expect([saved.gapsUnder("big/1"), saved.gapsUnder("a")]).toEqual([[{ path: ".", why: "tree-too-large" }], []]);
    p.write("a", "2");
    const step = await saved.finish();
    expect([step?.unsaved, summary(step?.files)]).toEqual([["."], ["modified a"]]);
    expect(storeSize(p.folder)).toBeLessThan(5_000);
  },
);

test("findTooLarge names what a deletion would lose for good", () => {
  const large = "x".repeat(200);
  const root = makeTree({
    "a/b/large": large,
    "c/node_modules/large": large,
    "d/1": "x".repeat(90),
    "d/2": "x".repeat(90),
  });
  const find = (name: string, more = {}) => findTooLarge({ root, maxFileBytes: 100, maxBytes: 150, ...more }, name);
  expect([find("a"), find("d"), find("d/1")]).toEqual(["a/b/large", "d", undefined]);
  expect([find("c"), find("c/node_modules/large"), find("a", { exclude: ["b"] })]).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});
