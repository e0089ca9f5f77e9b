import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import { attempt } from "@asw/core/internal";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { hasBubblewrap, SECRET, setUp } from "./confinement-support.js";

/** A process that ends while it is looked at does not count. */
function processes(matches: (entry: string) => boolean) {
  const pids = fs.readdirSync("/proc").map(Number).filter(Number.isInteger);
  return pids.filter((pid) => attempt(() => matches(`/proc/${pid}`)));
}

/** The living bubblewrap processes that this one started. */
function waiting() {
  const ours = new RegExp(`\\(bwrap\\) [^Z] ${process.pid} `);
  return processes((entry) => ours.test(fs.readFileSync(`${entry}/stat`, "utf8")));
}

/** The processes that have the folder open, which a bubblewrap's own child has too. */
function holders(folder: string) {
  return processes((entry) => fs.readlinkSync(`${entry}/fd/3`).startsWith(folder));
}

async function warmedUp(tree = {}) {
  const setup = await setUp({ "asw.config.json": "{}", "try.cjs": TRY, ...tree });
  await setup.ws.exec("true");
  await setup.ws.exec("true");
  expect(waiting()).toHaveLength(1);
  // A command with input would need another bubblewrap, so the code comes in a variable.
  const hidden = (CODE: string) => setup.ws.exec("node try.cjs", { env: { CODE } });
  return { ...setup, hidden };
}

const TRY =
  'process.exitCode = require("child_process").spawnSync("sh", ["-ec", process.env.CODE], { stdio: "inherit" }).status';

describe.runIf(hasBubblewrap)("a bubblewrap that is started ahead", () => {
  test("waits from the second command on, serves the next, and ends with the workspace", async () => {
    const { ws, root } = await setUp();
    await ws.exec("true");
    expect(waiting()).toEqual([]);
    await ws.exec("true");
    const [first] = waiting();
    expect(holders(root)).toEqual([first]);
    // While it is stopped, only a command that was given to it stands still.
    process.kill(first, "SIGSTOP");
    const result = ws.exec("cat a.txt");
    await vi.waitFor(() => expect(fs.readFileSync(ws.auditFile, "utf8")).toContain("cat a.txt"));
    expect(await Promise.race([result, new Promise((resolve) => setTimeout(resolve, 100, "held"))])).toBe("held");
    process.kill(first, "SIGCONT");
    expect((await result).stdout).toBe("a\n");
    expect(waiting()).toHaveLength(1);
    await ws.close();
    await vi.waitFor(() => expect(waiting()).toEqual([]));
  });

  test("gets the masks, folder and environment of its own command", async () => {
    const { ws, root, hidden } = await warmedUp({ "sub/b.txt": "" });
    fs.writeFileSync(`${root}/sub/.env.local`, SECRET);
    expect((await hidden("cat sub/.env.local")).stderr).toContain("Permission denied");
    const { stdout } = await ws.exec('echo "$PWD $COLOUR ${CODE-unset}"', { cwd: "sub", env: { COLOUR: "red" } });
    expect(stdout).toBe(`${root}/sub red unset\n`);
  });

  test.each([
    ["replaced", "echo new > other; mv other asw.config.json"],
    ["linked anew", "ln asw.config.json other; rm asw.config.json; ln other asw.config.json; rm other"],
    ["joined by another", "echo {} > .mcp.json"],
  ])("is passed over when a protected file was %s", async (_name, change) => {
    const { root, hidden } = await warmedUp();
    execFileSync("sh", ["-ec", change], { cwd: root });
    expect((await hidden("echo x >> asw.config.json")).stderr).toContain("Read-only file system");
    const { stdout } = await hidden("ls -l /proc/self/fd/ /proc/1/fd/");
    expect(stdout).toContain("socket:");
    expect(stdout).not.toContain(root);
  });

  test("does not carry git's rights over to another command, or the reverse", async () => {
    const { ws, hidden } = await warmedUp();
    for (const name of ["one", "two", "three"]) expect((await ws.exec(`git tag ${name}`)).exitCode).toBe(0);
    expect((await hidden("touch .git/planted")).stderr).toContain("Read-only file system");
  });

  test("is passed over once the umask has changed", async () => {
    const { ws } = await warmedUp();
    const former = process.umask(0o057);
    onTestFinished(() => void process.umask(former));
    expect((await ws.exec("umask")).stdout).toBe("0057\n");
  });

  test("waits for each kind of command when they take turns, and is used up by it", async () => {
    const { ws, hidden } = await warmedUp();
    const round = async (word: string) => {
      expect((await ws.exec(`git tag ${word}`)).exitCode).toBe(0);
      expect((await ws.exec("cat", { input: word })).stdout).toBe(word);
      expect((await hidden("test -c /dev/stdin")).exitCode).toBe(0);
    };
    await round("one");
    await round("two");
    const before = waiting();
    expect(before).toHaveLength(3);
    await round("three");
    expect(waiting().filter((pid) => !before.includes(pid))).toHaveLength(3);
    await ws.close();
    await vi.waitFor(() => expect(waiting()).toEqual([]));
  });

  test("is one of four at most", async () => {
    const { ws } = await warmedUp();
    const former = process.umask(0o070);
    onTestFinished(() => void process.umask(former));
    for (const mask of [0o071, 0o072, 0o073, 0o074, 0o075].flatMap((each) => [each, each])) {
      process.umask(mask);
      await ws.exec("true");
    }
    await vi.waitFor(() => expect(waiting()).toHaveLength(4));
  });

  test("is not missed when it has been killed", async () => {
    const { ws } = await warmedUp();
    process.kill(waiting()[0], "SIGKILL");
    await vi.waitFor(() => expect(waiting()).toEqual([]));
    expect((await ws.exec("cat a.txt")).stdout).toBe("a\n");
  });

  test("serves one of many commands at once, and a command on it can time out", async () => {
    const { ws } = await warmedUp();
    const numbers = ["1", "2", "3", "4", "5", "6"];
    const results = await Promise.all(numbers.map((number) => ws.exec(["printf", number])));
    expect(results.map(({ stdout }) => stdout)).toEqual(numbers);
    await vi.waitFor(() => expect(waiting()).toHaveLength(1));
    expect(await ws.exec("sleep 30", { timeoutMs: 200 })).toMatchObject({ timedOut: true, signal: "SIGTERM" });
  });

  test("passes on every word as it is", async () => {
    const { ws } = await warmedUp();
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

  test.each([
    ["forgets to close", "", 0],
    ["exits", "process.exit(3)", 3],
    ["is killed", 'process.kill(process.pid, "SIGKILL")', null],
  ])("neither keeps alive nor outlives a program that %s", async (_name, ending, expected) => {
    const { root } = await setUp();
    const input = `import { readFileSync } from "node:fs";
      import { AgentSafeWorkspace } from ${JSON.stringify(new URL("../dist/index.js", import.meta.url))};
      const ws = await AgentSafeWorkspace.open({ root: ".", policy: { commands: { confine: true } } });
      for (const word of ["a", "b", "c"]) process.stdout.write((await ws.exec(["printf", word])).stdout);
      console.error(readFileSync("/proc/thread-self/children", "utf8"));
      ${ending}`;
    const options = { cwd: root, input, encoding: "utf8", timeout: 20_000 } as const;
    const { status, stdout, stderr } = spawnSync(process.execPath, ["--input-type=module"], options);
    expect(status).toBe(expected);
    expect({ stdout, stderr }).toEqual({ stdout: "abc", stderr: expect.stringMatching(/^\d+\s+$/) });
    await vi.waitFor(() => expect(holders(root)).toEqual([]));
  });
});
