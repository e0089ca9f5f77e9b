// The fixtures are what release 0.1 stored. Never regenerate them: every release must open them as they are.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { makeTree } from "#testing";
import { listStores, SnapshotStore } from "../../src/index.js";
import { storeNamedAfter } from "../../src/store/location.js";
import { atEveryWrite } from "../support/crash.js";
import { git, inChild, project, summary } from "../support/project.js";

const FIXTURES = path.join(import.meta.dirname, "../fixtures");

/** A repository, a linked worktree and a subfolder, each with a store of its own. The last save was never finished. */
function unpack() {
  const base = makeTree();
  execFileSync("tar", ["-xpzf", `${FIXTURES}/v1-worktrees.tar.gz`, "--no-same-owner", "-C", base]);
  const moved = (file: string) =>
    fs.writeFileSync(file, fs.readFileSync(file, "utf8").replaceAll("/tmp/fixture", base));
  const stateDir = `${base}/state/asw`;
  for (const folder of fs.readdirSync(`${stateDir}/undo`).map((name) => `${stateDir}/undo/${name}`)) {
    moved(`${folder}/state.json`);
    const { root } = JSON.parse(fs.readFileSync(`${folder}/state.json`, "utf8"));
    fs.renameSync(folder, storeNamedAfter(`${stateDir}/undo`, root));
  }
  for (const pointer of ["linked/.git", "main/.git/worktrees/linked/gitdir"]) moved(`${base}/${pointer}`);
  const options = { root: `${base}/main`, stateDir };
  return { base, options, store: new SnapshotStore(options) };
}

const FILES = ["modified a", "deleted ../linked/c", "", "modified sub/b", "deleted large", "deleted ../linked/a"];

test("the stores of a project's folders become one history, in git's terms, and all of it can be undone", async () => {
  const { base, options, store } = unpack();
  const steps = await store.steps();
  expect(steps.map(({ files }) => summary(files).join())).toEqual(FILES);
  expect(steps.map(({ turn }) => turn?.number)).toEqual([1, 2, 1, 3, 4, 2]);
  expect(steps[0]?.git).toMatchObject([{ name: "refs/heads/main", added: [{ subject: "second" }] }, { kind: "index" }]);
  expect(steps[2]?.git).toMatchObject([
    { name: "refs/heads/topic" },
    { kind: "stash", dropped: [{ subject: "On main: work" }] },
  ]);
  expect(listStores(options)).toHaveLength(1);
  // An old note's "asw undo 3" could have meant a step of any of them.
  await expect(store.undo({ step: "3", info: null })).rejects.toThrow("There is no step");

  git(`${base}/main`, "status");
  expect((await store.undo({ since: steps[0]?.id, info: null })).conflictDetails).toEqual([]);
  expect(git(`${base}/main`, "branch", "--format=%(refname:short) %(subject)")).toBe(
    "linked start\nmain start\ntopic only here\n",
  );
  expect(git(`${base}/main`, "stash", "list")).toContain("work");
  expect(git(`${base}/main`, "status", "--short") + git(`${base}/linked`, "status", "--short")).toBe("?? large\n");
  expect(fs.readFileSync(`${base}/main/large`, "utf8")).toBe("x".repeat(1_100_000));
});

test("a person's commit on top of a migrated step survives force", async () => {
  const { base, store } = unpack();
  git(`${base}/main`, "commit", "--allow-empty", "-m", "mine");
  await store.undo({ step: (await store.steps())[0]?.id, force: true, info: null });
  expect(git(`${base}/main`, "log", "--format=%s")).toBe("mine\nsecond\nstart\n");
});

test("kill -9 during the migration loses nothing, and doubles nothing", () =>
  atEveryWrite(
    async (prelude) => {
      const { options, store } = unpack();
      const { signal } = await inChild(options, `${prelude} await store.check();`);
      expect((await store.steps()).map(({ files }) => summary(files).join())).toEqual(FILES);
      expect(await store.check()).toMatchObject({ damagedFiles: [], damagedRecords: [] });
      return signal;
    },
    { stride: 13, more: ["rmSync"] },
  ));

test("a store that is alone keeps its ids, and one damaged record does not stop it", async () => {
  const p = project({ "a.txt": "two\n" });
  fs.chmodSync(p.at("a.txt"), 0o644);
  fs.cpSync(`${FIXTURES}/v1`, p.folder, { recursive: true });
  fs.writeFileSync(`${p.folder}/steps/3-4.json`, "null");
  const steps = await p.store().steps({ onDamaged() {} });
  expect(steps.map(({ id, undone }) => `${id} ${undone}`)).toEqual(["1 false", "5 true", "7 false", "9 false"]);
  expect((await p.store().check()).damagedRecords).toHaveLength(1);
  expect((await p.undo({ step: "1" })).step?.id).toBe("10");
  expect(p.read("a.txt")).toBe("one\n");
});
