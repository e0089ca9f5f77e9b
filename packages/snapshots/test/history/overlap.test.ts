import fs from "node:fs";
import { afterEach, describe, expect, test, vi } from "vitest";
import { inChild, picture, project, summary } from "../support/project.js";

afterEach(() => vi.restoreAllMocks());
const passMinutes = (minutes: number) => vi.spyOn(Date, "now").mockReturnValue(Date.now() + minutes * 60_000);

describe("steps that overlap", () => {
  test("do not claim each other's changes", async () => {
    const p = project({ a: "0", b: "0" });
    const outer = await p.save();
    p.write("a", "outer");
    await p.step(() => p.write("b", "inner"), ["b"]);
    await p.step(() => p.write("c", "inner"));
    expect(summary((await outer.finish())?.files)).toEqual(["modified a"]);
  });

  test("share one file's history in order", async () => {
    const p = project({ a: "0" });
    const outer = await p.save();
    p.write("a", "1");
    await p.step(() => p.write("a", "2"), ["a"]);
    p.write("a", "3");
    await outer.finish();
    expect((await p.undo({ step: outer.id })).conflicts).toEqual(["a"]);
    expect((await p.undo({ since: outer.id })).conflicts).toEqual([]);
    expect(p.read("a")).toBe("0");
  });

  test("leave a named file to the request that names it, whichever ends first", async () => {
    const p = project({ a: "0" });
    const [script, edit] = [await p.save(["."], { session: "s" }), await p.save(["a"], { session: "s" })];
    p.write("a", "1");
    expect(await script.finish()).toBeUndefined();
    expect(summary((await edit.finish())?.files)).toEqual(["modified a"]);
  });

  test("in one session end up whole, though the second made the first seem over", async () => {
    const p = project();
    const first = await p.save(["."], { session: "s" });
    p.write("early", "1");
    const second = await p.save(["."], { session: "s" });
    await second.finish();
    p.write("late", "1");
    await first.finish();
    const steps = await p.store().steps();
    expect(steps.map(({ files, unfinished }) => [summary(files), unfinished])).toEqual([
      [["created early", "created late"], false],
    ]);
  });

  test("in one session do not both claim a change, if the first ends first", async () => {
    const p = project();
    const [first, second] = [await p.save(["."], { session: "s" }), await p.save(["."], { session: "s" })];
    p.write("a", "1");
    expect([summary((await first.finish())?.files), await second.finish()]).toEqual([["created a"], undefined]);
  });

  test("from several processes are all recorded", async () => {
    const p = project({ keep: "1" });
    const before = picture(p.root);
    const writer = (name: string) => `for (let i = 0; i < 10; i++) {
      await store.save({ key: "${name}" + i, paths: ["${name}" + i], info: 0, session: "${name}" });
      fs.writeFileSync(options.root + "/${name}" + i, "x");
      await store.finish("${name}" + i);
    }`;
    await Promise.all(["a", "b", "c"].map((name) => inChild({ root: p.root, folder: p.folder }, writer(name))));
    const steps = await p.store().steps();
    expect(steps.map(({ files }) => files.length)).toEqual(Array(30).fill(1));
    await p.undo({ since: steps[0]?.id });
    expect(picture(p.root)).toEqual(before);
  });
});

describe("a save whose end is never reported", () => {
  test("still brings back what was deleted, and leaves a person's edits alone", async () => {
    const p = project({ "src/a": "1", notes: "1" });
    await p.save();
    p.remove("src");
    p.write("notes", "a person's");
    p.write("new", "a person's");
    const [step] = await p.store().steps();
    expect([step?.unfinished, summary(step?.files)]).toEqual([true, ["deleted src/a"]]);
    expect(summary(step?.unconfirmed)).toEqual(["created new", "modified notes"]);
    expect((await p.undo({ force: true })).restored).toEqual(["src/a"]);
    expect([p.read("src/a"), p.read("notes"), p.read("new")]).toEqual(["1", "a person's", "a person's"]);

    expect((await p.undo({ step: step?.id, paths: ["notes"] })).conflicts).toEqual(["notes"]);
    await p.undo({ step: step?.id, paths: ["notes"], force: true });
    expect(p.read("notes")).toBe("1");
  });

  test("overwrites a file that it named only with force", async () => {
    const p = project({ a: "1" });
    await p.save(["a"]);
    p.write("a", "2");
    expect((await p.undo()).conflicts).toEqual(["a"]);
    await p.undo({ force: true });
    expect(p.read("a")).toBe("1");
  });

  test("claims nothing if a person may have declined it, and does not stand in the way of the step before", async () => {
    const p = project({ a: "1", b: "1" });
    await p.step(() => p.write("a", "2"));
    await p.save(["."], { tentative: true, session: "s" });
    p.remove("b");
    expect((await p.store().steps()).map(({ files }) => summary(files))).toEqual([["modified a"], []]);
    expect((await p.undo()).restored).toEqual(["a"]);
  });

  test("ends where the session's next save begins, also under the same key", async () => {
    const p = project({ a: "1", b: "1", c: "1" });
    for (const [key, name] of [
      ["one", "a"],
      ["two", "b"],
      ["two", "c"],
    ] as const) {
      await p.save(["."], { session: "s", key });
      p.remove(name);
    }
    await p.store().finish("two");
    const steps = await p.store().steps();
    expect(steps.map(({ files }) => summary(files))).toEqual([["deleted a"], ["deleted b"], ["deleted c"]]);
  });

  test("leaves no step once it is abandoned", async () => {
    const p = project({ a: "1" });
    const { key } = await p.save();
    await p.store().abandon(key);
    p.remove("a");
    expect(await p.store().steps()).toEqual([]);
  });
});

describe("a background job", () => {
  test("claims only what it named, and keeps the earlier version of the rest", async () => {
    const p = project({ source: "1", notes: "1", "dist/old": "1" });
    const job = await p.save([".", "dist", "log"], { background: true });
    p.sh("rm dist/old notes; echo out >log; echo mine >source; echo mine >dist/mine");
    const step = await job.finish();
    expect(summary(step?.files)).toEqual(["deleted dist/old", "created log"]);
    expect(summary(step?.unconfirmed)).toEqual(["created dist/mine", "deleted notes", "modified source"]);
    expect((await p.undo({ force: true })).restored).toEqual(["dist/old", "log"]);
    expect((await p.undo({ step: step?.id, paths: ["notes"] })).restored).toEqual(["notes"]);
  });

  test("whose end is never reported is closed by later jobs, by time or with its session", async () => {
    const p = project({ a: "1" });
    const open = () => fs.readdirSync(`${p.folder}/saves`).length;
    for (let count = 0; count < 8; count++) await p.save(["."], { background: true, session: "s" });
    expect(open()).toBe(3);
    passMinutes(60);
    await p.step(() => {});
    expect(open()).toBe(1);
    await p.store().closeSession("s");
    p.remove("a");
    expect([open(), await p.store().steps()]).toEqual([0, []]);
  });
});

test("a command that ran for long does not claim what a person edited meanwhile", async () => {
  const p = project({ source: "1", data: "1" });
  const command = await p.save();
  passMinutes(60);
  p.write("source", "a person's");
  p.remove("data");
  await command.finish();
  await p.undo();
  expect([p.read("source"), p.read("data")]).toEqual(["a person's", "1"]);
});
