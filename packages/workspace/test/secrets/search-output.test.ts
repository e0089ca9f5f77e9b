import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { makeTree } from "#testing";
import { Judge } from "../../src/judge/judge.js";
import { searchTargets } from "../../src/judge/search-targets.js";
import { redactResult } from "../../src/secrets/redact-result.js";
import { opaqueValue, open, ruleOf } from "../support.js";

const MASK = "[REDACTED:secret-file]";
const TREE = {
  ".env": "GREETING=hello canary\nPORT=3000\n",
  ".env.example": "PORT=3000\n",
  "my-certs/server.key": "first canary line\nsecond hidden line\n",
  "src/a.ts": "const bird = 'canary';\n",
};
const git = (cwd: string, ...words: string[]) =>
  execFileSync("git", ["-c", "user.name=a", "-c", "user.email=a@example.com", ...words], { cwd });

describe("a glob", () => {
  it.each([
    [".en*", true],
    ["*.{ts,key}", true],
    ["serv*", true],
    ["*.ts", false],
    ["*", false],
    ["!.env", false],
    [".env.example", false],
  ])("%s gets one verdict from a hook, from a command and from grep", async (glob, isRefused) => {
    const { ws, root } = await open(TREE);
    const judge = new Judge(root);
    const rules = searchTargets(judge.paths, root, [glob]).map((path) => judge.check({ kind: "read", path }).rule);
    expect(rules.includes("secret.file")).toBe(isRefused);
    for (const command of [`rg -g '${glob}' canary`, `grep -r --include='${glob}' canary .`]) {
      expect(judge.check({ kind: "exec", command }).rule === "secret.file", command).toBe(isRefused);
    }
    if (isRefused) expect(await ruleOf(ws.grep("canary", { glob }))).toBe("secret.file");
    else expect(JSON.stringify(await ws.grep(".", { glob }))).not.toMatch(/hello|line"[,}]/);
  });
});

describe.runIf(process.platform !== "win32")("a command's search", () => {
  it.each([
    "grep -rn canary .",
    "grep -r -C1 --color=always canary",
    "grep -rh -A1 canary .",
    "grep -rhno 'canary.*' .",
    "grep -rn canary . | cut -d: -f3- | sort | uniq -c",
    "ls; cd src && grep -r canary ..",
    "find . -type f -exec grep -h canary {} +",
    "find . -type f | xargs grep canary",
    "git grep -n canary",
    "git grep -h canary HEAD",
    "git grep --heading -n canary",
    "cd src && git grep canary -- ..",
  ])("shows no line of a secret file in: %s", async (command) => {
    const { ws, root } = await open(TREE, { policy: { preset: "permissive" } });
    git(root, "init", "-q");
    git(root, "add", "-f", ".");
    git(root, "commit", "-qm", "a");
    let streamed = "";
    const { stdout } = await ws.exec(command, { onOutput: (text) => (streamed += text) });
    expect(stdout + streamed).not.toMatch(/first| line|hidden/);
    expect(stdout).toContain(MASK);
    expect(stdout).toContain("';");
  });

  it.each([
    "git show",
    "git show --color=always -U0",
    "git show --word-diff",
    "git show --color-words",
    "git rm -qr --cached . && git diff HEAD",
    "git diff --no-index ../empty .",
    "diff -rN ../empty .",
    "diff -ruN . ../empty",
    "diff -rcN -x .git ../empty .",
    "git show | grep '^+'",
  ])("shows no line of a secret file in the diff of: %s", async (command) => {
    const tree = { ...TREE, "old certs/gone.pem": "a hidden one\n", "../empty/": "" };
    const { ws, root, at } = await open(tree, { policy: { preset: "permissive" } });
    git(root, "init", "-q");
    git(root, "add", "-f", ".");
    git(root, "commit", "-qm", "a");
    if (!command.includes("grep")) fs.rmSync(at("old certs"), { recursive: true });
    const { stdout } = await ws.exec(command);
    expect(stdout).not.toMatch(/canary line|hidden|hello/);
    expect(stdout).toContain(MASK);
    expect(stdout).toContain("const bird = 'canary';");
  });

  it("leaves the diff of an ordinary file alone, and nothing after it", async () => {
    const { ws, root, at } = await open({ ...TREE, ".env.example": "GREETING=hello canary\n\nPORT=3000\n" });
    git(root, "init", "-q");
    git(root, "add", ".env.example");
    fs.writeFileSync(at(".env.example"), "GREETING=hello canary\n\nPORT=3001\n");
    fs.writeFileSync(at("my-certs/server.key"), " indented and hidden\n");
    const { stdout } = await ws.exec("git diff; grep -rh indented .");
    expect(stdout.split("@@\n")[1]).toBe(` GREETING=hello canary\n \n-PORT=3000\n+PORT=3001\n${MASK}\n`);
  });

  it("shows nothing of the undo store", async () => {
    const state = makeTree({ "notes.txt": "a plain canary\n" });
    vi.stubEnv("XDG_STATE_HOME", state);
    onTestFinished(() => void vi.unstubAllEnvs());
    const { ws } = await open(TREE, { policy: { preset: "permissive", undo: { enabled: true } } });
    await ws.exec(["node", "-e", "1"]);
    expect(await ruleOf(ws.exec(`grep -r canary ${state}/asw`))).toBe("secret.file");
    for (const search of [
      `grep -ra canary ${state}`,
      `grep -rah canary ${state}`,
      `ln -s ${state} l; grep -ra canary l/`,
    ]) {
      const { stdout } = await ws.exec(`${search} --exclude-dir=logs`);
      expect(stdout, search).not.toMatch(/first|hello/);
      expect(stdout, search).toContain(MASK);
      expect(stdout, search).toContain("a plain canary");
    }
  });

  it("leaves the same line of an ordinary file alone", async () => {
    const { ws } = await open(TREE);
    expect((await ws.exec("grep -rn PORT . | sort")).stdout.split("\n").sort()).toEqual([
      "",
      "./.env.example:1:PORT=3000",
      `./.env:2:${MASK}`,
    ]);
    expect((await ws.exec("ls .; grep PORT .env.example | tail -1")).stdout).toMatch(/\nPORT=3000\n$/);
  });
});

describe("a host's search result", () => {
  const shown = (make: (root: string) => unknown) => {
    const root = makeTree(TREE);
    const { value } = redactResult(new Judge(root).secrets, make(root), { cwd: root, folders: [root] });
    return JSON.parse(JSON.stringify(value).replaceAll(root, ""));
  };

  it.each<[string, (text: string, root: string) => unknown]>([
    [
      "Claude Code",
      (text) => ({
        mode: "content",
        content: `my-certs/server.key:1:${text}\nmy-certs/server.key-2-${text}\n--\n.env.example:1:PORT=3000`,
        filenames: [".env"],
      }),
    ],
    [
      "Gemini",
      (text) => ({
        llmContent: `Found 2 matches:\n---\nFile: my-certs/server.key\nL1: ${text}\nL2- ${text}\n---\nFile: .env.example\nL1: PORT=3000\n---`,
      }),
    ],
    [
      "Copilot",
      (text, root) => ({
        textResultForLlm: `./my-certs/server.key:${text}\n${root}/.env:${text}\n.env (1 match(es)):\n  1:${text}`,
      }),
    ],
    [
      "OpenCode",
      (text, root) => ({
        output: `Found 2 matches\n${root}/my-certs/server.key:\n  Line 1: ${text}\n\n${root}/.env.example:\n  Line 1: PORT=3000\n`,
      }),
    ],
    ["rg --heading", (text) => `.env\r\n1:${text}\r\n--\r\n7-${text}\r\n\r\n.env.example\r\n1:PORT=3000\r\n`],
    ["git grep in a revision", (text) => `HEAD~1:gone.key:3:${text}\n.env:2\n`],
  ])("of %s loses the lines of secret files only, even shortened ones", (_, make) => {
    expect(shown((root) => make("first can...", root))).toEqual(make(MASK, ""));
  });

  it("loses such a line that comes without a name", () => {
    const lines = ["first canary line", "2:second hidden line", "canary line", "   3 PORT=3000", "const bird", "}"];
    expect(shown(() => ({ lines }))).toEqual({ lines: [MASK, `2:${MASK}`, MASK, `   3 ${MASK}`, "const bird", "}"] });
  });

  it("loses all of an overlong line, and ripgrep's JSON for one", () => {
    const json = '{"type":"match","data":{"path":{"text":".env"},';
    expect(shown(() => `.env:1:${"x".repeat(200_000)}\n${json}"lines":{"text":"a"}}}\nend`)).toBe(
      `.env:1:${MASK}\n${json}${MASK}\nend`,
    );
  });
});

describe("any result", () => {
  it("has known values masked in keys, and loses no entry", () => {
    const [first, second] = [opaqueValue(), opaqueValue()];
    const { secrets } = new Judge(makeTree({ ".env": `A_TOKEN=${first}\nB_TOKEN=${second}\nPORT=3000` }));
    expect(redactResult(secrets, { [first]: 1, [second]: 2, password: "hunter22" })).toEqual({
      value: { "[REDACTED:known-value]": 1, "[REDACTED:known-value] 1": 2, password: "[REDACTED:secret-assignment]" },
      redacted: true,
    });
    expect(redactResult(secrets, ["PORT=3000"])).toEqual({ value: ["PORT=3000"], redacted: false });
  });

  it("has the values of secrets.passFiles masked, wherever those lie", async () => {
    const tree = {
      ".npmrc": "//registry.example.com/:_authToken=plum-kettle\n",
      "config/secrets.yaml": "db:\n  password: pear-teapot\n",
      "../home/.netrc": "machine example.com login ann password lime-saucer\n",
      "other/.netrc": "machine example.com login ann password not-passed\n",
      notes: "plum-kettle pear-teapot lime-saucer not-passed",
    };
    const passFiles = (base: string) => [".npmrc", "config/*.yaml", `${base}/home/.netrc`];
    const { ws } = await open(tree, (base) => ({ policy: { secrets: { passFiles: passFiles(base) } } }));
    expect(await ws.readFile("notes")).toBe(`${"[REDACTED:known-value] ".repeat(3)}not-passed`);
  });
});

describe("ignore rules", () => {
  const found = async (ws: Awaited<ReturnType<typeof open>>["ws"], path?: string) =>
    (await ws.grep("needle", { path })).matches.map((match) => match.path);

  it("hide no tracked file, and stop at a nested repository", async () => {
    const names = [
      "kept.log",
      "new.log",
      "dist/deep/kept.js",
      "dist/new.js",
      "inner/a.log",
      "inner/b.tmp",
      "inner/c.tmp",
    ];
    const { ws, root, at } = await open({
      ...Object.fromEntries(names.map((name) => [name, "needle"])),
      ".gitignore": "*.log\ndist/\n",
      "inner/.gitignore": "*.tmp\n",
    });
    git(root, "init", "-q");
    git(root, "add", "-f", "kept.log", "dist/deep/kept.js");
    git(at("inner"), "init", "-q");
    git(at("inner"), "add", "-f", "c.tmp");
    expect(await found(ws)).toEqual(["dist/deep/kept.js", "inner/a.log", "inner/c.tmp", "kept.log"]);
    expect(await found(ws, "inner")).toEqual(["inner/a.log", "inner/c.tmp"]);
    expect(await found(ws, "dist")).toEqual(["dist/deep/kept.js", "dist/new.js"]);
  });

  it.runIf(process.platform !== "win32")("run no program that the repository's settings name", async () => {
    const { ws, root, at } = await open({ ".gitignore": "*.log\n", "kept.log": "needle" });
    git(root, "init", "-q");
    git(root, "add", "-f", "kept.log");
    git(root, "config", "core.fsmonitor", `touch ${at("ran")}; false`);
    expect(await found(ws)).toEqual(["kept.log"]);
    expect(fs.existsSync(at("ran"))).toBe(false);
    git(root, "ls-files", "--cached", "--ignored", "--exclude-standard");
    expect(fs.existsSync(at("ran"))).toBe(true);
  });
});
