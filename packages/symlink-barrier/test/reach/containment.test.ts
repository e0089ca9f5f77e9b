import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { describe, expect, test } from "vitest";
import { makeTree } from "#testing";
import { openRoot, type Root } from "../../src/index.js";
import { ALLOW, checkPath, deny, MODES, outcome, snapshot, walked } from "../support.js";

/** Each operation, aimed at a folder that holds "file" and "sub/". */
const OPERATIONS: Record<string, (root: Root, dir: string) => Promise<unknown>> = {
  readFile: (root, dir) => root.readFile(`${dir}/file`),
  writeFile: (root, dir) => root.writeFile(`${dir}/file`, "new"),
  "writeFile with parents": (root, dir) => root.writeFile(`${dir}/a/b/new`, "new", { overwrite: false }),
  updateFile: (root, dir) => root.updateFile(`${dir}/file`, () => "new"),
  mkdir: (root, dir) => root.mkdir(`${dir}/a/b`),
  "rename from": (root, dir) => root.rename(`${dir}/file`, "moved"),
  "rename to": (root, dir) => root.rename("spare", `${dir}/moved`),
  remove: (root, dir) => root.remove(`${dir}/file`),
  "remove recursively": (root, dir) => root.remove(`${dir}/sub`, { recursive: true }),
  stat: (root, dir) => root.stat(`${dir}/file`),
  list: (root, dir) => root.list(`${dir}/sub`),
  walk: (root, dir) => walked(root, `${dir}/sub`),
};

/** A way to name such a folder, then the outcome with links followed and with links denied. */
const WAYS = [
  ["dir", "ok", "ok"],
  ["./dir//.", "ok", "ok"],
  ["dir/sub/..", "ok", "ok"],
  ["missing/../dir", "ok", "ok"],
  ["..x", "ok", "ok"],
  ["../root/dir", "ok", "ok"],
  ["BASE/root/dir", "ok", "ok"],
  ["BASE/alias/dir", "ok", "ok"],
  ["in", "ok", "path.symlink"],
  ["in-absolute", "ok", "path.symlink"],
  ["in-deep/..", "ok", "path.symlink"],
  ["out-and-back", "ok", "path.symlink"],
  ["../root-evil", "path.outside", "path.outside"],
  ["BASE/root-evil", "path.outside", "path.outside"],
  ["../missing", "path.outside", "path.outside"],
  ["../root-evil/file", "path.outside", "path.outside"],
  ["missing/../../root-evil", "path.outside", "path.outside"],
  ["out", "path.outside", "path.symlink"],
  ["out/", "path.outside", "path.symlink"],
  ["out/sub/..", "path.outside", "path.symlink"],
  ["out/..", "path.outside", "path.symlink"],
  ["missing/../out", "path.outside", "path.symlink"],
  ["chain", "path.outside", "path.symlink"],
  ["dangling-out", "path.outside", "path.symlink"],
  ["loop", "ELOOP", "path.symlink"],
  ["dir\0", "path.invalid", "path.invalid"],
  ["dir/../".repeat(600), "path.invalid", "path.invalid"],
] as const;

function world() {
  const base = makeTree({
    ...Object.fromEntries(
      ["root/dir", "root/..x", "root-evil"].flatMap((dir) => [
        [`${dir}/file`, dir],
        [`${dir}/sub/inner`, dir],
      ]),
    ),
    "root/spare": "spare",
    alias: { link: "root" },
    "root/in": { link: "dir" },
    "root/in-deep": { link: "dir/sub" },
    "root/out-and-back": { link: "../root/dir" },
    "root/out": { link: "../root-evil" },
    "root/chain": { link: "out" },
    "root/dangling-out": { link: "../missing" },
    "root/loop": { link: "loop" },
  });
  fs.symlinkSync(`${base}/root/dir`, `${base}/root/in-absolute`);
  return base;
}

const openDescriptors = () => fs.readdirSync("/dev/fd").length;

describe.each(MODES)("$mode", ({ open }) => {
  test.each(Object.entries(OPERATIONS))("%s keeps to the root and leaks no descriptor", async (_name, operation) => {
    // The first change loads modules, which open descriptors of their own.
    await open(makeTree()).writeFile("warm", "");
    const descriptors = openDescriptors();
    let base = world();
    for (const [way, inside, denied] of WAYS) {
      for (const [symlinks, expected] of [["inside", inside] as const, ["deny", denied] as const]) {
        const before = snapshot(base);
        const result = await outcome(operation(open(`${base}/root`, { symlinks }), way.replace("BASE", base)));
        expect(result, `${way} with symlinks: ${symlinks}`).toBe(expected);
        if (expected !== "ok") expect(snapshot(base)).toEqual(before);
        else base = world();
      }
    }
    expect(openDescriptors()).toBe(descriptors);
  });

  test.each(Object.entries(OPERATIONS))("%s notices a swap made right after the check", async (_name, operation) => {
    const base = world();
    const before = snapshot(`${base}/root-evil`);
    const judge = (_given: string, real: string) => {
      if (real.includes("/dir/") && !fs.existsSync(`${base}/root/parked`)) {
        fs.renameSync(`${base}/root/dir`, `${base}/root/parked`);
        fs.symlinkSync("../root-evil", `${base}/root/dir`);
        fs.writeFileSync(`${base}/root/parked/sub/own`, "");
      }
      return ALLOW;
    };
    const result = await operation(open(`${base}/root`, { judge }), "dir").catch(() => "refused");
    expect(fs.existsSync(`${base}/root/parked`)).toBe(true);
    expect(snapshot(`${base}/root-evil`)).toEqual(before);
    expect(fs.existsSync(`${base}/root/moved`)).toBe(false);
    if (Buffer.isBuffer(result)) expect(`${result}`).toBe("root/dir");
    if (Array.isArray(result)) expect(result.map((entry) => entry.name)).toContain("own");
  });

  test("a link at the end is judged by its target", async () => {
    const base = makeTree({
      "root/.env": "A=1",
      "root/notes": { link: ".env" },
      "root/out": { link: "../decoy" },
      "root/dangling": { link: "../missing" },
      decoy: "decoy",
    });
    const [root, before] = [open(`${base}/root`), snapshot(base)];
    for (const [name, rule] of Object.entries({
      notes: "secret.file",
      out: "path.outside",
      dangling: "path.outside",
    })) {
      const calls = [root.readFile(name), root.stat(name), root.writeFile(name, ""), root.updateFile(name, () => "")];
      expect(await Promise.all([...calls, root.mkdir(name)].map(outcome))).toEqual(Array(5).fill(rule));
    }
    expect(snapshot(base)).toEqual(before);
  });

  test("a FIFO and a device are refused without hanging", async () => {
    const dir = makeTree();
    execFileSync("mkfifo", [`${dir}/pipe`]);
    const root = open(dir);
    const calls = [root.readFile("pipe"), root.writeFile("pipe", ""), root.updateFile("pipe", () => "")];
    expect(await Promise.all(calls.map(outcome))).toEqual(Array(3).fill("file.special"));
    expect(await outcome(root.list("pipe"))).toBe("ENOTDIR");
    expect(await outcome(walked(root, "pipe"))).toBe("ENOTDIR");
    expect(await outcome(root.readFile("pipe/x"))).toBe("ENOTDIR");
    expect(await outcome(open("/dev").readFile("zero"))).toBe("file.special");
    await root.rename("pipe", "moved");
    expect(await root.list()).toEqual([{ name: "moved", type: "other", size: 0 }]);
  });

  test("links and moves reach an extra root", async () => {
    const base = makeTree({ "a/other": { link: "../b" }, "a/file": "1", "b/": "", "c/file": "3" });
    const root = open(base, { roots: [`${base}/a`, `${base}/b`] });
    await root.rename("file", "other/file");
    expect(`${await root.readFile(`${base}/b/file`)}`).toBe("1");
    expect(await outcome(root.readFile("../c/file"))).toBe("path.outside");
    expect(await outcome(root.remove("../b", { recursive: true }))).toBe("path.root");

    const everywhere = open(base, { roots: [`${base}/a`, "/"] });
    expect(`${await everywhere.readFile("../c/file")}`).toBe("3");
    expect(await outcome(everywhere.remove("..", { recursive: true }))).toBe("path.root");
  });
});

describe("openRoot", () => {
  test("takes a root that is itself a link", async () => {
    const base = world();
    const root = openRoot(`${base}/alias`, { symlinks: "deny", extraRoots: ["../root-evil"] });
    expect(root.path).toBe(`${base}/root`);
    expect(`${await root.readFile("dir/file")}${await root.readFile("../root-evil/file")}`).toBe("root/dirroot-evil");
  });

  test("does not follow a link that has taken the root's place", async () => {
    const base = world();
    const root = openRoot(`${base}/root/dir`);
    fs.renameSync(`${base}/root/dir`, `${base}/root/parked`);
    fs.symlinkSync("../root-evil", `${base}/root/dir`);
    expect(await outcome(root.readFile("file"))).toBe("path.outside");
  });

  test("names what is wrong with its arguments", () => {
    const dir = makeTree({ file: "" });
    expect(() => openRoot(`${dir}/missing`)).toThrow(/ENOENT/);
    expect(() => openRoot(`${dir}/file`)).toThrow(/ENOTDIR/);
    expect(() => openRoot(dir, { symlinks: "never" as "deny" })).toThrow(/symlinks: expected "inside" or "deny"/);
    expect(() => openRoot(dir, { maxFileBytes: Number.NaN })).toThrow(/maxFileBytes/);
  });

  test("asks checkPath about the real path and the given name", async () => {
    const dir = makeTree({ plain: "text", ".env": { link: "plain" }, notes: { link: "plain" } });
    const asked: string[] = [];
    const spy = (file: string, access: string) => {
      asked.push(`${access} ${file}`);
      return ALLOW;
    };
    await openRoot(dir, { checkPath: spy }).readFile("./notes");
    expect(asked).toEqual([`read ${dir}/plain`, `read ${dir}/notes`]);
    expect(await outcome(openRoot(dir, { checkPath }).readFile(".env"))).toBe("secret.file");
  });

  test("refuses on ask, and when checkPath throws", async () => {
    const dir = makeTree({ file: "" });
    const asking = openRoot(dir, { checkPath: () => ({ ...deny("test.ask"), verdict: "ask" }) });
    expect(await outcome(asking.readFile("file"))).toBe("test.ask");
    const broken = openRoot(dir, { checkPath: () => JSON.parse("{") });
    expect(await outcome(broken.readFile("file"))).toBe("guard.error");
  });

  test("gives I/O errors Node's codes and the caller's paths", async () => {
    const root = openRoot(makeTree({ file: "", "dir/inner": "" }));
    await expect(root.remove("dir/x")).rejects.toMatchObject({
      code: "ENOENT",
      path: "dir/x",
      message: "ENOENT: no such file or directory, lstat 'dir/x'",
    });
    await expect(root.rename("file", "dir")).rejects.toThrow("EEXIST: file already exists, rename 'file' -> 'dir'");
    const calls = [
      [root.readFile("missing"), "ENOENT"],
      [root.readFile("dir"), "EISDIR"],
      [root.readFile("file/"), "ENOTDIR"],
      [root.writeFile("dir", ""), "EISDIR"],
      [root.writeFile(".", ""), "EISDIR"],
      [root.writeFile("new/", ""), "EISDIR"],
      [root.writeFile("file/x", ""), "ENOTDIR"],
      [root.updateFile("missing", () => ""), "ENOENT"],
      [root.mkdir("file"), "EEXIST"],
      [root.mkdir("dir"), "ok"],
      [root.mkdir("."), "ok"],
      [root.remove("dir"), "ENOTEMPTY"],
      [root.readFile(undefined as never), "path.invalid"],
    ] as const;
    expect(await Promise.all(calls.map(([call]) => outcome(call)))).toEqual(calls.map(([, code]) => code));
  });
});
