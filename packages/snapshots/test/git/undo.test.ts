import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { makeTree } from "#testing";
import { gitFolderOf, SnapshotStore } from "../../src/index.js";
import { git, picture, project, summary } from "../support.js";

/** A repository with a branch "topic" whose commit is on no other. */
function repository(...initFlags: string[]) {
  const p = project({ a: "1", "deep/er/b": "1", "deep/er/c": "1" });
  p.git("init", "-qb", "main", ...initFlags);
  p.git("add", ".");
  p.git("commit", "-qm", "start");
  p.git("branch", "topic", p.git("commit-tree", "-m", "only here", "-p", "HEAD", "HEAD^{tree}").trim());
  p.git("config", "branch.topic.remote", "origin");
  return p;
}

test.each(["loose", "packed"])("a dropped %s branch comes back with its log and settings", async (kind) => {
  const p = repository();
  if (kind === "packed") p.git("pack-refs", "--all");
  const before = picture(p.root);
  await p.step(() => p.git("branch", "-D", "topic"), [".git"]);
  await p.undo();
  expect(picture(p.root)).toEqual(before);
});

test("a dropped branch comes back whole after git has pruned its commits and packed other refs", async () => {
  const p = repository();
  p.git("gc", "-q");
  const commit = p.git("rev-parse", "topic").trim();
  await p.step(() => p.git("branch", "-D", "topic"), [".git"]);
  p.git("branch", "later");
  p.git("gc", "-q", "--prune=now");
  expect(() => p.git("cat-file", "-e", commit)).toThrow();

  expect((await p.undo()).conflicts).toEqual([]);
  expect(p.git("branch", "--format=%(refname:short)")).toBe("later\nmain\ntopic\n");
  expect(p.git("log", "-1", "--format=%H %s", "topic")).toBe(`${commit} only here\n`);
  expect(p.git("fsck", "--no-dangling")).toBe("");
});

test("a dropped stash entry comes back in its place", async () => {
  const p = repository();
  for (const text of ["one", "two", "three"]) {
    p.write("a", text);
    p.git("stash", "-qm", text);
  }
  const before = picture(p.root);
  await p.step(() => p.git("stash", "drop", "stash@{1}"), [".git"]);
  await p.undo();
  expect(picture(p.root)).toEqual(before);
});

test.each([
  ["2", "sha1"],
  ["4", "sha1"],
  ["2", "sha256"],
])(
  "a hard reset is undone with HEAD and the index (version %s, %s), even after git status",
  async (version, format) => {
    const p = repository(`--object-format=${format}`);
    p.git("update-index", "--index-version", version);
    p.write("a", "staged");
    p.write("planned", "");
    p.git("add", "a");
    p.git("add", "-N", "planned");
    p.write("a", "not staged");
    const before = picture(p.root);
    await p.step(() => p.git("reset", "--hard", "topic"));

    const index = fs.readFileSync(p.at(".git/index"));
    fs.utimesSync(p.at("deep/er/b"), 1000, 1000);
    p.git("status");
    expect(fs.readFileSync(p.at(".git/index"))).not.toEqual(index);
    expect((await p.undo()).conflicts).toEqual([]);
    expect(picture(p.root)).toEqual(before);
  },
);

test("what a person has staged since is a conflict, and so is a running git", async () => {
  const p = repository();
  p.write("a", "2");
  await p.step(() => p.git("add", "a"), [".git"]);
  p.write(".git/index.lock", "");
  expect((await p.undo()).conflicts).toEqual([".git/index"]);
  p.remove(".git/index.lock");
  p.git("rm", "-q", "--cached", "deep/er/b");
  expect((await p.undo()).conflicts).toEqual([".git/index"]);
});

test("an undone commit leaves its objects, so it can be redone", async () => {
  const p = repository();
  p.write("a", "2");
  const step = await p.step(() => p.git("commit", "-qam", "second"), [".git"]);
  expect(summary(step.files).filter((line) => line.includes("objects"))).toEqual([]);
  const undo = await p.undo();
  expect(p.git("status", "--short") + p.git("log", "--format=%s")).toBe(" M a\nstart\n");
  await p.undo({ step: undo.step?.id });
  expect(p.git("log", "--format=%s")).toBe("second\nstart\n");
});

test("a nested repository that was wiped comes back byte for byte", async () => {
  const p = project();
  fs.renameSync(repository().root, p.at("vendor"));
  const before = picture(p.root);
  await p.step(() => p.remove("vendor"));
  await p.undo();
  expect(picture(p.root)).toEqual(before);
});

test("a new repository goes as a whole, but not once a person has committed to it", async () => {
  const p = project({ a: "1" });
  const init = await p.step(() => p.git("init", "-qb", "main"));
  await p.step(() => p.git("add", "a"));
  const { step } = await p.undo({ since: init.id });
  expect(fs.readdirSync(p.root)).toEqual(["a"]);
  await p.undo({ step: step?.id });
  p.git("commit", "-qm", "a person's");
  expect((await p.undo({ since: init.id })).conflicts).toContain(".git");
});

test("a linked worktree's branch is restored in the main repository", async () => {
  const main = repository();
  const root = path.join(makeTree(), "linked");
  main.git("worktree", "add", "-q", root);
  expect(gitFolderOf(path.join(root, "deep"))).toBe(main.at(".git"));
  const store = new SnapshotStore({ root });
  await store.save({ key: "k", paths: [main.at(".git")], info: null });
  git(root, "branch", "-D", "topic");
  await store.finish("k");
  await store.undo({ info: null });
  expect(git(root, "log", "-1", "--format=%s", "topic")).toBe("only here\n");
});
