import { randomBytes } from "node:crypto";
import { once } from "node:events";
import fs from "node:fs";
import { describe, expect, test } from "vitest";
import { makeTree } from "#testing";
import { openRoot } from "../../src/index.js";
import { pinByDescriptor } from "../../src/pins/descriptor.js";
import { AS_PLAIN_USER, inChild, MODES, outcome, snapshot } from "../support.js";

describe.each(MODES)("$mode", ({ open }) => {
  test.each([0, 1, 4096, 65_535, 65_536, 65_537, 1_000_000])("%i bytes come back as written", async (size) => {
    const [root, bytes] = [open(makeTree()), randomBytes(size)];
    await root.writeFile("a/b/file", bytes);
    expect(bytes.equals(await root.readFile("a/b/file"))).toBe(true);
    expect((await root.stat("a/b/file")).size).toBe(size);
  });

  test.runIf(process.platform === "linux")(
    "a file whose size is given as 0 is read whole, up to the limit",
    async () => {
      const root = open("/proc");
      expect(await root.readFile("version")).toEqual(fs.readFileSync("/proc/version"));
      expect(await outcome(root.readFile("version", { maxBytes: 5 }))).toBe("file.size");
    },
  );

  test("sizes over the limit are refused", async () => {
    const dir = makeTree({ four: "1234", five: "12345" });
    const root = open(dir, { maxFileBytes: 4 });
    expect(await outcome(root.readFile("four"))).toBe("ok");
    const calls = [
      root.readFile("five"),
      root.readFile("five", { maxBytes: 9 }),
      root.readFile("four", { maxBytes: 3 }),
      root.writeFile("four", "ééé"),
      root.updateFile("four", () => "12345"),
    ];
    expect(await Promise.all(calls.map(outcome))).toEqual(Array(5).fill("file.size"));
    expect(snapshot(dir)).toEqual({ four: "1234", five: "12345" });
  });

  test.each([0o600, 0o755, 0o666])("a write keeps mode %i and the owner", async (mode) => {
    const dir = makeTree({ file: "old" });
    if (process.getuid?.() === 0) fs.chownSync(`${dir}/file`, 1234, 5678);
    fs.chmodSync(`${dir}/file`, mode);
    const { uid, gid } = fs.statSync(`${dir}/file`);
    await open(dir).writeFile("file", "new");
    await open(dir).updateFile("file", (current) => `${current}er`);
    expect(fs.statSync(`${dir}/file`)).toMatchObject({ mode: fs.constants.S_IFREG | mode, uid, gid });
    expect(snapshot(dir)).toEqual({ file: "newer" });
  });

  test("a write to a link changes its target and keeps the link", async () => {
    const links = { link: { link: "target" }, dangling: { link: "new" } };
    const dir = makeTree({ target: "old", ...links });
    await open(dir).writeFile("link", "1");
    await open(dir).updateFile("link", (current) => `${current}2`);
    await open(dir).writeFile("dangling", "3");
    expect(snapshot(dir)).toEqual({ target: "12", new: "3", ...links });
  });

  test("a hard link can be read, but is never written through", async () => {
    const base = makeTree({ store: "shared", "root/": "" });
    for (const name of ["a", "b"]) fs.linkSync(`${base}/store`, `${base}/root/${name}`);
    const strict = open(`${base}/root`, { hardLinks: "deny" });
    const calls = [strict.readFile("a"), strict.writeFile("a", ""), strict.updateFile("a", () => "")];
    expect(await Promise.all(calls.map(outcome))).toEqual(Array(3).fill("path.hardlink"));

    const root = open(`${base}/root`);
    expect(`${await root.readFile("a")}`).toBe("shared");
    await root.writeFile("a", "1");
    await root.updateFile("b", () => "2");
    expect(snapshot(base)).toEqual({ store: "shared", "root/": "", "root/a": "1", "root/b": "2" });
  });

  test("a create-only write loses to a file that arrives at the last moment", async () => {
    const dir = makeTree();
    const write = outcome(open(dir).writeFile("file", Buffer.alloc(4_000_000), { overwrite: false }));
    while (fs.readdirSync(dir).length === 0) await new Promise(setImmediate);
    const rival = await outcome((async () => fs.writeFileSync(`${dir}/file`, "rival", { flag: "wx" }))());
    expect([await write, rival].sort()).toEqual(["EEXIST", "ok"]);
    expect(fs.readdirSync(dir)).toEqual(["file"]);
    expect(fs.statSync(`${dir}/file`).size).toBe(rival === "ok" ? 5 : 4_000_000);
  });

  test("a refused write creates no parents", async () => {
    const dir = makeTree();
    expect(await outcome(open(dir).writeFile("a/.claude/settings.json", ""))).toBe("path.protected");
    expect(await outcome(open(dir).writeFile("a/.claude/settings.json/x", ""))).toBe("path.protected");
    expect(snapshot(dir)).toEqual({});
    expect(await outcome(open(dir).writeFile(".env/pyvenv.cfg", ""))).toBe("ok");
  });

  test("concurrent updates lose nothing, whichever root and name they use", async () => {
    const dir = makeTree({ file: "", link: { link: "file" } });
    const append = async (current: Buffer) => {
      await new Promise(setImmediate);
      return `${current}x`;
    };
    await Promise.all(Array.from({ length: 30 }, (_, i) => open(dir).updateFile(i % 2 ? "file" : "link", append)));
    expect(snapshot(dir).file).toBe("x".repeat(30));
  });

  test("an update starts again if an editor saved meanwhile", async () => {
    const dir = makeTree({ file: "aa" });
    await open(dir).updateFile("file", (current) => {
      if (`${current}` === "aa") fs.writeFileSync(`${dir}/file`, "bb");
      return `${current}!`;
    });
    expect(snapshot(dir)).toEqual({ file: "bb!" });

    const neverSettles = open(dir).updateFile("file", () => {
      fs.appendFileSync(`${dir}/file`, "+");
      return "lost";
    });
    expect(await outcome(neverSettles)).toBe("path.changed");
    expect(snapshot(dir)).toEqual({ file: `bb!${"+".repeat(10)}` });
  });

  test("an update that gives nothing or throws leaves the file, and the next goes ahead", async () => {
    const dir = makeTree({ file: "old" });
    const [root, { ino }] = [open(dir), fs.statSync(`${dir}/file`)];
    await root.updateFile("file", () => undefined);
    const failing = root.updateFile("file", () => fs.readFileSync(`${dir}/other`));
    await expect(failing).rejects.toMatchObject({ path: `${dir}/other` });
    expect(fs.statSync(`${dir}/file`).ino).toBe(ino);
    await root.updateFile("file", (current) => current.fill("n"));
    expect(snapshot(dir)).toEqual({ file: "nnn" });
  });

  test("a write does not land on a protected path when its folder is moved meanwhile", async () => {
    const dir = makeTree({ "x/settings.json": "old" });
    const write = open(dir).updateFile("x/settings.json", () => {
      fs.renameSync(`${dir}/x`, `${dir}/.claude`);
      return "planted";
    });
    expect(await outcome(write)).not.toBe("ok");
    expect(snapshot(dir)).toEqual({ ".claude/": "", ".claude/settings.json": "old" });
  });
});

test.runIf(process.platform === "linux")(
  "a replaced file keeps its name, and so does one that only looks replaced",
  () => {
    const dir = makeTree({ ".env": "", "x (deleted)": "" });
    const pins = [pinByDescriptor(`${dir}/.env`), pinByDescriptor(`${dir}/x (deleted)`)];
    fs.rmSync(`${dir}/.env`);
    expect(pins.map((pin) => pin.locate())).toEqual([`${dir}/.env`, `${dir}/x (deleted)`]);
    for (const pin of pins) pin.close();
  },
);

describe("with other processes", () => {
  test.runIf(process.platform === "linux")("updates from several lose nothing", async () => {
    const dir = makeTree({ count: "0" });
    const body = `for (let i = 0; i < 40; i++) await root.updateFile("count", (n) => String(Number(n) + 1));`;
    await Promise.all([1, 2, 3, 4].map(() => inChild(dir, body).done));
    expect(snapshot(dir)).toEqual({ count: "160" });
  });

  test("kill -9 in the middle of a write leaves the old file, and no lock", async () => {
    const dir = makeTree({ file: "old" });
    const { child } = inChild(
      dir,
      `const { readdirSync } = await import("node:fs");
      const watch = () => readdirSync(root.path).length > 1 ? process.kill(process.pid, "SIGKILL") : setImmediate(watch).unref();
      watch();
      await root.writeFile("file", Buffer.alloc(8_000_000));`,
    );
    expect(await once(child, "close")).toEqual([null, "SIGKILL"]);
    await openRoot(dir).updateFile("file", (current) => `${current}er`);
    expect(fs.readFileSync(`${dir}/file`, "utf8")).toBe("older");
  });

  test("running out of room leaves the old file and nothing else", async () => {
    const dir = makeTree({ file: "old" });
    const body = `await root.writeFile("file", Buffer.alloc(200_000)).catch((error) => console.log(error.code));`;
    expect(await inChild(dir, body, "ulimit -f 8").done).toBe("EFBIG");
    expect(snapshot(dir)).toEqual({ file: "old" });
  });

  test("a read-only file is not replaced", async () => {
    const dir = makeTree({ file: "old" });
    fs.chmodSync(dir, 0o777);
    fs.chmodSync(`${dir}/file`, 0o444);
    const body = `${AS_PLAIN_USER} await root.writeFile("file", "new").catch((error) => console.log(error.code));`;
    expect(await inChild(dir, body).done).toBe("EACCES");
    expect(snapshot(dir)).toEqual({ file: "old" });
  });
});
