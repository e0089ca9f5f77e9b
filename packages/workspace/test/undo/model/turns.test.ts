import { expect, test } from "vitest";
import { History } from "../../../src/history.js";
import { buildFolderOf } from "../../../src/undo/model/build-output.js";
import { repository, unconfined } from "../support.js";

test("a turn sums up its steps, and the newest comes first", async () => {
  const { ws, root } = await unconfined({ a: "1\n2\n", "build.sh": "mkdir dist; echo x > dist/main.js" });
  await ws.beginTurn("Edit");
  await ws.writeFile("a", "1\nx\n");
  await ws.writeFile("a", "1\ny\nz\n");
  await ws.exec("touch scratch");
  await ws.exec("rm scratch");
  await ws.beginTurn("Build");
  await ws.exec("sh build.sh");
  await ws.writeFile("dist/by-hand.js", "");
  await ws.undo();

  const { turns } = await History.of(root).turns();
  expect(turns).toMatchObject([
    { number: undefined, steps: [{ request: { kind: "undo" } }] },
    { number: 2, prompt: "Build", undone: "partly" },
    { number: 1, prompt: "Edit", files: [{ path: "a", change: "modified", lines: { added: 2, removed: 1 } }] },
  ]);
  expect(turns[1].files.map(({ buildFolder }) => buildFolder)).toEqual([undefined, "dist"]);
});

test.each([
  ["git add a.js", ['changed what is staged of "a.js"']],
  ["git commit -qam 'Fix it'", ['made commit ID "Fix it" on branch main']],
  [
    "git commit -q --amend -m new",
    ['dropped commit ID "start" from branch main', 'made commit ID "new" on branch main'],
  ],
  ["git switch -qc other", ["created branch other", "switched to branch other"]],
  ["git branch -D topic", ["deleted branch topic"]],
  ["git tag v1", ["created tag v1"]],
  ["git stash -qm later", ['stashed "On main: later"']],
  ["git config core.abbrev 9", ["changed git's settings"]],
])("%s is told in words", async (line, words) => {
  const { ws } = await repository({}, { onAsk: () => true });
  await ws.exec(line);
  const [{ git = [], files }] = await ws.changes();
  expect(git.map((each) => each.replace(/\b[\da-f]{7}\b/, "ID")).sort()).toEqual(words);
  expect(files.filter(({ path }) => path.includes(".git"))).toEqual([]);
});

test("a commit that was only merged is not said to be made", async () => {
  const { ws, git } = await repository();
  git("switch", "-q", "topic");
  await ws.exec("git commit -qam old && git switch -q main", { env: { GIT_COMMITTER_DATE: "2001-02-03T04:05:06Z" } });
  await ws.exec("git merge -q topic");
  expect((await ws.changes()).at(-1)?.git).toEqual([
    expect.stringMatching(/^moved branch main to commit \w{7} "old"$/),
  ]);
});

test("a move is known as one, and a turn's diff outlasts its undo", async () => {
  const { ws, root } = await unconfined({ a: "1\n" });
  await ws.move("a", "b");
  await ws.undo();
  const { turns } = await History.of(root).turns({ turn: 1 });
  expect(turns[0].files).toMatchObject([{ path: "a" }, { path: "b", movedFrom: "a" }]);
  expect(await ws.diff({ turn: 1 })).toContain("+++ b/b");
});

test.each([
  ["dist/a.js", "dist"],
  ["packages/x/build/a/b.o", "packages/x/build"],
  ["src/pkg/__pycache__/a.pyc", "src/pkg/__pycache__"],
  ["src/build/plan.ts", undefined],
  ["build", undefined],
])("%s lies in the build folder %s", (path, folder) => expect(buildFolderOf(path)).toBe(folder));
