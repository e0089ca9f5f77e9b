import fs from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { makeTree } from "#testing";
import { approving, type Scene, scene } from "../auto/support.js";
import { freePort, HIDDEN, onLinux, SECRET, serve } from "../support.js";

const isolated = (options: Scene = {}) => scene({ ...options, policy: { commands: { confine: true } } });

describe.runIf(onLinux)("with confine true", () => {
  test("a write to the home folder or beside the root fails, with a note, and caches work", async () => {
    const { hidden, succeeding } = await isolated();
    const caches = ["mkdir -p $XDG_CACHE_HOME/tool ~/go/pkg ~/.cargo/registry", "npm cache verify"];
    const lost = ["touch ~/new", "touch ../new", "touch ../../new/file", "mkdir ~/.config"];
    expect(await succeeding([...caches, ...lost])).toEqual(caches);
    expect((await hidden("touch ../new")).notes).toEqual([expect.stringContaining("paths.writeRoots")]);
  });

  test("the person's global hook refuses a commit, and their filter runs", async () => {
    const tree = {
      "dotfiles/check": '#!/bin/sh\ngrep -q Good "$1"',
      "hooks/commit-msg": { link: "../dotfiles/check" },
      "tools/upper": "#!/bin/sh\ntr a-z A-Z",
      ".config/git/attributes": "*.up filter=my.up",
    };
    const prepare = `git config --global core.hooksPath '~/hooks'
      git config --global filter.my.up.clean '~/tools/upper'; git config --global filter.my.up.required true; echo abc > a.up`;
    const { ws, person } = await isolated({ tree, prepare });
    const codes = [
      (await ws.exec("git add a.up && git commit -m Bad")).exitCode,
      (await ws.exec("git commit -m Good")).exitCode,
    ];
    expect([codes, person("git show HEAD:a.up")]).toEqual([[1, 0], "ABC\n"]);
  });

  test("a subfolder as the root commits only its own changes, and sees no secret above it", async () => {
    const { ws, person, succeeding } = await isolated({ root: "app", tree: { "project/app/hidden.cjs": HIDDEN } });
    expect(await ws.exec("touch b && git add -A && git commit -qam B")).toMatchObject({ exitCode: 0, stderr: "" });
    expect(person("git show --format= --name-status")).toBe("A\tapp/b\n");
    expect(await succeeding(["cat ../a.txt", "cat ../.env", "touch ../new"])).toEqual(["cat ../a.txt"]);
  });

  test.each(["mv .git ~/store; ln -s ~/store .git", "git init -q --separate-git-dir ~/store"])(
    "git works after %s",
    async (prepare) => {
      const { ws } = await isolated({ prepare });
      expect(await ws.exec("git commit -q --allow-empty -m B")).toMatchObject({ exitCode: 0, stderr: "" });
    },
  );

  test("npm version runs to its end", async () => {
    const tree = { "project/package.json": '{ "name": "a", "version": "1.0.0" }' };
    const { ws, person } = await isolated({ ...approving, tree });
    expect([(await ws.exec("npm version patch")).exitCode, person("git tag; git status -s")]).toEqual([0, "v1.0.1\n"]);
  });

  test("a host's worktree can be changed, but for its own settings", async () => {
    const prepare = "git worktree add -q .claude/worktrees/b";
    const { ws, succeeding } = await isolated({ tree: { "project/.mcp.json": "{}" }, prepare });
    const work = "touch .claude/worktrees/b/new";
    expect(await succeeding([work, "touch .claude/worktrees/b/.mcp.json", "touch .claude/settings.json"])).toEqual([
      work,
    ]);
    expect((await ws.exec("cd .claude/worktrees/b && git add . && git commit -m B")).exitCode).toBe(0);
  });

  test("tools linked from dotfiles, and a toolchain outside the home folder, are there", async () => {
    const PYENV_ROOT = makeTree({ version: "3.99\n" });
    const tree = {
      "dotfiles/tool.sh": "#!/bin/sh\ncat $PYENV_ROOT/version",
      "dotfiles/notes": SECRET,
      "links/tool": { link: "../dotfiles/tool.sh" },
      "bin/tool": { link: "../links/tool" },
    };
    const { hidden } = await isolated({ tree, env: { PYENV_ROOT } });
    expect((await hidden("tool; cat ~/dotfiles/notes")).stdout).toBe("3.99\n");
    expect(fs.readdirSync(PYENV_ROOT)).toEqual(["version"]);
  });

  test("without a network key the agent reaches its own dev server, and its code nothing else", async () => {
    const [port, machine] = [await freePort(), await serve("127.0.0.1")];
    const server = `require("http").createServer((_, reply) => reply.end("served")).listen(${port}, () => console.log("up"))`;
    const { ws, hidden } = await isolated({ ...approving, tree: { "project/server.cjs": server } });
    const job = await ws.start("node server.cjs");
    await vi.waitUntil(() => job.read().includes("up"), 30_000);
    expect((await ws.exec(`curl -s http://localhost:${port}`)).stdout).toBe("served");
    expect(await hidden(`curl -s localhost:${port}; curl -sS ${machine.url}`)).toMatchObject({
      stdout: "served",
      notes: expect.arrayContaining([expect.stringContaining("without network")]),
    });
    expect((await ws.exec(`curl -s ${machine.url}`)).stdout).toBe("reached");
  });

  test("pytest runs beside a hidden file", async () => {
    const { ws } = await isolated({
      tree: { "project/test_a.py": "def test_a(): assert open('.e' + 'nv').read() == ''" },
    });
    expect((await ws.exec("/usr/bin/python3 -m pytest -q")).stdout).toContain("1 passed");
  });

  test("a hidden .env is told once, and not for a version", async () => {
    const { ws } = await isolated({ tree: { "project/a.cjs": "", "project/b.cjs": "" } });
    const counts = [];
    for (const command of ["python3 --version", "node a.cjs", "node b.cjs"])
      counts.push((await ws.exec(command)).notes?.length ?? 0);
    expect(counts).toEqual([0, 1, 0]);
  });
});
