import fs from "node:fs";
import { describe, expect, test } from "vitest";
import { makeTree } from "#testing";
import { ALLOW, AS_PLAIN_USER, inChild, MODES, outcome, walked } from "../support.js";

const TREE = {
  "root/src/a.js": "",
  "root/src/up": { link: ".." },
  "root/.env": "",
  "root/notes": { link: ".env" },
  "root/lib": { link: "src" },
  "root/main": { link: "src/a.js" },
  "root/out": { link: "../outside" },
  "root/out-missing": { link: "../missing" },
  "root/dangling": { link: "missing" },
  "root/self": { link: "self" },
  "outside/decoy": "",
};

describe.each(MODES)("$mode", ({ open }) => {
  test("leaves out what it may not or cannot follow, and says why", async () => {
    const base = makeTree(TREE);
    expect(await walked(open(base, { roots: [`${base}/root`, "/"] }))).toEqual({
      paths: ["lib", "main", "src", "src/a.js"],
      warnings: {
        ".env": "refused",
        notes: "refused",
        out: "outside",
        "out-missing": "outside",
        dangling: "unreadable",
        self: "loop",
        "src/up": "loop",
      },
    });
  });

  test("gives each folder before its entries, and the type behind a link", async () => {
    const entries = [];
    for await (const entry of open(makeTree({ "a/b/c": { link: "../../z" }, z: "" })).walk("a")) entries.push(entry);
    expect(entries).toEqual([
      { name: "b", path: "a/b", type: "directory" },
      { name: "c", path: "a/b/c", type: "symlink", targetType: "file" },
    ]);
  });

  test("keeps the spelling of a start that is a link", async () => {
    const base = makeTree(TREE);
    const root = open(base, { roots: [`${base}/root`, `${base}/outside`] });
    expect((await walked(root, "./lib/")).paths).toEqual(["lib/a.js"]);
    expect((await walked(root, `${base}/root/src`)).paths).toEqual(["src/a.js"]);
    expect((await walked(root, "../outside")).paths).toEqual([`${base}/outside/decoy`]);
  });

  test("enters linked folders on request, and none when links are denied", async () => {
    const dir = `${makeTree(TREE)}/root`;
    const followed = await walked(open(dir), ".", { followLinks: true });
    expect(followed.paths).toEqual(["lib", "lib/a.js", "main", "src", "src/a.js"]);
    const denied = await walked(open(dir, { symlinks: "deny" }), ".", { followLinks: true });
    expect(denied).toMatchObject({ paths: ["src", "src/a.js"], warnings: { lib: "refused", out: "outside" } });
  });

  test("links that double at every level do not multiply the walk", async () => {
    const levels = Array.from({ length: 30 }, (_, i) => ["a", "b"].map((n) => [`${i}/${n}`, { link: `../${i + 1}` }]));
    const root = open(makeTree({ ...Object.fromEntries(levels.flat()), "30/": "" }));
    expect((await walked(root, "0", { followLinks: true })).paths).toHaveLength(60);
  });

  test("skip prunes before anything is judged, and each entry is judged once", async () => {
    const dir = makeTree({ "a/b/c": "", "build/x": "", out: { link: "/" } });
    const judged: string[] = [];
    const judge = (_given: string, real: string) => {
      judged.push(real.slice(dir.length));
      return ALLOW;
    };
    const result = await walked(open(dir, { judge }), ".", { skip: async ({ name }) => /build|out/.test(name) });
    expect(result).toEqual({ paths: ["a", "a/b", "a/b/c"], warnings: {} });
    expect(judged).toEqual(["", "/a", "/a/b", "/a/b/c"]);
  });

  test("does not enter a folder that became a link after it was listed", async () => {
    const base = makeTree({ "root/dir/": "", "outside/decoy": "" });
    const skip = () => {
      fs.rmdirSync(`${base}/root/dir`);
      fs.symlinkSync("../outside", `${base}/root/dir`);
      return false;
    };
    expect(await walked(open(`${base}/root`), ".", { skip })).toEqual({ paths: [], warnings: { dir: "refused" } });
  });

  test("holds no descriptor after a break or a close", async () => {
    const root = open(makeTree({ "a/b/c/d": "" }));
    const descriptors = fs.readdirSync("/dev/fd").length;
    for await (const entry of root.walk()) if (entry.name === "c") break;
    const abandoned = root.walk();
    await abandoned.next();
    await root.close();
    expect(fs.readdirSync("/dev/fd").length).toBe(descriptors);
    expect(await outcome(abandoned.next())).toBe("EBADF");
    expect(await outcome(root.readFile("a/b/c/d"))).toBe("EBADF");
  });
});

test("goes on past a folder that it may not read", async () => {
  const dir = makeTree({ "locked/": "", open: "" });
  fs.chmodSync(dir, 0o755);
  fs.chmodSync(`${dir}/locked`, 0);
  const body = `${AS_PLAIN_USER}
    for await (const entry of root.walk(".", { onWarning: (w) => console.log(w.kind, w.message) })) console.log(entry.path);`;
  const lines = (await inChild(dir, body).done).split("\n").sort();
  fs.chmodSync(`${dir}/locked`, 0o700);
  expect(lines).toEqual(["open", "unreadable EACCES: permission denied, opendir 'locked'"]);
});
