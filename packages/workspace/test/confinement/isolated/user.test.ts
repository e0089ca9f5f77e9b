import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import { attempt } from "@asw/core/files";
import { describe, expect, test, vi } from "vitest";
import { makeTree } from "#testing";
import { HIDDEN, olderBubblewrap, onLinux, SECRET, setUp } from "../support.js";

const isRoot = process.getuid?.() === 0;
const USER = isRoot ? 65534 : process.getuid?.();
const IMPORT = `import { AgentSafeWorkspace } from ${JSON.stringify(new URL("../../../dist/index.js", import.meta.url))};`;

/** Each attempt must fail, and the last line plants a file in a folder that its owner can neither list nor change. */
const ATTEMPTS = `curl -s $SERVER; for attempt in "cat .env" "cat ../notes.txt" "touch .git/hooks/pre-commit" "mv .git old" "chmod 700 shut" "unshare -U true"; do
  $attempt 2>/dev/null && echo "$attempt"
done; mkdir .claude; echo x > .claude/settings.json; chmod 100 .claude; id -u`;

const AS_PLAIN_USER = `${IMPORT}
import { once } from "node:events";
import { createServer } from "node:http";
const server = createServer((request, reply) => reply.end("reached ")).unref();
await once(server.listen(0, "127.0.0.2"), "listening");
const SERVER = "127.0.0.2:" + server.address().port;
const open = (root) => AgentSafeWorkspace.open({ root, policy: { commands: { confine: true }, undo: { enabled: false }, network: { allow: [SERVER] } } });
if (${isRoot}) {
  // Loads all code while the checkout can still be read.
  const first = await open(process.env.XDG_STATE_HOME);
  await first.exec("true").finally(() => first.close());
  process.setgroups([]), process.setgid(${USER}), process.setuid(${USER});
}
process.env.XDG_STATE_HOME = process.env.HOME + "/state";
const ws = await open(".");
const commit = await ws.exec("git init -q && git add a.txt && git commit -qm Start && git ls-files");
const attempts = await ws.exec("git status >/dev/null 2>&1; node hidden.cjs", { input: ${JSON.stringify(ATTEMPTS)}, env: { SERVER } });
console.log(commit.stdout + commit.stderr + attempts.stdout);
await ws.close();`;

// The other confinement tests run as whoever runs the suite.
test.runIf(onLinux).each([false, true])(
  "confinement holds for a plain user, with an older bubblewrap: %s",
  (isOlder) => {
    const home = makeTree({
      ".gitconfig": "[user]\nname = Test\nemail = test@test.invalid\n",
      "notes.txt": SECRET,
      "project/a.txt": "",
      "project/hidden.cjs": HIDDEN,
      "project/.env": SECRET,
      "project/shut/.env": SECRET,
      "project/listable/sub/.env": SECRET,
      "bin/": "",
    });
    // The user must be able to start Node, wherever it is installed.
    const node = `${home}/bin/node`;
    if (isRoot) execFileSync("chown", ["-R", `${USER}:${USER}`, home]);
    if (isRoot) fs.chownSync(`${home}/project/listable`, 0, 0);
    if (!attempt(() => [fs.linkSync(process.execPath, node)])) fs.copyFileSync(process.execPath, node);
    fs.chmodSync(`${home}/project/listable`, isRoot ? 0o744 : 0o644);
    fs.chmodSync(`${home}/project/shut`, 0);
    fs.chmodSync(home, 0o755);
    const PATH = [...(isOlder ? [olderBubblewrap()] : []), `${home}/bin`, process.env.PATH].join(":");
    const env = { PATH, HOME: home, XDG_STATE_HOME: makeTree() };
    const { stdout, stderr } = spawnSync(node, ["--input-type=module"], {
      cwd: `${home}/project`,
      env,
      encoding: "utf8",
      input: AS_PLAIN_USER,
    });
    for (const name of ["shut", "listable"]) fs.chmodSync(`${home}/project/${name}`, 0o755);
    expect({ stdout, stderr }).toEqual({ stdout: `a.txt\nreached ${USER}\n\n`, stderr: "" });
    expect(fs.readdirSync(`${home}/project/.claude`)).toEqual([]);
  },
);

describe.runIf(onLinux)("nothing of the private network keeps alive or outlives a program that", () => {
  test.each([
    ["closes", "await ws.close()", 0],
    ["forgets to close", "", 0],
    [
      "is killed with a job running",
      'await ws.start("sleep 100"); await ws.exec("true"); process.kill(process.pid, "SIGKILL")',
      null,
    ],
  ])("%s", async (_name, ending, expected) => {
    const { root } = await setUp({ "hidden.cjs": HIDDEN });
    const input = `${IMPORT}
      const ws = await AgentSafeWorkspace.open({ root: ".", policy: { commands: { confine: true }, network: {} } });
      process.stdout.write((await ws.exec("node hidden.cjs", { input: "readlink /proc/self/ns/net" })).stdout);
      ${ending}`;
    const env = { ...process.env, TMPDIR: makeTree() };
    const { status, stdout } = spawnSync(process.execPath, ["--input-type=module"], {
      cwd: root,
      env,
      input,
      encoding: "utf8",
      timeout: 30_000,
    });
    expect([status, stdout]).toEqual([expected, expect.stringMatching(/^net:/)]);
    const members = () =>
      fs.readdirSync("/proc").filter((pid) => attempt(() => fs.readlinkSync(`/proc/${pid}/ns/net`)) === stdout.trim());
    await vi.waitFor(() => expect(members()).toEqual([]), 10_000);
    if (expected === 0) expect(fs.readdirSync(env.TMPDIR)).toEqual([]);
  });
});
