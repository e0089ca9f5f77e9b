import fs from "node:fs";
import { describe, expect, onTestFinished, test } from "vitest";
import { makeTree } from "#testing";
import { MODES, outcome, snapshot } from "../support.js";

const OTHER_DEVICE = "/dev/shm";

const TREE = {
  file: "1",
  other: "2",
  "empty/": "",
  ".aws/credentials": "3",
  "app/.env": "4",
  "app/.aws/credentials": "5",
  "app/src/main.js": "6",
  "repo/a.txt": "7",
  "repo/deep/.git/HEAD": "8",
  "x/settings.json": "9",
  "y/credentials": "10",
  "to-x": { link: "x" },
  "to-file": { link: "file" },
  dangling: { link: "missing" },
};

describe.each(MODES)("$mode", ({ open }) => {
  test.each([
    ["file", "other", "EEXIST"],
    ["file", "empty", "EEXIST"],
    ["x", "empty", "EEXIST"],
    ["file", "dangling", "EEXIST"],
    ["file", ".", "EEXIST"],
    ["file", "new/", "EISDIR"],
    ["missing", "a/b", "ENOENT"],
    ["app", "app/src/inner", "EINVAL"],
    [".", "new", "path.root"],
    [".aws", "new", "secret.file"],
    ["app/.aws", "app/new", "secret.file"],
    ["app/.env", "new", "secret.file"],
    ["y", "new/.aws", "secret.file"],
    ["x", ".claude", "path.protected"],
    ["x", "new/.claude", "path.protected"],
    ["to-x", ".claude", "path.protected"],
    ["repo", "new", "path.protected"],
  ])("rename %s to %s gives %s and changes nothing", async (from, to, expected) => {
    const dir = makeTree(TREE);
    const before = snapshot(dir);
    expect(await outcome(open(dir).rename(from, to))).toBe(expected);
    expect(snapshot(dir)).toEqual(before);
  });

  test("a folder whose secrets stay secret can be moved", async () => {
    const dir = makeTree(TREE);
    const before = snapshot(`${dir}/app`);
    await open(dir).rename("app", "packages/web");
    expect(snapshot(`${dir}/packages/web`)).toEqual(before);
    expect(fs.existsSync(`${dir}/app`)).toBe(false);
  });

  test("rename and remove act on a link, not on what it leads to", async () => {
    const links = { "root/a": { link: "../kept" }, "root/b": { link: "../kept" }, "root/c/d": { link: "../../kept" } };
    const base = makeTree({ "kept/file": "1", ...links });
    const root = open(`${base}/root`, { symlinks: "deny" });
    await root.rename("a", "moved");
    await root.remove("b/", { recursive: true });
    await root.remove("c", { recursive: true });
    expect(snapshot(base)).toEqual({ "kept/": "", "kept/file": "1", "root/": "", "root/moved": { link: "../kept" } });
  });

  test("a moved file is the same file", async () => {
    const dir = makeTree(TREE);
    const { ino, mtimeMs } = fs.statSync(`${dir}/file`);
    await open(dir).rename("file", "FILE");
    expect(fs.statSync(`${dir}/FILE`)).toMatchObject({ ino, mtimeMs, nlink: 1 });
  });

  test.runIf(process.platform === "linux")(
    "a move to another device keeps content, links, modes and file times",
    async () => {
      expect(fs.statSync(OTHER_DEVICE).dev).not.toBe(fs.statSync(makeTree()).dev);
      const dir = makeTree({ "top/run": "x".repeat(200_000), "top/a/link": { link: "../run" }, file: "1" });
      const far = fs.mkdtempSync(`${OTHER_DEVICE}/asw-test-`);
      onTestFinished(() => fs.rmSync(far, { recursive: true }));
      fs.chmodSync(`${dir}/top/run`, 0o750);
      fs.utimesSync(`${dir}/top/run`, 1000, 1000);
      const [before, root] = [snapshot(dir), open(dir, { roots: [dir, far] })];
      await root.rename("top", `${far}/top`);
      await root.rename("file", `${far}/file`);
      expect([snapshot(dir), snapshot(far)]).toEqual([{}, before]);
      expect(fs.statSync(`${far}/top/run`)).toMatchObject({ mode: 0o100750, mtimeMs: 1_000_000 });
    },
  );

  test.each([
    ["repo", "path.protected"],
    ["app/.env", "secret.file"],
    [".", "path.root"],
    ["", "path.root"],
    ["app/..", "path.root"],
  ])("removing %j gives %s and removes nothing", async (name, expected) => {
    const dir = makeTree(TREE);
    const before = snapshot(dir);
    expect(await outcome(open(dir).remove(name, { recursive: true }))).toBe(expected);
    expect(snapshot(dir)).toEqual(before);
  });

  test("removing a folder does not depend on the secret names in it", async () => {
    const dir = makeTree({ "app/.env": "", "app/.aws/credentials": "", "empty/": "" });
    await open(dir).remove("app", { recursive: true });
    await open(dir).remove("empty");
    expect(snapshot(dir)).toEqual({});
  });

  test.runIf(process.platform === "linux")("a name that is not UTF-8 stops a removal before it starts", async () => {
    const dir = makeTree({ "top/a": "" });
    fs.writeFileSync(Buffer.from(`${dir}/top/z\xe9`, "latin1"), "");
    expect(await outcome(open(dir).remove("top", { recursive: true }))).toBe("EILSEQ");
    expect(fs.readdirSync(`${dir}/top`)).toHaveLength(2);
  });

  test("list shows every name in order, and stat follows a link", async () => {
    const root = open(makeTree({ b: "12", "a/": "", ".env": "1", c: { link: "b" } }));
    expect(await root.list()).toMatchObject([
      { name: ".env", type: "file", size: 1 },
      { name: "a", type: "directory" },
      { name: "b", type: "file", size: 2 },
      { name: "c", type: "symlink" },
    ]);
    expect(await root.stat("c")).toMatchObject({ size: 2, mtime: expect.any(Date) });
  });
});
