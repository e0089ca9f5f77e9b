import { randomBytes } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { describe, expect, test, vi } from "vitest";
import { makeTree } from "#testing";
import { inChild, packed, picture, project, settle, summary, zeroInPack } from "../support/project.js";

describe("a restore is exact", () => {
  test("for bytes, modes, links, empty folders and odd names", async () => {
    const odd = [
      "-rf",
      "new\nline",
      " space ",
      "é",
      "e\u0301",
      "😀",
      "\uFFFD",
      "__proto__",
      "a\\b",
      "..x",
      "*",
      "x".repeat(255),
    ];
    const p = project({
      ...Object.fromEntries(odd.map((name) => [`top/${name}`, name])),
      "top/empty/deeper/": "",
      "top/large": randomBytes(300_000),
      "top/crlf": "\uFEFFa\r\nb",
      "top/nothing": "",
      "top/link": { link: "crlf" },
      "top/dangling": { link: "/no/such/place" },
    });
    const latin1 = (name: string) => Buffer.from(p.at(name), "latin1");
    if (process.platform === "linux") {
      fs.mkdirSync(latin1("top/caf\xe9"));
      fs.writeFileSync(latin1("top/caf\xe9/\xff"), "bytes");
      fs.symlinkSync(Buffer.from([0xfe]), p.at("top/odd-link"));
    }
    fs.chmodSync(p.at("top/large"), 0o4751);
    fs.chmodSync(p.at("top/crlf"), 0o400);
    fs.chmodSync(p.at("top/empty"), 0o1777);
    const before = picture(p.root);

    const step = await p.step(() => fs.renameSync(p.at("top"), path.join(makeTree(), "gone")));
    expect(step.unsaved).toEqual([]);
    expect(summary(step.files)).toContain("deleted top/empty/deeper");
    expect(summary(step.files)).not.toContain("deleted top");
    await p.undo();
    expect(picture(p.root)).toEqual(before);
  });

  test("where a file, a folder and a link took each other's places", async () => {
    const p = project({ file: "1", "folder/a/b": "2", link: { link: "file" } });
    const before = picture(p.root);
    await p.step(() => {
      for (const name of ["file", "folder", "link"]) p.remove(name);
      p.write("file/inner", "3");
      fs.symlinkSync("file", p.at("folder"));
      p.write("link", "4");
    });
    const after = picture(p.root);
    const { step } = await p.undo();
    expect(picture(p.root)).toEqual(before);
    await p.undo({ step: step?.id });
    expect(picture(p.root)).toEqual(after);
  });

  test("for the folders that a write created on its way", async () => {
    const p = project({ "a/keep": "" });
    const before = picture(p.root);
    const step = await p.step(() => p.write("a/b/c/new", "1"), ["a/b/c/new"]);
    expect(summary(step.files)).toEqual(["created a/b/c/new"]);
    await p.undo();
    expect(picture(p.root)).toEqual(before);
  });

  test("in a read-only folder and after chmod has closed one, for a user who is not root", async () => {
    const base = makeTree({ "root/locked/a": "1", "root/hidden": "2", "root/d/e/f": "3", "root/d/g": "4" });
    const body = `await store.save({ key: "load the addon", paths: ["x"], info: 0 });
      if (process.getuid() === 0) {
        for (const name of ["", ...fs.readdirSync("${base}", { recursive: true })]) fs.chownSync("${base}/" + name, 65534, 65534);
        process.setuid(65534);
      }
      process.chdir(options.root);
      fs.chmodSync("locked", 0o555); fs.chmodSync("hidden", 0);
      await store.save({ key: "k", paths: ["."], info: 0 });
      fs.chmodSync("locked", 0o755); fs.rmSync("locked", { recursive: true }); fs.unlinkSync("hidden");
      const { unsaved } = await store.finish("k");
      await store.undo({ info: 0 });
      console.log(unsaved.join(), fs.readFileSync("locked/a", "utf8"), fs.statSync("locked").mode.toString(8));
      fs.chmodSync("locked", 0o755);
      const modes = () => ["d", "d/e", "d/e/f", "d/g"].map((name) => fs.statSync(name).mode).join();
      const before = modes();
      for (const paths of [["."], ["d"]]) {
        await store.save({ key: "k", paths, info: 0 });
        fs.rmSync("d/g"); fs.chmodSync("d/e/f", 0); fs.chmodSync("d/e", 0o644); fs.chmodSync("d", 0o644);
        await store.finish("k");
        const closed = fs.statSync("d").mode.toString(8);
        console.log(closed, (await store.undo({ info: 0 })).restored.join(), modes() === before);
      }`;
    const { output } = await inChild({ root: `${base}/root`, folder: `${base}/store` }, body);
    expect(output).toBe(`hidden 1 40555${"\n40644 d,d/e,d/e/f,d/g true".repeat(2)}`);
  });
});

describe("a snapshot", () => {
  test("changes nothing in the project, nested repositories included", async () => {
    const p = project({ a: "1", "vendor/lib/b": "2", large: randomBytes(100_000) });
    for (const folder of [".", "vendor/lib"]) p.git("-C", folder, "init", "-q");
    const before = picture(p.root, { withTimes: true });
    expect(await p.step(() => {})).toBeUndefined();
    expect(picture(p.root, { withTimes: true })).toEqual(before);
  });

  test("sees a change that keeps the size and puts the modification time back", async () => {
    const p = project({ a: "1" });
    fs.utimesSync(p.at("a"), 1000, 1000);
    await settle();
    const step = await p.step(() => {
      p.write("a", "2");
      fs.utimesSync(p.at("a"), 1000, 1000);
    });
    expect(summary(step.files)).toEqual(["modified a"]);
  });

  test("does not trust the times of a file that changed within the clock's tick", async () => {
    const p = project({ a: "1" });
    const { ctimeMs, ino } = fs.statSync(p.at("a"));
    // A file system whose clock stands still.
    const { prototype } = fs.statSync(p.root).constructor;
    for (const name of ["ctimeMs", "mtimeMs"]) {
      Object.defineProperty(prototype, name, { configurable: true, get: () => ctimeMs, set: () => {} });
    }
    vi.spyOn(Date, "now").mockReturnValue(ctimeMs + 1);
    try {
      const step = await p.step(() => p.write("a", "2"));
      expect(fs.statSync(p.at("a"))).toMatchObject({ ctimeMs, ino });
      expect(summary(step?.files)).toEqual(["modified a"]);
    } finally {
      vi.restoreAllMocks();
      for (const name of ["ctimeMs", "mtimeMs"]) delete prototype[name];
    }
  });

  test("of named paths stores nothing else, and follows no link", async () => {
    const outside = makeTree({ key: "outside" });
    const p = project({ a: "named", b: "not named", out: { link: outside } });
    await p.step(() => p.write("a", "new"), ["a", "out", "out/key"]);
    expect(packed(p.folder)).toBe("namednew");
    await expect(p.save(["../x"])).rejects.toThrow("expected a path in the root");
  });
});

describe("an undo", () => {
  test("touches only what the step changed, and deletes nothing that it never saved", async () => {
    const p = project({ a: "1", other: "x" }, { maxFileBytes: 100 });
    const step = await p.step(() => {
      p.write("a", "2");
      p.write("new/large", "x".repeat(200));
      p.write("new/small", "s");
    });
    expect(step.unsaved).toEqual(["new/large"]);
    p.write("untracked", "a person's");
    p.write("other", "a person's");
    const before = picture(p.root, { withTimes: true });
    expect((await p.undo()).restored).toEqual(["a", "new/small"]);
    const after = picture(p.root, { withTimes: true });
    for (const name of ["untracked", "other", "new/large"]) expect(after[name]).toBe(before[name]);
    expect(p.read("a")).toBe("1");
  });

  test("restores nothing at a conflict, until paths or force says what to do", async () => {
    const p = project({ a: "1", b: "1" });
    await p.step(() => ["a", "b"].map((name) => p.write(name, "2")));
    p.write("b", "a person's");
    expect(await p.undo()).toMatchObject({ restored: [], conflicts: ["b"] });
    expect(await p.undo({ paths: ["b"] })).toMatchObject({ restored: [], conflicts: ["b"] });
    expect(await p.undo({ force: true, dryRun: true })).toMatchObject({ restored: ["a", "b"] });
    expect(p.read("a")).toBe("2");

    expect(await p.undo({ paths: ["a"] })).toMatchObject({ restored: ["a"], conflicts: [] });
    const forced = await p.undo({ force: true });
    expect([forced.restored, p.read("b")]).toEqual([["b"], "1"]);
    await p.undo({ step: forced.step?.id });
    expect(p.read("b")).toBe("a person's");
  });

  test("of several steps sees a person's edit between them", async () => {
    const p = project({ a: "1" });
    const first = await p.step(() => p.write("a", "2"));
    p.write("a", "a person's");
    await p.step(() => p.write("a", "3"));
    expect((await p.undo({ since: first.id })).conflicts).toEqual(["a"]);
    expect((await p.undo({ step: first.id })).conflicts).toEqual(["a"]);
  });

  test("goes one step further back each time, and a redo makes a step count again", async () => {
    const p = project({ a: "0" });
    for (const text of ["1", "2"]) await p.step(() => p.write("a", text), ["a"]);
    await p.undo();
    const second = await p.undo();
    expect([p.read("a"), (await p.undo()).steps]).toEqual(["0", []]);
    await p.undo({ step: second.step?.id });
    expect((await p.store().steps()).map(({ undone }) => undone)).toEqual([false, true, false, true, false]);
    await expect(p.undo({ step: "999" })).rejects.toMatchObject({ code: "ERR_UNDO_STEP" });
  });

  test("never writes through a link that has taken a folder's place", async () => {
    const outside = makeTree({ a: "decoy" });
    const p = project({ "src/a": "1" });
    await p.step(() => p.remove("src/a"));
    p.remove("src");
    fs.symlinkSync(outside, p.at("src"));
    expect((await p.undo()).conflicts).toEqual(["src"]);
    await p.undo({ force: true });
    expect([p.read("src/a"), fs.readFileSync(`${outside}/a`, "utf8")]).toEqual(["1", "decoy"]);
  });

  test("stops if a folder is swapped for a link, or a file is edited, after the plan was made", async () => {
    const outside = makeTree();
    const p = project({ "src/a": "1", b: "1" });
    const removal = await p.step(() => p.remove("src/a"));
    const swap = () => {
      p.remove("src");
      fs.symlinkSync(outside, p.at("src"));
    };
    await expect(p.undo({ step: removal.id, beforeRestore: swap })).rejects.toMatchObject({
      decision: { rule: "path.changed" },
    });
    expect(fs.readdirSync(outside)).toEqual([]);

    await p.step(() => p.write("b", "2"));
    await expect(p.undo({ beforeRestore: () => p.write("b", "3") })).rejects.toMatchObject({
      code: "ERR_UNDO_CHANGED",
    });
    expect(p.read("b")).toBe("3");
  });

  test("keeps a folder that others have put files in, and asks before a file replaces it", async () => {
    const p = project({ was: "a file" });
    const created = await p.step(() => p.write("new/a", "1"));
    const replaced = await p.step(() => {
      p.remove("was");
      p.write("was/a", "1");
    });
    for (const folder of ["new", "was"]) p.write(`${folder}/mine`, "a person's");
    expect(await p.undo({ step: created.id })).toMatchObject({ restored: ["new/a"], conflicts: [] });
    expect(p.read("new/mine")).toBe("a person's");
    expect((await p.undo({ step: replaced.id })).conflicts).toEqual(["was"]);
    const { step } = await p.undo({ step: replaced.id, force: true });
    expect(p.read("was")).toBe("a file");
    await p.undo({ step: step?.id });
    expect(p.read("was/mine")).toBe("a person's");
  });

  test("does not start from a damaged store", async () => {
    const p = project({ a: "first file", b: "second file" });
    await p.step(() => ["a", "b"].map((name) => p.write(name, "new")));
    zeroInPack(p.folder, "second file");
    await expect(p.undo()).rejects.toMatchObject({ code: "ERR_UNDO_STORE" });
    expect([p.read("a"), p.read("b")]).toEqual(["new", "new"]);
  });
});
