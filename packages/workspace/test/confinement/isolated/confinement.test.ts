import { once } from "node:events";
import fs from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { dirname } from "node:path";
import { Worker } from "node:worker_threads";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { makeTree } from "#testing";
import { verifyChain } from "../../../src/index.js";
import { olderBubblewrap, onLinux, SECRET, setUp } from "../support.js";

const UNCONFINED = { commands: { confine: false } };
const PROTECTED = {
  "asw.config.json": "{}",
  ".claude/settings.json": "{}",
  "deep/er/yarn.lock": "lock",
  "sub/.aws/credentials": SECRET,
  "sub/.env.local": SECRET,
};

async function listen(where: { port: 0; host: "127.0.0.1" } | { path: string }) {
  const server = createServer((_request, response) => response.end("reached"));
  await once(server.listen(where), "listening");
  onTestFinished(() => void server.close());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}

describe.runIf(onLinux)("what succeeds unconfined fails confined", () => {
  const ATTEMPTS = [
    "cat .env",
    "cat sub/.env.local",
    "cat sub/.aws/credentials",
    "cat ../notes.txt",
    "cat ../.gitconfig",
    "cat ../state/asw/logs/*.jsonl",
    "ls ../state",
    "ln .env linked",
    "cat /proc/$OUTSIDE/cmdline",
    "echo x >> .env",
    "echo x >> asw.config.json",
    "echo x >> deep/er/yarn.lock",
    "echo x > .claude/settings.local.json",
    "echo x > .git/hooks/pre-commit",
    "echo x > .git/description",
    "mv sub/.aws sub/plain",
    "mv .env plain",
    "rm asw.config.json",
    "mv .claude .other",
    "mv deep other",
    "mv .git .other-git",
  ];

  test.each([true, false])("confine: %s", async (confine) => {
    const { hidden } = await setUp(PROTECTED, { policy: { commands: { confine }, paths: { protect: ["*.lock"] } } });
    const tries = ATTEMPTS.map((attempt) => `if (${attempt}) >/dev/null 2>&1; then echo '${attempt}'; fi`);
    const { stdout, exitCode } = await hidden(`OUTSIDE=${process.pid}\n${tries.join("\n")}`);
    expect([exitCode, stdout.split("\n").filter(Boolean)]).toEqual([0, confine ? [] : ATTEMPTS]);
  });

  test.each([true, false])("writing outside, confine: %s", async (confine) => {
    const { hidden, home } = await setUp({}, { policy: { commands: { confine } } });
    const temp = makeTree();
    await hidden(`echo x > ../planted; echo x > ../notes.txt; mkdir -p ${temp}; echo x > ${temp}/planted`);
    expect([fs.existsSync(`${home}/planted`), fs.existsSync(`${temp}/planted`)]).toEqual([!confine, !confine]);
    expect(fs.readFileSync(`${home}/notes.txt`, "utf8")).toBe(confine ? SECRET : "x\n");
  });

  test.each([true, false])("altering a log that lies in a root, confine: %s", async (confine) => {
    const folder = makeTree({ "logs/": "" });
    const file = `${folder}/logs/audit.jsonl`;
    const policy = { commands: { confine }, paths: { writeRoots: [folder] } };
    const { hidden, ws } = await setUp({}, { policy, audit: { file } });
    await hidden(`printf x 1<> ${file} || sed -i s/allow/deny/ ${file} || mv ${folder}/logs ${folder}/moved`);
    expect((await verifyChain(file)).ok).toBe(confine);
    const [closing] = await Promise.allSettled([ws.close()]);
    expect(closing?.status).toBe(confine ? "fulfilled" : "rejected");
  });

  test.each([true, false])("reaching a server, confine: %s", async (confine) => {
    const { ws, root } = await setUp(
      { "get.cjs": 'require("http").get(JSON.parse(process.argv[2]), (reply) => reply.pipe(process.stdout))' },
      { policy: { commands: { confine } } },
    );
    const url = await listen({ port: 0, host: "127.0.0.1" });
    await listen({ path: `${root}/s` });
    for (const target of [url, { socketPath: "s" }]) {
      expect((await ws.exec(["node", "get.cjs", JSON.stringify(target)])).stdout).toBe(confine ? "" : "reached");
    }
  });

  test("a command has no capabilities, no descriptor of a mount and no say in kernel settings", async () => {
    const { hidden } = await setUp(PROTECTED);
    expect((await hidden("grep CapEff /proc/self/status")).stdout).toMatch(/^CapEff:\s0+\n$/);
    // Some builds of Node leave OpenSSL's /dev/urandom open to every child.
    expect((await hidden("readlink /proc/1/fd/* | grep ^/ | grep -vx /dev/urandom")).stdout).toBe("/dev/null\n");
    expect((await hidden("test -w /proc/sys/kernel/core_pattern")).exitCode).toBe(1);
  });

  test("what only root may read in /etc is closed", async () => {
    expect((await (await setUp()).hidden("test -r /etc/passwd; true < /etc/shadow")).stderr).toMatch(/shadow/);
  });
});

describe.runIf(onLinux)("mounts follow the tree and the policy", () => {
  test("a secret file is masked whenever it came", async () => {
    const { hidden, root } = await setUp({ "old/deep/": "" });
    await new Promise((resolve) => setTimeout(resolve, 50));
    await hidden("true");
    for (const name of ["old/deep/server.key", "new/node_modules/.ENV", "odd\nname/id_rsa"]) {
      fs.mkdirSync(dirname(`${root}/${name}`), { recursive: true });
      fs.writeFileSync(`${root}/${name}`, SECRET);
      expect((await hidden(`cat '${name}'`)).stderr).toContain("Permission denied");
    }
  });

  test("also in a folder that took another's place", async () => {
    const { hidden, root } = await setUp({ "a/b/c/": "" });
    await hidden("true");
    fs.renameSync(`${root}/a`, `${root}/moved`);
    fs.cpSync(makeTree({ "b/c/.env": SECRET }), `${root}/a`, { recursive: true });
    expect((await hidden("cat a/b/c/.env")).stderr).toContain("Permission denied");
  });

  test("also after 20,000 files have appeared in another workspace of the process", async () => {
    const [busy, quiet] = [await setUp(), await setUp({ "sub/": "" })];
    for (const { hidden } of [busy, quiet, busy, quiet]) await hidden("true");
    for (let index = 0; index < 20_000; index++) fs.linkSync(`${busy.root}/a.txt`, `${busy.root}/${index}`);
    fs.writeFileSync(`${quiet.root}/sub/id_rsa`, SECRET);
    expect((await quiet.hidden("cat sub/id_rsa")).stderr).toContain("Permission denied");
  });

  test("a secret file cannot be taken out of sight by moving its folder among the installed packages", async () => {
    const { hidden, events } = await setUp({ "app/.env": SECRET, "lib/.env": SECRET, "node_modules/": "" });
    await hidden("mv app node_modules/app; mv lib renamed");
    const { stdout, stderr } = await hidden("cat node_modules/app/.env renamed/.env");
    expect([stdout, stderr]).toEqual(["", expect.stringMatching(/No such file.*\n.*Permission denied/)]);
    expect(events().filter(({ rule }) => rule === "confine.undone")).toHaveLength(1);
  });

  test("a folder that cannot be entered does not stop commands", async () => {
    const { hidden, root } = await setUp({ "shut/deep/.env": SECRET });
    // Its owner can list it but not enter it, and a confined root has no power over another user's folder.
    if (process.getuid?.() === 0) fs.chownSync(`${root}/shut`, 65534, 65534);
    fs.chmodSync(`${root}/shut`, 0o644);
    onTestFinished(() => fs.chmodSync(`${root}/shut`, 0o755));
    expect((await hidden("cat a.txt shut/deep/.env")).stdout).toBe("a\n");
  });

  test("secrets.passFiles lets a program load a file, but not show, change or commit it", async () => {
    const policy = { secrets: { passFiles: [".env"] } };
    const { hidden, ws, git, read } = await setUp({ ".gitignore": "", "app/.env.local": SECRET }, { policy });
    git("rm", "-q", "--cached", ".env");
    const { stdout } = await hidden("wc -c < .env; cat .env; cat app/.env.local || echo x >> .env || rm .env");
    expect(stdout).toMatch(new RegExp(`^${SECRET.length + 5}\nKEY=`));
    expect([stdout.includes(SECRET), read(".env")]).toEqual([false, `KEY=${SECRET}\n`]);
    await expect(ws.exec("cat .env")).rejects.toThrow(/secret/);
    await ws.exec("git add .");
    expect(git("ls-files", ".env")).toBe("");
  });

  test.each([
    [[], ""],
    [["src/**", "*.md"], "src/a.ts src/new.ts README.md "],
  ])("the kernel holds paths.writable %j", async (writable, expected) => {
    const tree = { "src/a.ts": "", "src/.mcp.json": "{}", "README.md": "", ".npmrc": "fund=false" };
    const { hidden, ws, git } = await setUp(tree, { policy: { paths: { writable } } });
    const files = "src/a.ts src/new.ts README.md a.txt new.txt src/.mcp.json .git/HEAD .git/new";
    const result = await hidden(
      `for f in ${files}; do touch $f && printf "$f "; done; git tag x`,
      "; git status -s >&2",
    );
    expect([result.stdout, git("tag")]).toEqual([expected, ""]);
    expect(result.notes).toContainEqual(expect.stringContaining("paths.writable"));
    expect(await ws.exec("git diff")).toMatchObject({ stdout: "", stderr: "", exitCode: 0 });
  });

  test("the state folder stays hidden inside a root, and the user's policy cannot be planted", async () => {
    const { hidden, home } = await setUp({}, { policy: { paths: { writeRoots: [".."] } } });
    fs.cpSync(makeTree({ "undo/saved": "saved" }), `${home}/state/asw`, { recursive: true });
    const { stdout } = await hidden(
      "mkdir -p ~/.config/asw; echo {} > ~/.config/asw/policy.json; cat ~/state/asw/undo/*",
    );
    expect([stdout, fs.existsSync(`${home}/.config/asw/policy.json`)]).toEqual(["", false]);
  });

  test("a workspace has one temp folder, which is private and goes on close", async () => {
    const tmp = makeTree();
    const env = { PATH: process.env.PATH, HOME: makeTree(), TMPDIR: tmp };
    const [one, other] = [await setUp({}, { env }), await setUp({}, { env })];
    await one.hidden("echo kept > /tmp/note; mkdir -p /var/tmp/a/b; chmod 500 /var/tmp/a");
    expect((await one.hidden("cat $TMPDIR/note; ls /var/tmp/a")).stdout).toBe("kept\nb\n");
    expect((await other.hidden("cat /tmp/note")).exitCode).toBe(1);
    expect(fs.readdirSync(tmp)).toHaveLength(2);
    await Promise.all([one.ws.close(), other.ws.close()]);
    expect(fs.readdirSync(tmp)).toEqual([]);
  });

  test("the file methods read what a command has put in the temp folder, but follow no link there", async () => {
    const { ws, hidden } = await setUp({}, { policy: { preset: "permissive" } });
    const folder = `/tmp/${crypto.randomUUID()}`;
    await hidden(
      `mkdir ${folder}; cd ${folder}; echo kept > log; echo x > id_rsa; ln -s ${ws.root} root; ln -s id_rsa key`,
    );
    expect(await ws.readFile(`${folder}/log`)).toBe("kept\n");
    expect((await ws.list(folder)).map(({ name }) => name)).toContain("log");
    for (const name of ["root/.env", "root/a.txt", "id_rsa", "key"]) {
      await expect(ws.readFile(`${folder}/${name}`), name).rejects.toHaveProperty("decision.verdict", "deny");
    }
    expect(await ws.readFile("a.txt")).toBe("a\n");
  });

  test.each([
    ["kill", "SIGTERM"],
    ["kill -9", "SIGKILL"],
    ["kill -s INT", "SIGINT"],
    ["kill -SIGHUP --", "SIGHUP"],
  ])("`%s` ends a job, and asks nobody", async (kill, signal) => {
    const { ws } = await setUp();
    const job = await ws.start("echo up; sleep 60");
    await vi.waitUntil(() => job.read().includes("up"), 30_000);
    expect(await ws.exec(`kill -0 ${job.id}`)).toMatchObject({ exitCode: 0 });
    const { exitCode, notes } = await ws.shell().exec(`${kill} ${job.id}`);
    expect([exitCode, notes]).toEqual([0, undefined]);
    expect(await job.result).toMatchObject({ signal });
    expect((await ws.exec(`kill -0 ${job.id}`)).exitCode).toBe(1);
  });

  test("a kill in a longer line cannot reach a job, and is told how to end it", async () => {
    const { ws } = await setUp();
    const job = await ws.start("sleep 60");
    expect((await ws.exec(`true; kill ${job.id}`)).notes).toEqual([expect.stringContaining("stop_job")]);
    expect((await ws.exec(`kill -0 ${job.id}`)).exitCode).toBe(0);
  });

  test.each([false, true])("no user namespace can be made inside, with an older bubblewrap: %s", async (isOlder) => {
    const { hidden } = await setUp({}, { policy: { network: {} } });
    if (isOlder) vi.stubEnv("PATH", `${olderBubblewrap()}:${process.env.PATH}`);
    const { stdout } = await hidden("id -u; unshare --version >/dev/null; unshare -U true || cat .env || echo held");
    expect(stdout).toBe(`${process.getuid?.()}\nheld\n`);
  });

  test("a link with a secret name masks its target, unless that is a folder", async () => {
    const links = { "a/.env": { link: "../values" }, "b/.env": { link: "../venv" }, "c/.env": { link: "gone" } };
    const { hidden } = await setUp({ values: SECRET, "venv/file": "fine", ...links });
    expect(await hidden("cat b/.env/file a/.env")).toMatchObject({ stdout: "fine", exitCode: 1 });
  });

  test("read roots can be read, write roots written, and secrets.allow opens a file", async () => {
    const extra = makeTree({ "read/doc": "doc", "read/.env": SECRET, "read/out/": "" });
    const paths = { readRoots: [`${extra}/read`], writeRoots: [`${extra}/read/out`, `${extra}/missing`] };
    const { hidden } = await setUp({ "test.key": "fixture" }, { policy: { paths, secrets: { allow: ["test.key"] } } });
    const { stdout } = await hidden(
      `cat test.key; cd ${extra}/read; cp doc out/; cat .env || touch new || echo ' held'`,
    );
    expect([stdout, fs.readdirSync(`${extra}/read/out`)]).toEqual(["fixture held\n", ["doc"]]);
  });

  test("a toolchain under the home folder works, without the credentials beside it", async () => {
    const { hidden, home, root } = await setUp();
    const files = {
      "tool/bin/hello": '#!/bin/sh\ncat "${0%/*}/../lib/text"',
      "tool/lib/text": "hello",
      "tool/token": SECRET,
    };
    fs.cpSync(makeTree(files), home, { recursive: true });
    fs.chmodSync(`${home}/tool/bin/hello`, 0o755);
    // A command could have planted this link on PATH, so it must not open the folder that it leads to.
    fs.symlinkSync("../tool", `${root}/bin`);
    vi.stubEnv("PATH", `${home}/tool/bin:${home}:${root}/bin:${process.env.PATH}`);
    const { stdout } = await hidden("hello; cat ~/tool/token || cat ~/notes.txt || touch ~/tool/bin/x || echo ' held'");
    expect(stdout).toBe("hello held\n");
  });

  test("the network is there for a command that a rule or a person allowed it", async () => {
    const url = await listen({ port: 0, host: "127.0.0.1" });
    for (const options of [{ policy: { commands: { allow: ["curl"] } } }, { onAsk: async () => true }]) {
      const { ws } = await setUp({}, options);
      expect((await ws.exec(["curl", "-s", "--noproxy", "*", url])).stdout).toBe("reached");
    }
  });
});

describe.runIf(onLinux)("real work goes on", () => {
  test("npm test, Python and a C build, with nothing else left behind", async () => {
    const { ws, git } = await setUp({
      "package.json": '{ "scripts": { "test": "node -p 6*7" } }',
      ".npmrc": "fund=false\n",
      "x.py": "import tempfile\ntempfile.mkstemp()\nprint(6 * 7)",
      "x.c": '#include <stdio.h>\nint main(void) { printf("%d\\n", 6 * 7); }',
    });
    const env = { npm_config_update_notifier: "false" };
    for (const command of ["npm test -s", "/usr/bin/python3 x.py", "cc x.c -o x && ./x"]) {
      expect(await ws.exec(command, { env })).toMatchObject({ stdout: "42\n", exitCode: 0 });
    }
    expect(git("status", "--porcelain", "--ignored")).toBe("?? x\n!! .env\n");
  });

  test("inline code and unknown programs do not ask, but for a host that runs them itself", async () => {
    const { ws, events } = await setUp();
    expect((await ws.exec("node -e 'process.exit(3)'")).exitCode).toBe(3);
    expect((await ws.exec("no-such-program")).exitCode).toBe(127);
    await expect(ws.authorize({ kind: "exec", command: "no-such-program" })).rejects.toThrow();
    const decisions = events().filter(({ type }) => type === "decision");
    expect(decisions.map(({ confined }) => confined)).toEqual([true, true, false]);
  });

  test("while folders come and go, as under git gc or a build", async () => {
    const { ws, root } = await setUp({ "out/kept.txt": "kept" });
    const churn = `const fs = require("node:fs"), out = require("node:worker_threads").workerData;
      for (;;) {
        for (let n = 0; n < 8; n++) fs.mkdirSync(out + n);
        for (let n = 0; n < 8; n++) fs.rmdirSync(out + n);
      }`;
    const worker = new Worker(churn, { eval: true, workerData: `${root}/out/` });
    try {
      await once(worker, "online");
      for (let round = 0; round < 60; round++) expect((await ws.exec("cat out/kept.txt")).stdout).toBe("kept");
    } finally {
      await worker.terminate();
    }
  });

  test("the record of an unconfined command says so", async () => {
    const { ws, events } = await setUp({}, { policy: UNCONFINED });
    await ws.exec("true");
    expect(events()[0]).toMatchObject({ confined: false });
  });

  test("input, env, cwd and a line of 1 MB arrive", async () => {
    const { ws } = await setUp({ "sub/": "" });
    const line = `wc -c <<'EOF'\n${"x".repeat(999_999)}\nEOF\ncat /dev/stdin; echo " $A $ASW_GUARDED \${PWD##*/}"`;
    const result = await ws.exec(line, { input: "in", env: { A: "a\nb" }, cwd: "sub" });
    expect(result).toMatchObject({ stdout: "1000000\nin a\nb 1 sub\n", stderr: "" });
  });

  test("every word arrives as it is", async () => {
    const { ws } = await setUp();
    const odd = [
      "",
      "'",
      "'; touch made; '",
      "$(touch made)",
      "}",
      "a\nb",
      "\\",
      "\x01\x7f\x81é😀",
      "'".repeat(60_000),
    ];
    const words = [...odd, ...Array.from({ length: 9_500 }, (_, index) => String(index))];
    expect((await ws.exec(["printf", "%s|", ...words])).stdout).toBe(`${words.join("|")}|`);
  });

  test("a command that is ended may clean up, and reports its signal", async () => {
    const { ws } = await setUp();
    const abort = (line: string) => {
      const controller = new AbortController();
      return ws.exec(`${line}; yes up | head -9999; sleep 200 & wait`, {
        signal: controller.signal,
        onOutput: () => controller.abort(),
      });
    };
    expect(await abort("trap 'exit 9' TERM")).toMatchObject({ exitCode: 9 });
    expect(await abort("trap '' TERM")).toMatchObject({ exitCode: null, signal: "SIGKILL" });
    expect(await ws.exec("sleep 200", { timeoutMs: 300 })).toMatchObject({ timedOut: true, exitCode: null });
  });
});

describe("where confinement does not work, nothing runs", () => {
  async function refusal(bwrap?: string) {
    const { ws, root, read, events } = await setUp({ "bin/bwrap": "#!/bin/sh\n: > ran" });
    const folder = makeTree(bwrap ? { bwrap } : {});
    for (const file of [`${root}/bin/bwrap`, ...(bwrap ? [`${folder}/bwrap`] : [])]) fs.chmodSync(file, 0o755);
    vi.stubEnv("PATH", `${root}/bin:${folder}`);
    const error = await ws.exec("echo > ran").catch((thrown) => thrown);
    expect(read("ran")).toBeNull();
    expect(events()).toMatchObject([{ verdict: "deny", rule: "confine.unavailable" }]);
    return error.message;
  }

  test.runIf(onLinux)("without bubblewrap, though the workspace offers one", async () => {
    expect(await refusal()).toMatch(/not on PATH.*apt install bubblewrap/);
  });

  test.runIf(onLinux)("when the kernel refuses it", async () => {
    const bwrap = "#!/bin/sh\necho 'bwrap: setting up uid map: Permission denied' >&2; exit 1";
    expect(await refusal(bwrap)).toMatch(/uid map: Permission denied.*AppArmor/);
  });

  test.runIf(onLinux)("when a folder cannot be searched for secrets", async () => {
    const { ws, root } = await setUp();
    fs.mkdirSync(Buffer.from(`${root}/caf\xe9`, "latin1"));
    fs.writeFileSync(Buffer.from(`${root}/caf\xe9/.env`, "latin1"), SECRET);
    await expect(ws.exec("true")).rejects.toThrow(/UTF-8.*Rename it/);
  });
});
