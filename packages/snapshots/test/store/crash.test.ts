import { randomBytes } from "node:crypto";
import fs from "node:fs";
import { describe, expect, test } from "vitest";
import { makeTree } from "#testing";
import { atEveryWrite } from "../support/crash.js";
import { inChild, picture, project } from "../support/project.js";

const TREE = { "src/a": "first file", b: "second file" };

function damage(p: ReturnType<typeof project>) {
  p.remove("src");
  p.write("b", "changed");
}

describe("after kill -9", () => {
  test("in a save, the next one is whole", () =>
    atEveryWrite(async (prelude) => {
      const p = project(TREE);
      const before = picture(p.root);
      const { signal } = await inChild(
        { root: p.root, folder: p.folder },
        `${prelude} await store.save({ key: "k", paths: ["."], info: 0 });`,
      );
      expect(await p.store().steps()).toEqual([]);
      const step = await p.step(() => damage(p));
      await p.undo({ step: step.id });
      expect(picture(p.root)).toEqual(before);
      return signal;
    }));

  test("in the look after an action, what was saved can be restored", () =>
    atEveryWrite(async (prelude) => {
      const p = project(TREE);
      const before = picture(p.root);
      const { key } = await p.save();
      damage(p);
      const { signal } = await inChild({ root: p.root, folder: p.folder }, `${prelude} await store.finish("${key}");`);
      await p.undo({ paths: ["."], force: true });
      expect(picture(p.root)).toEqual(before);
      return signal;
    }));

  test("in a restore, every file is old or new, and the same undo finishes the job", () =>
    atEveryWrite(
      async (prelude) => {
        const p = project(TREE);
        const before = picture(p.root);
        await p.step(() => damage(p));
        const { signal } = await inChild(
          { root: p.root, folder: p.folder },
          `${prelude} await store.undo({ info: 0 });`,
        );
        expect(["second file", "changed"]).toContain(p.read("b"));
        expect((await p.undo()).conflicts).toEqual([]);
        expect(picture(p.root)).toEqual(before);
        return signal;
      },
      { stride: 2 },
    ));
});

describe.runIf(process.platform === "linux")("on a full disk", () => {
  /** A file system of 1 MiB on `folder`, which only the child can see. */
  const smallDisk = (folder: string) => [
    ...["unshare", "--map-root-user", "--mount", "sh", "-c"],
    ...['mount -t tmpfs -o size=1m tmpfs "$0" && exec "$@"', folder],
  ];
  const helpers = (disk: string) => `
    const fill = () => { try { fs.writeFileSync("${disk}/filler", Buffer.alloc(2 << 20)); } catch {} };
    const free = () => fs.rmSync("${disk}/filler");
    const outcome = (call) => call.then(() => "ok", (error) => error.why ?? error.code);
    process.chdir(options.root);`;

  test("a save fails, and so does the look after an action, but nothing saved is lost", async () => {
    const [disk, content] = [makeTree(), randomBytes(100_000)];
    const root = makeTree({ large: content, small: "1" });
    const body = `${helpers(disk)}
      const save = () => store.save({ key: "k", paths: ["."], info: 0 });
      fs.writeFileSync("${disk}/filler", Buffer.alloc((1 << 20) - 50_000));
      const first = await outcome(save());
      const left = ["packs", "objects", "drafts", "saves"].flatMap((name) => fs.readdirSync(options.folder + "/" + name)).length;
      free();
      await save(); fs.rmSync("large"); fs.writeFileSync("small", "2");
      fill(); const second = await outcome(store.finish("k")); free();
      await store.undo({ info: 0 });
      console.log(first, left, second);`;
    const { output } = await inChild({ root, folder: `${disk}/store` }, body, smallDisk(disk));
    expect(output).toBe("disk-full 0 ENOSPC");
    expect(fs.readFileSync(`${root}/large`).equals(content)).toBe(true);
  });

  test("a restore fails with the present files whole, and works once there is room", async () => {
    const root = makeTree();
    const body = `${helpers(root)}
      fs.writeFileSync("a", "o".repeat(100_000));
      await store.save({ key: "k", paths: ["a"], info: 0 });
      fs.writeFileSync("a", "new");
      await store.finish("k");
      fill(); const first = await outcome(store.undo({ info: 0 })); free();
      console.log(first, fs.readdirSync(".").join(), fs.readFileSync("a", "utf8"));
      await store.undo({ info: 0 });
      console.log(fs.statSync("a").size);`;
    const { output } = await inChild({ root, folder: `${makeTree()}/store` }, body, smallDisk(root));
    expect(output).toBe("ENOSPC a new\n100000");
  });
});
