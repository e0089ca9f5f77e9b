import { randomBytes } from "node:crypto";
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import path from "node:path";
import { openLock } from "@asw/core/locks";
import { expect, test, vi } from "vitest";
import { picture, project, settle, summary, zeroInPack } from "../support/project.js";

const large = (folder: string) => path.join(folder, "objects", fs.readdirSync(`${folder}/objects`)[0] ?? "");
const zero = (file: string) => fs.writeFileSync(file, Buffer.alloc(fs.statSync(file).size));

const DAMAGE: Record<string, (folder: string) => void> = {
  "one zeroed object": (folder) => zeroInPack(folder, "a day's work"),
  "a zeroed pack": (folder) => zero(`${folder}/packs/1`),
  "a shortened pack": (folder) => fs.truncateSync(`${folder}/packs/1`, 3),
  "a missing pack": (folder) => fs.rmSync(`${folder}/packs/1`),
  "a zeroed index": (folder) => zero(`${folder}/packs/index`),
  "a missing index": (folder) => fs.rmSync(`${folder}/packs/index`),
  "a zeroed large object": (folder) => zero(large(folder)),
  "a missing large object": (folder) => fs.rmSync(large(folder)),
};

async function prepared() {
  const p = project({ "src/a": "a day's work", "src/large": randomBytes(1_100_000) });
  await settle();
  await p.store().prepare();
  return p;
}

test.each(Object.keys(DAMAGE))("after %s, a check tells of it and the next save is whole", async (name) => {
  const p = await prepared();
  const before = picture(p.root);
  DAMAGE[name]?.(p.folder);
  expect((await p.store().check()).damagedInSnapshot).toBeGreaterThan(0);
  await p.step(() => p.remove("src"));
  await p.undo();
  expect(picture(p.root)).toEqual(before);
  expect(await p.store().check()).toMatchObject({
    damagedInSnapshot: 0,
    damagedFiles: [],
    steps: 2,
    hasSnapshot: true,
  });
});

test("damage that changes no file time is saved again once a check has found it", async () => {
  const p = await prepared();
  const { mtime } = fs.statSync(`${p.folder}/packs/1`);
  zeroInPack(p.folder, "a day's work");
  fs.utimesSync(`${p.folder}/packs/1`, mtime, mtime);
  expect((await p.store().check()).damagedInSnapshot).toBe(1);
  await p.step(() => p.remove("src"));
  await p.undo();
  expect(p.read("src/a")).toBe("a day's work");
});

test("a check names the files that a step can no longer restore, and skipConflicts restores the others", async () => {
  const p = project({ a: "first file", b: "second file" });
  const { id } = await p.step(() => ["a", "b"].map(p.remove));
  zeroInPack(p.folder, "second file");
  expect((await p.store().check()).damagedFiles).toEqual([{ step: id, path: "b" }]);
  expect(await p.undo({ skipConflicts: true })).toMatchObject({
    restored: ["a"],
    conflictDetails: [{ why: "not-saved" }],
  });
});

test.each(["null", "{}", "", '{"changes":[1]}'])(
  "a record replaced by %j is named, and stops no save",
  async (text) => {
    const p = project();
    const [first, second] = [await p.step(() => p.write("a", "1")), await p.step(() => p.write("b", "1"))];
    const file = `${p.folder}/history/0/${second.id}.json`;
    for (const each of [file, `${p.folder}/state.json`]) fs.writeFileSync(each, text);
    for (const call of [() => p.undo(), () => p.undo({ step: second.id }), () => p.store().steps()]) {
      await expect(call()).rejects.toMatchObject({ code: "ERR_UNDO_STORE", message: expect.stringContaining(file) });
    }
    expect(fs.readdirSync(p.root)).toEqual(["a", "b"]);
    expect((await p.store().check()).damagedRecords).toEqual([file]);
    expect(await p.store().steps({ onDamaged() {} })).toHaveLength(1);
    expect((await p.undo({ step: first.id })).step?.id).toBe("3");
  },
);

test("a reader needs no lock, and a save that had to wait fails alone", async () => {
  const p = project({ a: "1", b: "1" });
  await p.step(() => p.write("a", "2"));
  await p.save();
  p.remove("b");
  const lock = openLock(`${p.folder}/lock`);
  expect(lock.tryAcquire()).toBe(true);
  const [store, before] = [p.store({ timeLimitMs: 200 }), picture(p.folder, { withTimes: true })];
  const reader = p.store();
  expect((await reader.steps()).map(({ files }) => summary(files))).toEqual([["modified a"], ["deleted b"]]);
  expect((await reader.undo({ info: null, dryRun: true })).restored).toEqual(["b"]);
  expect(picture(p.folder, { withTimes: true })).toEqual(before);
  await expect(store.save({ key: "k", paths: ["."], info: null })).rejects.toMatchObject({
    code: "ERR_UNDO_SAVE",
    why: "busy",
  });
  lock.close();
  expect((await p.save()).gapsUnder(".")).toEqual([]);
});

test("a save that a crash left beside its step does not replace that step", async () => {
  const p = project({ a: "1" });
  const { finish } = await p.save(["."], { session: "s" });
  fs.cpSync(`${p.folder}/saves`, `${p.folder}/left`, { recursive: true });
  p.write("a", "2");
  const step = await finish();
  fs.cpSync(`${p.folder}/left`, `${p.folder}/saves`, { recursive: true });
  await (await p.save(["."], { session: "s" })).finish();
  expect(await p.store().steps()).toEqual([step]);
});

test("a save resolves only once its objects, its record and their folders have been flushed", async () => {
  const p = project({ small: "1", large: randomBytes(1_100_000) });
  const [{ fsync }, flushed] = [fs, new Set<number>()];
  const spy = vi.spyOn(fs, "fsync").mockImplementation((fd, done) =>
    fsync(fd, (error) => {
      flushed.add(fs.fstatSync(fd).ino);
      done(error);
    }),
  );
  syncBuiltinESMExports();
  await p.save().finally(() => {
    spy.mockRestore();
    syncBuiltinESMExports();
  });
  const names = ["", ...fs.readdirSync(p.folder, { recursive: true, encoding: "utf8" })];
  const left = names.filter((name) => !flushed.has(fs.statSync(path.join(p.folder, name)).ino));
  expect(left.sort()).toEqual(["drafts", "history", "lapsed-saves", "lock", "turns"]);
});
