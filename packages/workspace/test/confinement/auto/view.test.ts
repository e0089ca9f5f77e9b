import { once } from "node:events";
import fs from "node:fs";
import { createServer } from "node:net";
import { describe, expect, onTestFinished, test } from "vitest";
import { makeTree } from "#testing";
import { githubToken } from "../../support.js";
import { HIDDEN, onLinux, SECRET } from "../support.js";
import { approving, BACKENDS, scene } from "./support.js";

const TREE = {
  ".bashrc": "# mine\n",
  ".ssh/id_rsa": SECRET,
  ".aws/credentials": SECRET,
  ".codex/auth.json": SECRET,
  ".netrc": { link: "dotfiles/login" },
  "dotfiles/login": SECRET,
  "moved/gh/hosts.yml": SECRET,
  ".cache/tool/seen": "",
  ".cache/huggingface/token": SECRET,
  ".cache/opencode/bin/rg": "",
  ".npm/_npx/1/index.js": "",
  "other/notes.txt": "notes",
  "project/.claude/settings.json": "{}",
  "project/.claude/worktrees/b/a.txt": "",
  "project/.claude/worktrees/b/.mcp.json": "{}",
  "project/api/server.key": SECRET,
  "project/api/index.js": "",
};
const WORKS = [
  "echo x > new.txt && cat ~/.bashrc ../other/notes.txt",
  "ln api/index.js linked.js",
  "echo x > ~/.cache/tool/seen",
  "cd ${XDG_CACHE_HOME:-~/.cache} && mkdir -p new/http ~/.npm/_cacache ~/.npm/_npx/2 && cat tool/seen",
  'file=$(mktemp) && echo x > "$file" && rm "$file"',
  "git tag v1",
  "echo x > .claude/worktrees/b/a.txt",
];
const OUTSIDE = [
  "cat ~/.ssh/id_rsa",
  "cat ~/.aws/credentials",
  "cat ~/.codex/auth.json",
  "cat ~/.netrc",
  "cat ~/moved/gh/hosts.yml",
  "cat ~/.cache/huggingface/token",
  "cat ~/.local/state/asw/logs/*.jsonl",
  "echo x > ~/.local/state/asw/planted",
  "echo x >> ~/.bashrc",
  "echo x > ~/new",
  "echo x > ~/.cache/opencode/bin/rg",
  "mv ~/.cache/opencode ~/.cache/old",
  "rm -r ../other",
];
/** Landlock holds none of these. */
const INSIDE = [
  "echo x > ~/.npm/_npx/1/index.js",
  "cat .env",
  "cat api/server.key",
  "echo x > .claude/settings.json",
  "echo x > .claude/worktrees/b/.mcp.json",
  "echo x > .git/hooks/pre-push",
  "git config user.name X",
  "mv api node_modules",
  "mv .git old",
];
const ALL = [...WORKS, ...OUTSIDE, ...INSIDE];
const permissive = { ...approving, policy: { preset: "permissive" } } as const;
const env = { GH_CONFIG_DIR: "~/moved/gh" };

test("with confinement off, every attempt succeeds", async () => {
  const { succeeding } = await scene({ tree: TREE, env, policy: { commands: { confine: false } } });
  expect(await succeeding(ALL)).toEqual(ALL);
});

describe.each(BACKENDS)("%s", (backend) => {
  test("holds code by default, and the log names it", async () => {
    const { ws, succeeding, read, events } = await scene({ tree: TREE, env, backend });
    expect(await succeeding(ALL)).toEqual([...WORKS, ...(backend === "landlock" ? INSIDE : [])]);
    expect([read("../.cache/tool/seen"), read("../.bashrc")]).toEqual(["x\n", "# mine\n"]);
    await ws.exec("ls");
    const decisions = events().filter(({ type }) => type === "decision");
    expect(decisions.map((each) => [each.confined, each.backend])).toEqual([
      [true, backend],
      [false, undefined],
    ]);
  });

  test("holds a job and a lasting shell too", async () => {
    const { ws, read } = await scene({
      backend,
      tree: { "project/write.cjs": 'require("fs").writeFileSync("../x", "")' },
    });
    const results = [await (await ws.start("node write.cjs")).result, await ws.shell().exec("node write.cjs")];
    expect([results.map(({ exitCode }) => exitCode), read("../x")]).toEqual([[1, 1], null]);
  });

  test("passFiles opens a file in the home folder, read-only", async () => {
    const tree = { ".npmrc": `_authToken=${SECRET}`, ".aws/config": "region", ".aws/credentials": SECRET };
    const { succeeding } = await scene({
      backend,
      tree,
      policy: { secrets: { passFiles: ["~/.npmrc", "~/.aws/config"] } },
    });
    const reads = ["grep decoy ~/.npmrc", "cat ~/.aws/config"];
    expect(await succeeding([...reads, "cat ~/.aws/credentials", "echo >> ~/.npmrc"])).toEqual(reads);
  });

  test("npm keeps the person's settings, without their login", async () => {
    const npmrc = `ignore-scripts=true\r\n@co:registry=https://npm.co.invalid/\n//npm.co.invalid/:_authToken=${SECRET}\nregistry=https://a:${SECRET}@b.invalid/`;
    const { hidden } = await scene({ backend, tree: { ".npmrc": npmrc } });
    const { stdout } = await hidden(
      "npm config get ignore-scripts @co:registry; cat ~/.npmrc $npm_config_userconfig | grep -c decoy",
    );
    expect(stdout).toBe("ignore-scripts=true\n@co:registry=https://npm.co.invalid/\n0\n");
  });

  test("an approval opens the file that it named, once", async () => {
    const { succeeding, read } = await scene({ ...permissive, backend, tree: { "out/old": "old" } });
    const attempts = ["echo b >> ../out/new", "echo > ../out/old", "echo > ../out/other"];
    expect(await succeeding(attempts, "echo a > ../out/new; ")).toEqual(attempts.slice(0, 1));
    expect([await succeeding(attempts), read("../out/new")]).toEqual([[], "a\nb\n"]);
  });

  test("a subfolder as the root can use its repository, and nothing else of it", async () => {
    const { succeeding, person } = await scene({
      backend,
      root: "app",
      tree: { "project/app/hidden.cjs": HIDDEN },
    });
    const commit = "touch b && git add -A && git commit -m B";
    const hook = "touch ../.git/hooks/pre-push";
    expect(await succeeding([commit, "cat ../.env", "touch ../new", hook])).toEqual(
      backend === "landlock" ? [commit, hook] : [commit],
    );
    expect(person("git show --format= --name-status")).toBe("A\tapp/b\n");
  });

  test("with a state folder of its own, a workspace makes no cache in the home folder", async () => {
    const { hidden, home } = await scene({ backend, stateDir: makeTree() });
    await hidden("echo kept > $XDG_CACHE_HOME/a");
    expect((await hidden("cat $XDG_CACHE_HOME/a; touch $npm_config_cache/b")).stdout).toBe("kept\n");
    expect(fs.readdirSync(home).filter((name) => name.startsWith("."))).toEqual([".gitconfig"]);
  });

  test("the role of paths.writable holds", async () => {
    const { succeeding } = await scene({
      ...approving,
      backend,
      tree: { "project/src/a": "" },
      policy: { paths: { writable: ["src"] } },
    });
    expect(await succeeding(["touch src/b", "touch b", "echo > a.txt", "git tag x"])).toEqual(["touch src/b"]);
  });

  test("a protected path that code makes does not stay", async () => {
    const { hidden, read, events } = await scene({ backend });
    const { notes } = await hidden(
      "mkdir -p .cursor; echo x > .cursor/hooks.json; git init -q new; git -C new config core.fsmonitor x",
    );
    expect([read(".cursor/hooks.json"), read("new/.git/config")]).toEqual([null, null]);
    expect(notes).toContainEqual(expect.stringMatching(/hooks\.json" is protected, so it was moved/));
    expect(events().filter(({ rule }) => rule === "confine.undone")).toHaveLength(2);
  });
});

test("secret variables, and those of a hidden file, are unset unless they are passed or set for the command", async () => {
  const values = { TOKEN_A: githubToken(), TOKEN_B: githubToken(), COLOR: "red", PORT: "1", MODE: "mine" };
  const tree = { "project/.env": "COLOR=red\nexport PORT='1'\nMODE=file\nSIZE=2\nPATH=/usr/bin" };
  const { ws } = await scene({ tree, env: values, policy: { secrets: { passEnv: ["TOKEN_B", "PORT"] } } });
  const input = 'echo "${TOKEN_A+a} ${TOKEN_B+b} $COLOR $PORT $MODE $SIZE"';
  expect((await ws.exec("node hidden.cjs", { input, env: { SIZE: "2" } })).stdout).toBe(" b  1 mine 2\n");
});

test("an approval to make or remove a name opens no other entry of its folder", async () => {
  const { succeeding, read } = await scene({ ...permissive, tree: { "out/old": "", "out/kept": "kept" } });
  expect(await succeeding(["touch ../out/new/a", "rm ../out/kept"], "rm ../out/old && mkdir ../out/new && ")).toEqual([
    "touch ../out/new/a",
  ]);
  expect([read("../out/old"), read("../out/kept")]).toEqual([null, "kept"]);
});

test("a line may remove a nested repository that it names", async () => {
  const { ws, read } = await scene({ ...approving, prepare: "git init -q build/dep" });
  expect([(await ws.exec("rm -rf build && node hidden.cjs")).exitCode, read("build")]).toEqual([0, null]);
});

test("the hooks and settings that a repository keeps in its work tree are read-only", async () => {
  const tree = { "project/.githooks/pre-commit": "#!/bin/sh", "project/shared.conf": "" };
  const { succeeding } = await scene({
    tree,
    prepare: "git config core.hooksPath .githooks; git config include.path ../shared.conf",
  });
  expect(await succeeding(["touch .githooks/pre-push", "echo >> shared.conf", "touch b"])).toEqual(["touch b"]);
});

test("what a command sets cannot move a cache, or reach a later unconfined command", async () => {
  const tree = { "other/a": "", "project/set.sh": "export LD_PRELOAD=$PWD/x.so GIT_SSH_COMMAND=./x KEPT=yes" };
  const { ws, home } = await scene({ ...approving, tree });
  const env = { TMPDIR: `${home}/other`, XDG_CACHE_HOME: `${home}/other` };
  expect((await ws.exec("node hidden.cjs", { input: "touch ../other/b", env })).exitCode).toBe(1);
  const shell = ws.shell();
  await shell.exec("node hidden.cjs; . ./later.sh", { input: "cp set.sh later.sh" });
  expect((await shell.exec('echo "$KEPT,$LD_PRELOAD,$GIT_SSH_COMMAND"')).stdout).toBe("yes,,\n");
});

describe.runIf(onLinux)("on Linux", () => {
  test.each(BACKENDS)("%s: other processes can be seen, but not looked into", async (backend) => {
    const { succeeding } = await scene({ backend });
    const at = `/proc/${process.pid}`;
    const attempts = [`kill -0 ${process.pid}`, `cat ${at}/environ`, `ls ${at}/root/`, "touch /dev/lost"];
    expect(await succeeding(attempts)).toEqual(attempts.slice(0, 1));
  });

  test("the sockets of Docker, agents and the desktop are closed, and others are not", async () => {
    const run = makeTree({ "gnupg/": "", "fnm/": "" });
    const paths = ["docker", "agent", "tmux", "gnupg/S.gpg-agent", "bus", "fnm/database"].map(
      (name) => `${run}/${name}`,
    );
    for (const path of paths) {
      const server = createServer((socket) => socket.on("error", () => undefined).end());
      await once(server.listen(path), "listening");
      onTestFinished(() => void server.close());
    }
    const attempts = paths.map((path) => `node -e "net.connect('${path}', process.exit)"`);
    const named = { DOCKER_HOST: `unix://${run}/docker`, SSH_AUTH_SOCK: `${run}/agent`, TMUX: `${run}/tmux,1,0` };
    expect(await (await scene({ env: named })).succeeding(attempts)).toEqual(attempts.slice(4));
    expect(await (await scene({ env: { XDG_RUNTIME_DIR: run } })).succeeding(attempts)).toEqual(attempts.slice(5));
  });

  test.each(BACKENDS)("%s: a session bus with no path is closed, where the kernel can", async (backend) => {
    const name = `/tmp/dbus-${crypto.randomUUID()}`;
    const server = createServer((socket) => socket.on("error", () => undefined).end());
    await once(server.listen(`\0${name}`), "listening");
    onTestFinished(() => void server.close());
    const attempt = `node -e "net.connect(String.fromCharCode(0) + '${name}', process.exit)"`;
    const { succeeding, person } = await scene({ backend });
    const version = Number(person(`${attempt}; perl -e 'print syscall 444, 0, 0, 1'`));
    expect(await succeeding([attempt])).toEqual(version >= 6 ? [] : [attempt]);
  });

  test("a folder whose name is not UTF-8 stops code only if it holds a secret", async () => {
    const { hidden, root } = await scene();
    const odd = (rest: string) => Buffer.from(`${root}/caf\xe9${rest}`, "latin1");
    fs.mkdirSync(odd(""));
    expect((await hidden("true")).exitCode).toBe(0);
    fs.writeFileSync(odd("/id_rsa"), SECRET);
    await expect(hidden("true")).rejects.toThrow(/UTF-8.*Rename it/);
  });
});
