import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { makeTree } from "#testing";
import { SnapshotStore } from "../../src/index.js";
import { git, picture, project, summary } from "../support/project.js";
import { countingEnv, reftableEnv, repository } from "../support/repository.js";

const STASHES = 'for n in 1 2 3; do echo $n >a; git stash -qm "number $n"; done';
const DIRTY = "echo staged >a; git add a; echo more >a; : >planned; git add -N planned";
const DIVERGED = "git switch -q topic; echo x >a; git commit -qam x; git switch -q main; echo y >a; git commit -qam y";

/** What comes first, and the step. */
const LINES: [name: string, setup: string, line: string][] = [
  ["a dropped branch", "git pack-refs --all", "git branch -D topic"],
  ["a commit on a new branch", "echo 2 >a", "git switch -qc new; git commit -qam second; git tag -am t v1"],
  ["a dropped stash entry", STASHES, "git stash drop stash@{1}"],
  ["a hard reset", `${DIRTY}; git update-index --assume-unchanged deep/er/b`, "git reset --hard topic"],
];
const MORE_LINES: typeof LINES = [
  ["a cleared stash and a new entry", STASHES, "git stash clear; echo 4 >a; git stash"],
  ["a detached HEAD", "", "git switch -q --detach topic; git commit -q --allow-empty -m loose"],
  ["a merge with a conflict", DIVERGED, "git merge topic || true"],
  ["an aborted merge", `${DIVERGED}; git merge topic || true`, "git merge --abort"],
  ["a branch in the place of a folder of branches", "git branch -m topic x/y", "git branch -m x/y x"],
  ["a split index", `git update-index --split-index; ${DIRTY}`, "git rm -qrf deep; git add a"],
  ["a wiped repository", DIRTY, "rm -rf .git"],
  ["a repository that was made afresh", DIRTY, "rm -rf .git; git init -q; git add a; git commit -qm new"],
  ["a broken repository", "", "rm -r .git/HEAD .git/refs"],
  ["lost objects", "", "rm -rf .git/objects/??"],
  ["pruned commits", "", "git branch -D topic; git reflog expire --expire=now --all; git gc -q --prune=now"],
  ["a worktree in the project", "", "git worktree add -q inner -b inner; git -C inner commit -q --allow-empty -m in"],
];

async function roundTrip(p: ReturnType<typeof repository>, setup: string, line: string) {
  p.sh(setup);
  const before = p.state();
  await p.step(() => p.sh(line));
  p.sh("touch a; git status || true");
  expect((await p.undo()).conflictDetails).toEqual([]);
  expect(p.state()).toEqual(before);
}

test.each([...LINES, ...MORE_LINES])("%s is undone, also after git status", (_name, setup, line) =>
  roundTrip(repository(), setup, line),
);

test("so is a reset in a repository with SHA-256 ids and an index of version 4", () =>
  roundTrip(
    repository("--object-format=sha256"),
    `git update-index --index-version 4; ${DIRTY}`,
    "git reset --hard topic",
  ));

test("a removed submodule comes back", () =>
  roundTrip(
    repository(),
    `git submodule -q add ${repository().root} sub; git commit -qm sub; echo own >sub/a`,
    "git rm -qf sub",
  ));

const env = reftableEnv();
describe.runIf(env)("with reftable", () => {
  test.each([...LINES, ["a cherry-pick with a conflict", DIVERGED, "git cherry-pick topic || true"]])(
    "%s is undone",
    (_name, setup, line) => roundTrip(repository("--ref-format=reftable", { env }), setup, line),
  );

  test("a dropped branch comes back, and a person's later commit stays", async () => {
    const p = repository("--ref-format=reftable", { env });
    await p.step(() => p.sh("git branch -D topic"), [".git"]);
    p.sh("git commit -q --allow-empty -m mine");
    await p.undo({ force: true });
    expect(p.sh("git log --format=%s main; git log -1 --format=%s topic")).toBe("mine\nstart\nonly here\n");
  });
});

test("a step says what it did in git's terms", async () => {
  const p = repository();
  const step = await p.step(() => p.sh("echo 2 >a; git switch -qc new; git commit -qam second; git branch -D topic"));
  expect(summary(step.files)).toEqual(["modified a"]);
  expect(step.git).toMatchObject([
    { repository: ".git", kind: "head", before: "refs/heads/main", after: "refs/heads/new" },
    { kind: "ref", name: "refs/heads/topic", added: [], dropped: [{ subject: "only here" }] },
    { kind: "ref", name: "refs/heads/new", added: [{ subject: "second" }], dropped: [] },
    { kind: "index", paths: ["a"] },
    { kind: "data", names: ["config"] },
  ]);
});

test("a dropped branch comes back with its log after git has pruned its commits and packed other refs", async () => {
  const p = repository();
  p.git("gc", "-q");
  const commit = p.git("rev-parse", "topic").trim();
  await p.step(() => p.git("branch", "-D", "topic"), [".git"]);
  p.sh("git branch later; git gc -q --prune=now");
  expect(() => p.git("cat-file", "-e", commit)).toThrow();

  expect((await p.undo()).conflicts).toEqual([]);
  expect(p.git("branch", "--format=%(refname:short)")).toBe("later\nmain\ntopic\n");
  expect(p.git("reflog", "topic")).toContain("branch: Created");
  expect(p.git("fsck", "--no-dangling")).toBe("");
});

describe("a person's work in the repository", () => {
  test("on top of the step's commit survives even force", async () => {
    const p = repository();
    await p.step(() => p.sh("git switch -qc new; echo 2 >a; git commit -qam agent; git branch -D topic"));
    p.sh("echo mine >b; git add b; git commit -qm mine");
    const conflict = { path: ".git", git: "refs/heads/new", why: "moved-on", forceable: false };
    expect(await p.undo()).toMatchObject({ restored: [], conflictDetails: [conflict] });
    expect((await p.undo({ force: true })).conflictDetails).toEqual([conflict]);
    expect(p.sh("git log --format=%s; git status --short; git branch")).toBe(
      "mine\nagent\nstart\n M a\n  main\n* new\n  topic\n",
    );
    expect((await p.store().steps())[0]?.undone).toBe(false);
  });

  test("keeps a new branch that they have switched to", async () => {
    const p = repository();
    await p.step(() => p.sh("git branch new"), [".git"]);
    p.sh("git switch -q new");
    expect(await p.undo({ force: true })).toMatchObject({ restored: [], conflicts: [".git"] });
  });

  test("in the index and the stash stays, unless it is to the same path", async () => {
    const p = repository();
    p.sh(`${STASHES}; echo new >a`);
    await p.step(() => p.sh("git add a; git stash drop stash@{2}"), [".git"]);
    p.sh(": >.git/index.lock");
    expect((await p.undo()).conflictDetails).toMatchObject([{ git: "index", why: "busy" }]);
    p.sh("rm .git/index.lock; git rm -q --cached a deep/er/b");
    expect((await p.undo()).conflictDetails).toMatchObject([{ git: "index", why: "changed", forceable: true }]);
    p.sh("git add a; git stash store -m mine $(git stash create)");
    await p.undo();
    expect(p.sh("git status --short -uno; git stash list --format=%gs | sed 's/.*: //'")).toBe(
      " M a\nD  deep/er/b\nmine\nnumber 3\nnumber 2\nnumber 1\n",
    );
  });

  test("keeps a new repository, which otherwise goes as a whole", async () => {
    const p = project({ a: "1" });
    const init = await p.step(() => p.git("init", "-qb", "main"));
    expect(init.git).toEqual([{ repository: ".git", kind: "repository", change: "created" }]);
    await p.step(() => p.sh("git add a; git commit -qm agent"));
    const { step } = await p.undo({ since: init.id });
    expect(fs.readdirSync(p.root)).toEqual(["a"]);
    await p.undo({ step: step?.id });
    p.sh("git commit -q --allow-empty -m mine");
    expect((await p.undo({ since: init.id, force: true })).conflicts).toEqual([".git"]);
    expect(p.git("log", "--format=%s")).toBe("mine\nagent\n");
  });

  test("in another worktree is not the step's", async () => {
    const [p, other] = [repository(), path.join(makeTree(), "other")];
    p.git("worktree", "add", "-q", other, "topic");
    expect(await p.step(() => p.sh(`cd ${other}; echo 2 >a; git commit -qam elsewhere`))).toBeUndefined();
  });
});

test("an undone commit stays in a reflog, also if its branch goes, and can be redone", async () => {
  const p = repository();
  await p.step(() =>
    p.sh("git branch made $(git commit-tree -m unseen -p HEAD HEAD^{tree}); echo 2 >a; git commit -qam second"),
  );
  const after = p.state();
  const { step } = await p.undo();
  expect(p.sh("git status -sb; git log --format=%s --reflog | sort")).toBe(
    "## main\nonly here\nsecond\nstart\nunseen\n",
  );
  await p.undo({ step: step?.id });
  expect(p.state()).toEqual(after);
});

test("so does a commit on the detached HEAD of a worktree that goes", async () => {
  const p = repository();
  await p.step(() => p.sh("git worktree add -q --detach inner; git -C inner commit -q --allow-empty -m loose"));
  await p.undo();
  expect(p.sh("git status -sb; git log --format=%s --reflog | grep loose")).toBe("## main\nloose\n");
});

test("a commit and then the loss of the repository are undone together", async () => {
  const p = repository();
  const before = p.state();
  const { id } = await p.step(() => p.sh("echo 2 >a; git commit -qam second"));
  await p.step(() => p.remove(".git"));
  expect((await p.undo({ since: id })).conflicts).toEqual([]);
  expect(p.state()).toEqual(before);
});

test("a nested repository that was wiped comes back byte for byte", async () => {
  const p = project();
  fs.renameSync(repository().root, p.at("vendor"));
  const before = picture(p.root);
  await p.step(() => p.remove("vendor"));
  await p.undo();
  expect(picture(p.root)).toEqual(before);
});

test("a step in a linked worktree is undone in the main repository", async () => {
  const [main, root] = [repository(), path.join(makeTree(), "linked")];
  main.git("worktree", "add", "-q", root);
  const store = new SnapshotStore({ root, stateDir: makeTree() });
  await store.save({ key: "k", paths: ["."], info: null });
  main.sh(`cd ${root}; git branch -D topic; git rm -q a; git commit -qm gone`);
  await store.finish("k");
  await store.undo({ info: null });
  expect(git(root, "log", "--format=%s", "HEAD", "topic") + git(root, "status", "--short")).toMatch(
    /^(only here\nstart|start\nonly here)\n$/,
  );
});

test("git is not run while its files stay as they are", async () => {
  const [p, { env, runs }] = [repository(), countingEnv()];
  const step = async (act: () => unknown) => {
    await p.store({ env }).save({ key: "k", paths: ["."], info: null });
    act();
    await p.store({ env }).finish("k");
    return runs();
  };
  const first = await step(() => p.write("a", "2"));
  expect([first, await step(() => p.write("a", "3"))]).toEqual([2, 2]);
});

test("no hook, filter or monitor of the repository is run", async () => {
  const [p, marks] = [repository(), makeTree()];
  const { finish } = await p.save();
  p.sh("echo 2 >a; git commit -qam second; git branch -D topic; git stash list");
  await finish();
  const script = `#!/bin/sh\n: >${marks}/ran; cat\n`;
  for (const name of ["reference-transaction", "post-index-change", "other"]) p.write(`.git/hooks/${name}`, script);
  p.write(".git/info/attributes", "* filter=x");
  p.sh(
    `chmod +x .git/hooks/*; git config core.fsmonitor $PWD/.git/hooks/other; git config filter.x.clean $PWD/.git/hooks/other`,
  );
  expect((await p.undo({ force: true })).restored).toEqual([".git", "a"]);
  expect(fs.readdirSync(marks)).toEqual([]);
});

test("without git, its files are restored, but never over later work", async () => {
  const p = repository();
  const store = p.store({ env: { PATH: "" } });
  await store.save({ key: "k", paths: ["."], info: null });
  p.sh("git commit -q --allow-empty -m agent");
  await store.finish("k");
  p.sh("git commit -q --allow-empty -m mine");
  expect((await store.undo({ info: null, force: true })).conflicts).toEqual([".git"]);
  p.sh("git reset -q --soft HEAD~");
  await store.undo({ info: null });
  expect(p.git("log", "--format=%s")).toBe("start\n");
});
