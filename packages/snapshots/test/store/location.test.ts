import fs from "node:fs";
import { expect, test } from "vitest";
import { makeTree } from "#testing";
import { listStores, purgeStore, SnapshotStore, storesOf } from "../../src/index.js";
import { git, summary } from "../support/project.js";

function projects() {
  const [base, stateDir] = [makeTree({ "main/a": "1", "main/sub/b": "1" }), makeTree()];
  for (const args of [
    ["init", "-q"],
    ["add", "."],
    ["commit", "-qm", "start"],
    ["worktree", "add", "-q", "../linked"],
  ])
    git(`${base}/main`, ...args);
  const store = (root: string) => new SnapshotStore({ root: `${base}/${root}`, stateDir });
  const remove = async (root: string, name: string) => {
    await store(root).save({ key: "k", paths: ["."], info: null });
    fs.rmSync(`${base}/${root}/${name}`, { recursive: true });
    await store(root).finish("k");
  };
  const list = async (root: string) => (await store(root).steps()).map(({ id, files }) => `${id} ${summary(files)}`);
  return { base, stateDir, store, remove, list };
}

test("a project has one history, from its worktrees and subfolders and after a rename", async () => {
  const { base, store, remove, list } = projects();
  await remove("main", "a");
  await remove("linked", "a");
  await remove("main/sub", "b");
  expect(await list("linked")).toEqual(["1 deleted ../main/a", "2 deleted a", "3 deleted ../main/sub/b"]);

  fs.renameSync(`${base}/main`, `${base}/renamed`);
  expect(await list("renamed")).toEqual(["1 deleted a", "2 deleted ../linked/a", "3 deleted sub/b"]);
  await store("renamed/sub").undo({ since: "1", info: null });
  expect(["renamed/a", "linked/a", "renamed/sub/b", "main"].map((name) => fs.existsSync(`${base}/${name}`))).toEqual([
    true,
    true,
    true,
    false,
  ]);
});

test("a renamed project is not gone, and a new one in its place has a history of its own", async () => {
  const { base, stateDir, remove, list } = projects();
  await remove("main", "a");
  fs.renameSync(`${base}/main`, `${base}/renamed`);
  expect(listStores({ stateDir })).toMatchObject([{ gone: false }]);
  fs.mkdirSync(`${base}/main`);
  expect([await list("main"), await list("renamed")]).toEqual([[], ["1 deleted a"]]);
});

test("a step that takes a worktree's link to its repository away is found again", async () => {
  const { base, store, remove } = projects();
  await remove("linked", ".git");
  expect((await store("linked").undo({ info: null })).restored).toEqual([".git"]);
  expect(git(`${base}/linked`, "status", "--short")).toBe("");
});

test("stores are listed and purged, also those whose project is gone", async () => {
  const { base, stateDir, remove, list } = projects();
  fs.cpSync(`${base}/main/sub`, `${base}/plain`, { recursive: true });
  await remove("linked", "a");
  await remove("plain", "b");
  fs.rmdirSync(`${base}/plain`);
  expect(listStores({ stateDir })).toMatchObject([
    { project: `${base}/main`, gone: false },
    { project: `${base}/plain`, gone: true },
  ]);
  for (const { folder } of storesOf({ root: `${base}/main/sub`, stateDir })) await purgeStore(folder);
  expect([await list("linked"), listStores({ stateDir }).length]).toEqual([[], 1]);
  await expect(purgeStore(`${base}/main`)).rejects.toThrow("Expected an undo store");
});

test("a repository in the home folder does not join the projects in it", () => {
  const { base, stateDir } = projects();
  const folderOf = (root: string) =>
    new SnapshotStore({ root: `${base}/${root}`, stateDir, home: `${base}/main` }).folder;
  expect(folderOf("main/sub")).not.toBe(folderOf("main"));
});

test("a step is the same from whichever folder it is finished", async () => {
  const { base, stateDir, store } = projects();
  await new SnapshotStore({ root: `${base}/linked`, stateDir, exclude: ["/sub"] }).save({
    key: "k",
    paths: ["."],
    info: 0,
  });
  git(`${base}/linked`, "rm", "-q", "a");
  const expected = { files: [{ path: "../linked/a" }], git: [{ kind: "index", paths: ["a"] }], unsaved: [] };
  expect(await store("main").finish("k")).toMatchObject(expected);
});
