import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import { describe, expect, test } from "vitest";
import { makeTree } from "#testing";
import { inChild, picture, project, summary } from "../support/project.js";

const [NFC, NFD] = ["caf\u00e9.md", "cafe\u0301.md"];
const hasFuse = fs.existsSync("/dev/fuse") && spawnSync("pkg-config", ["fuse3"]).status === 0;

test("names that differ only in case or normalisation are different files on a disk that says so", async () => {
  const p = project({ [NFC]: "1", [NFD]: "2", Notes: "3", notes: "4" });
  const before = picture(p.root);
  const step = await p.step(() => [NFD, "notes"].map(p.remove), [NFD, "notes"]);
  expect(summary(step.files)).toEqual([`deleted ${NFD}`, "deleted notes"]);
  await p.undo();
  expect(picture(p.root)).toEqual(before);
});

describe.runIf(hasFuse)("on a mount that ignores case and normalisation", () => {
  test("a file comes back under the name that it had, and no other spelling is overwritten", async () => {
    const [program, root] = [`${makeTree()}/folding-fs`, makeTree()];
    const backing = makeTree({ "Notes.md": "notes", [NFD]: "menu", "Docs/a": "a" });
    const source = new URL("../support/folding-fs.c", import.meta.url).pathname;
    execFileSync("sh", ["-c", 'cc -o "$0" "$1" $(pkg-config --cflags --libs fuse3)', program, source]);
    const mount = '"$0" "$1" "$2" || exit; mount=$2; shift 2; "$@"; umount -l "$mount"';
    const launcher = ["unshare", "--map-root-user", "--mount", "sh", "-c", mount, program, backing, root];
    const body = `process.chdir(options.root);
      const tree = () => fs.readdirSync(".", { recursive: true }).sort()
        .map((name) => name + (fs.statSync(name).isFile() ? "=" + fs.readFileSync(name) : "")).join();
      const step = async (paths, act) => {
        await store.save({ key: "k", paths, info: 0 });
        act();
        return (await store.finish("k"))?.files.map(({ change, path }) => change + " " + path).join();
      };
      const [start, results] = [tree(), [fs.existsSync("NOTES.MD")]];
      const cases = [
        [["notes.md"], () => fs.rmSync("notes.md")],
        [["${NFC}"], () => fs.writeFileSync("${NFC}", "new")],
        [["docs/A", "docs/new"], () => [fs.rmSync("docs/A"), fs.writeFileSync("docs/new", "")]],
        [["Notes.md", "notes.md"], () => fs.renameSync("Notes.md", "notes.md")],
        [["notes.md"], () => [fs.rmSync("notes.md"), fs.writeFileSync("NOTES.md", "new")]],
        [["."], () => [fs.renameSync("Notes.md", "notes.md"), fs.renameSync("${NFD}", "${NFC}")]],
        [["."], () => fs.renameSync("Docs", "docs")],
      ];
      for (const [paths, act] of cases) {
        const files = await step(paths, act);
        await store.undo({ info: 0 });
        results.push(tree() === start ? files : tree());
      }
      await step(["."], () => fs.rmSync("Notes.md"));
      fs.writeFileSync("NOTES.md", "a person's");
      results.push((await store.undo({ info: 0 })).conflicts.join(), fs.readFileSync("notes.md", "utf8"));
      const forced = await store.undo({ info: 0, force: true });
      results.push(tree() === start);
      await store.undo({ info: 0, step: forced.step.id });
      console.log(JSON.stringify([...results, fs.readFileSync("notes.md", "utf8")]));`;
    const { output } = await inChild({ root, folder: `${makeTree()}/store` }, body, launcher);
    expect(JSON.parse(output)).toEqual([
      true,
      "deleted Notes.md",
      `modified ${NFD}`,
      "deleted Docs/a,created Docs/new",
      "deleted Notes.md,created notes.md",
      "created NOTES.md,deleted Notes.md",
      `deleted Notes.md,deleted ${NFD},created ${NFC},created notes.md`,
      "deleted Docs/a,created docs/a",
      "Notes.md",
      "a person's",
      true,
      "a person's",
    ]);
  });
});
