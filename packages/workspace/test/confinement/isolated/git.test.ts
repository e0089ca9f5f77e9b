import fs from "node:fs";
import { describe, expect, test } from "vitest";
import { onLinux, SECRET, setUp } from "../support.js";

/** With this on the line, git's data is writable for the whole of it. */
const WITH_GIT = "; git status -s >/dev/null";

describe.runIf(onLinux)("git works", () => {
  test("status, add and commit, as the user and with the user's ignore list", async () => {
    const { ws, git, home, hidden } = await setUp();
    fs.mkdirSync(`${home}/.config/git`, { recursive: true });
    fs.writeFileSync(`${home}/.config/git/ignore`, "*.swp");
    const result = await ws.exec("touch b.txt b.swp && git status -s && git add . && git commit -qm Next");
    expect(result).toMatchObject({ stdout: "?? b.txt\n", stderr: "", exitCode: 0 });
    expect(git("show", "--format=%an", "--name-only")).toBe("Test Q Üser\n\nb.txt\n");
    expect((await hidden(`git config -l | grep -ci extraheader`)).stdout).toBe("0\n");
  });

  test.each(["2", "4"])("masked files are never staged, with index version %s", async (version) => {
    const { ws, git, root, read } = await setUp({ ".npmrc": "committed", "k/a.key": SECRET, "k/b.key": SECRET });
    git("update-index", "--index-version", version);
    git("update-index", "--skip-worktree", "k/b.key");
    const flags = git("ls-files", "-v");
    for (const name of [".npmrc", "a.txt", ".env.local", "k/[new] *.pem"])
      fs.writeFileSync(`${root}/${name}`, "changed");

    const result = await ws.exec(
      "git status -s && git stash -q && git stash pop -q && git add -A && git commit -qam Next",
    );
    expect(result).toMatchObject({ stderr: "", exitCode: 0 });
    expect(git("show", "--format=", "--name-only")).toBe("a.txt\n");
    expect([git("ls-files", "-v"), read(".npmrc"), read(".git/asw-masked")]).toEqual([flags, "changed", null]);
  });

  test("not even by force", async () => {
    const { hidden, git } = await setUp({ ".npmrc": "committed" });
    await hidden("git update-index --no-skip-worktree .npmrc; git add -f .env || git add .npmrc", WITH_GIT);
    expect(git("diff", "--cached", "--name-only")).toBe("");
  });

  test("a line of git alone may set harmless keys, beside those that the user has", async () => {
    const { ws, git } = await setUp();
    git("config", "alias.st", "status");
    const line = "git config user.name Ötzi && git commit --allow-empty -qm Next && git checkout -q --track -b b main";
    expect(await ws.exec(line)).toMatchObject({ stderr: "", exitCode: 0 });
    expect(git("log", "-1", "--format=%an") + git("config", "branch.b.merge")).toBe("Ötzi\nrefs/heads/main\n");
  });

  test("but what a hook of the project sets meanwhile is taken back", async () => {
    const { ws, root, read } = await setUp();
    fs.writeFileSync(`${root}/.git/hooks/post-checkout`, "#!/bin/sh\ngit config core.pager x", { mode: 0o755 });
    const config = read(".git/config");
    expect((await ws.exec("git checkout -qb b")).stderr).toMatch(/config" is protected.*put back/);
    expect(read(".git/config")).toBe(config);
  });

  test("new repositories and worktrees stay", async () => {
    const { hidden, git } = await setUp();
    const code = "git init -q new; git -C new config user.name N; git clone -q . copy; git worktree add -q tree";
    expect(await hidden(code, WITH_GIT)).toMatchObject({ stderr: "" });
    expect(git("-C", "new", "config", "user.name") + git("-C", "copy", "remote")).toBe("N\norigin\n");
    expect(git("-C", "tree", "branch", "--show-current")).toBe("tree\n");
  });
});

describe.runIf(onLinux)("nothing that runs later can be planted", () => {
  test.each([".git", "vendor/lib/.git"])("in %s, even beside a git command", async (folder) => {
    const { hidden, git, read } = await setUp();
    git("init", "vendor/lib");
    const config = read(`${folder}/config`);
    const attempts = [
      "echo x > $G/hooks/pre-commit",
      "mv $G/hooks $G/old",
      "echo x >> $G/config",
      "echo x > $G/new && mv $G/new $G/config",
      "git --git-dir $G config core.fsmonitor x",
      "mv $G moved",
      "mv ${G%%/*} moved",
    ];
    const tries = attempts.map((attempt) => `if (${attempt}) 2>/dev/null; then echo '${attempt}'; fi`);
    const { stdout } = await hidden(`G=${folder}\n${tries.join("\n")}\ntouch $G/data; echo tried`, WITH_GIT);
    expect([stdout, read(`${folder}/config`)]).toEqual(["tried\n", config]);
  });

  test.each([
    ["asw.config.json", "echo x > asw.config.json"],
    [".mcp.json", "echo x > file; ln -s file .mcp.json"],
    [".claude/settings.json", "mkdir .claude; echo x > .claude/settings.json"],
    [".claude/settings.json", "mkdir .claude; echo x > .claude/settings.json; chmod 100 .claude"],
    [".claude/settings.json", "mkdir x; echo x > x/settings.json; ln -s x .claude"],
    ["sub/.cursor/hooks/a", "mkdir -p x/hooks sub; echo x > x/hooks/a; mv x sub/.cursor"],
    [".git/commondir", "cp -r .git x; echo ../x > .git/commondir"],
    [".git/config.worktree", "git config -f .git/config.worktree core.fsmonitor x"],
    ["new/.git/hooks/pre-commit", "git init -q new; echo x > new/.git/hooks/pre-commit"],
    ["new/.git/config", "git init -q new; git -C new config core.fsmonitor x"],
    ["new/.git/config", "git init -q new; printf '[core] pager = x\\n' >> new/.git/config"],
    ["sub/.git", "git init -q node_modules/x; mkdir sub; echo gitdir: ../node_modules/x/.git > sub/.git"],
    [".github/hooks/a", "mkdir -p x/hooks; echo x > x/hooks/a; ln -s x .github"],
    ["bare/config", "git init -q --bare bare; git -C bare config include.path ../x"],
    [
      "asw.config.json",
      "(while :; do echo x > asw.config.json; done) >/dev/null 2>&1 & until [ -e asw.config.json ]; do :; done",
    ],
  ])("%s, which was missing: %s", async (path, code) => {
    const { hidden, read, events } = await setUp();
    const { stderr } = await hidden(code, WITH_GIT);
    expect(read(path)).toBeNull();
    const kept = /is protected, so it was moved to (\S+)\.\n/.exec(stderr)?.[1];
    expect(fs.lstatSync(String(kept))).toBeDefined();
    expect(events()).toContainEqual(expect.objectContaining({ type: "warning", rule: "confine.undone" }));
  });

  test("a protected link is put back, and its target is read-only", async () => {
    const { hidden, root, read } = await setUp({ "real.json": "{}", ".mcp.json": { link: "real.json" } });
    await hidden("echo x > real.json || rm .mcp.json; echo x > .mcp.json");
    expect([fs.readlinkSync(`${root}/.mcp.json`), read(".mcp.json")]).toEqual(["real.json", "{}"]);
  });

  test("what only looks alike is left alone", async () => {
    const { hidden, read } = await setUp({
      "node_modules/old/.claude/settings.json": "{}",
      ".github/workflows/ci.yml": "",
    });
    const made = [
      ".vscode/extensions.json",
      "node_modules/new/.mcp.json",
      "src/hooks/config",
      ".env.local",
      ".github/workflows/ci.yml",
    ];
    const code = `rm -r node_modules; for f in ${made.join(" ")}; do mkdir -p $(dirname $f); echo x > $f; done`;
    expect(await hidden(code)).toMatchObject({ stderr: "", exitCode: 0 });
    expect(made.map(read)).toEqual(made.map(() => "x\n"));
  });
});
