import fs from "node:fs";
import { describe, expect, onTestFinished, test } from "vitest";
import { AgentSafeWorkspace } from "../../../src/index.js";
import { onLinux, setUp } from "../support.js";

const TRACKED = { ".mcp.json": "{}", ".npmrc": "_authToken=decoy\n" };

/** Branch b changes `file` and adds b.txt. Branch plain only adds plain.txt, and main has moved on. */
async function withBranches(file: string) {
  const setup = await setUp(TRACKED, { onAsk: async () => true });
  const { git, root } = setup;
  for (const [branch, files] of [
    ["b", [file, "b.txt"]],
    ["plain", ["plain.txt"]],
    ["main", ["main.txt"]],
  ] as const) {
    git("checkout", "-q", "-B", branch, "main");
    for (const name of files) fs.writeFileSync(`${root}/${name}`, branch);
    git("add", "-f", ...files);
    git("commit", "-qm", branch);
  }
  const state = () => [
    git("rev-parse", "HEAD"),
    git("branch", "-v"),
    git("status", "--porcelain", "--ignored"),
    git("ls-files", "-v"),
  ];
  return { ...setup, state };
}

describe.runIf(onLinux)("a git command that would stop halfway is refused, naming the file", () => {
  const CHANGING = [
    "git switch b",
    "git checkout -qb c b",
    "git checkout b -- .",
    "git -C . restore --source=b .",
    "git merge --no-edit -m Merge b",
    "git pull --no-rebase . b",
    "git rebase b",
    "git reset --hard b",
    "git cherry-pick main..b",
  ];

  test.each([
    [".mcp.json", [...CHANGING, "git worktree add wt b"]],
    [".npmrc", CHANGING.slice(0, 1)],
    ["asw.config.json", ["git switch b", "git merge b"]],
  ])("%s", async (file, commands) => {
    const { ws, state } = await withBranches(file);
    const before = state();
    for (const command of commands) {
      const decision = await ws.exec(command).catch((error) => error.decision);
      expect([command, decision]).toMatchObject([
        command,
        { rule: "confine.git", reason: expect.stringContaining(file) },
      ]);
    }
    expect(state()).toEqual(before);
  });

  test("within a longer line, that one command fails", async () => {
    const { ws, git } = await withBranches(".mcp.json");
    git("update-ref", "refs/remotes/origin/far", "b");
    const result = await ws.exec("git switch -q plain && git switch far && git commit -am Lost");
    expect(result).toMatchObject({
      exitCode: 1,
      notes: expect.arrayContaining([expect.stringMatching(/git switch was not run.*\.mcp\.json/)]),
    });
    expect(git("status", "-sb")).toBe("## plain\n");
  });

  test("whatever its words hold, and without taking its input", async () => {
    const { ws, git, read } = await withBranches(".mcp.json");
    const odd = "it's\n$(touch made) é";
    await expect(ws.exec(["git", "checkout", "b", "--", ".", odd])).rejects.toThrow(/was not run.*\.mcp\.json/);
    await ws.exec("git apply", { input: git("diff", "main...plain") });
    expect([read("made"), read("plain.txt")]).toEqual([null, "plain"]);
  });

  test("also for the user's own changes to such a file", async () => {
    const { ws, root, state } = await withBranches(".mcp.json");
    for (const name of [".mcp.json", "a.txt", "junk.txt"]) fs.writeFileSync(`${root}/${name}`, "changed");
    const before = state();
    for (const command of ["stash", "checkout .", "reset --hard", "clean -fdxq"]) {
      await expect(ws.exec(`git ${command}`), command).rejects.toThrow(/was not run.*(\.mcp\.json|\.env)/);
    }
    expect(state()).toEqual(before);
    expect((await ws.exec("git stash -q -- a.txt && git clean -fq")).exitCode).toBe(0);
  });
});

describe.runIf(onLinux)("other git commands do all that they would unconfined", () => {
  test("on branches that leave the protected and secret files alone", async () => {
    const { ws, git } = await withBranches(".mcp.json");
    const line =
      "git switch -q plain && git rebase -q main && git switch -q - && git pull -q . plain && git revert -n HEAD";
    expect(await ws.exec(line)).toEqual(expect.not.objectContaining({ notes: expect.anything() }));
    expect(git("status", "-sb")).toBe("## main\nD  plain.txt\n");
  });

  test("a merge into a branch that has changed such a file itself", async () => {
    const { ws, git } = await withBranches(".mcp.json");
    git("switch", "b");
    expect(await ws.exec("git merge -q --no-edit plain")).toMatchObject({ exitCode: 0, stderr: "" });
  });

  test("a worktree is added with its protected files, used and removed", async () => {
    const { ws, git, read } = await setUp(TRACKED);
    for (const command of [
      "git worktree add -q wt",
      "git -C wt commit -q --allow-empty -m Next",
      "git worktree move wt moved",
    ]) {
      expect([command, await ws.exec(command)]).toMatchObject([command, { exitCode: 0, stderr: "" }]);
    }
    expect([git("-C", "moved", "status", "-s"), read("moved/.mcp.json")]).toEqual(["", "{}"]);
    expect(await ws.exec("git worktree remove moved")).toMatchObject({ exitCode: 0, stderr: "" });
    expect([read("moved/a.txt"), git("worktree", "list").trim().split("\n").length]).toEqual([null, 1]);
  });

  test("also in a lasting shell", async () => {
    const { ws, read } = await setUp({ ".mcp.json": "{}" });
    const shell = ws.shell();
    await shell.exec("git worktree add -q wt");
    expect(await shell.exec("git worktree remove wt && git branch -qd wt")).toMatchObject({ exitCode: 0, stderr: "" });
    expect(read("wt/a.txt")).toBeNull();
  });

  test("a scratch repository can be removed", async () => {
    const { ws, root } = await setUp();
    await ws.exec("git init -q scratch");
    expect(await ws.exec("rm -rf scratch")).toMatchObject({ exitCode: 0, stderr: "" });
    expect(fs.existsSync(`${root}/scratch`)).toBe(false);
  });

  test("but the right to remove it is no right to plant in it, and its own hooks stay", async () => {
    const { hidden, git, root, read } = await setUp();
    git("init", "scratch");
    git("-C", "scratch", "config", "alias.st", "status");
    await hidden("echo x > scratch/.git/hooks/pre-commit; exit 1", " && rm -rf scratch");
    expect([read("scratch/.git/hooks/pre-commit"), git("-C", `${root}/scratch`, "config", "alias.st")]).toEqual([
      null,
      "status\n",
    ]);
  });

  test("a linked worktree as the root, with the main repository's hooks and files out of reach", async () => {
    const { git, home, root, read } = await setUp({ ...TRACKED, "try.sh": 'touch "$1/hooks/x"; cat "$1/../a.txt"' });
    git("worktree", "add", `${home}/linked`);
    git("worktree", "add", `${home}/other`);
    const ws = await AgentSafeWorkspace.open({
      root: `${home}/linked`,
      policy: { commands: { confine: true } },
      onAsk: async () => true,
    });
    onTestFinished(() => ws.close());
    expect(await ws.exec("touch b.txt && git add . && git commit -qm Next && git status -s")).toMatchObject({
      exitCode: 0,
      stdout: "",
    });
    expect(git("show", "--format=", "--name-only", "linked")).toBe("b.txt\n");
    const { stdout } = await ws.exec("git worktree prune; sh try.sh $(git rev-parse --git-common-dir)");
    expect([stdout, read(".git/hooks/x")]).toEqual(["", null]);
    expect(git("-C", `${root}/../other`, "status", "-sb")).toBe("## other\n");
  });

  test("a .git file that merely names a repository does not open it", async () => {
    const { home, root } = await setUp();
    fs.mkdirSync(`${home}/other`);
    fs.writeFileSync(`${home}/other/.git`, `gitdir: ${root}/.git\n`);
    const ws = await AgentSafeWorkspace.open({ root: `${home}/other`, policy: { commands: { confine: true } } });
    onTestFinished(() => ws.close());
    expect((await ws.exec("git log")).stderr).toContain("not a git repository");
  });
});
