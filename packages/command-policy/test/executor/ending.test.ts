import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { describe, expect, test } from "vitest";
import { abortOnOutput, isRunning, setUp } from "./support.js";

const expectToEnd = (pid: string) => expect.poll(() => isRunning(pid), { timeout: 20_000 }).toBe(false);

describe("ending a command", () => {
  test("a time-out says so", async () => {
    const result = await setUp({}, { timeoutMs: 50 }).executor.execute("sleep 200");
    expect(result).toMatchObject({ timedOut: true, aborted: false, exitCode: null, signal: "SIGTERM" });
  });

  test.each([2 ** 31, Number.POSITIVE_INFINITY])("a time-out of %d does not fire at once", async (timeoutMs) => {
    expect(await setUp().executor.execute("sleep 0.1", { timeoutMs })).toMatchObject({ exitCode: 0, timedOut: false });
  });

  test("an abort ends the whole group", async () => {
    const result = await setUp().executor.execute("sleep 200 & echo $!; wait", abortOnOutput());
    expect(result).toMatchObject({ timedOut: false, aborted: true, signal: "SIGTERM" });
    await expectToEnd(result.stdout);
  });

  test("a command may clean up first", async () => {
    const line = "trap 'echo tidy; exit 9' TERM; echo up; while true; do sleep 0.05; done";
    expect(await setUp().executor.execute(line, abortOnOutput())).toMatchObject({ stdout: "up\ntidy\n", exitCode: 9 });
  });

  test("one that ignores SIGTERM is killed", async () => {
    const result = await setUp().executor.execute("trap '' TERM; echo up; sleep 200", abortOnOutput());
    expect(result.signal).toBe("SIGKILL");
  });

  test("so is a child that ignores SIGTERM and has let go of the pipes", async () => {
    const line = "(trap '' TERM; echo $BASHPID; exec sleep 200 >/dev/null 2>&1) & wait";
    await expectToEnd((await setUp().executor.execute(line, abortOnOutput())).stdout);
  });

  test("a signal that is aborted already runs nothing", async () => {
    const { executor, root } = setUp();
    const run = executor.execute("touch ran", { signal: AbortSignal.abort() });
    await expect(run).rejects.toMatchObject({ name: "AbortError" });
    expect(fs.readdirSync(root)).toEqual([]);
  });

  test("an onOutput that throws ends the command and rejects", async () => {
    const onOutput = (pid: string) => {
      throw new Error(pid);
    };
    const error = await setUp()
      .executor.execute("sleep 200 & echo $!; wait", { onOutput })
      .catch((thrown) => thrown);
    await expectToEnd(error.message);
  });

  test("no listener stays behind", async () => {
    const count = () => ["exit", "SIGINT", "SIGTERM", "SIGHUP"].map((name) => process.listenerCount(name));
    const before = count();
    const { executor } = setUp();
    await Promise.all(Array.from({ length: 20 }, (_, index) => executor.execute(index % 2 ? "true" : "missing")));
    expect(count()).toEqual(before);
  });
});

describe("background children", () => {
  test("one that holds the pipes is ended, and the result is the command's own", async () => {
    const result = await setUp().executor.execute("sleep 200 & echo $!");
    expect(result).toMatchObject({ exitCode: 0, timedOut: false, notes: [expect.stringMatching(/was ended.*job/)] });
    await expectToEnd(result.stdout);
  });

  test("one with its output elsewhere stays", async () => {
    const { stdout } = await setUp().executor.execute("sleep 200 > log 2>&1 & echo $!");
    expect(isRunning(stdout)).toBe(true);
    process.kill(Number(stdout));
  });

  test("one that has left the group cannot hold up the result", async () => {
    const script = `const child = require("child_process").spawn("sleep", ["200"], { detached: true, stdio: "inherit" });
      child.unref(); console.log(String(child.pid));`;
    const { exitCode, stdout } = await setUp({ "leave.cjs": script }).executor.execute("node leave.cjs");
    expect([exitCode, isRunning(stdout)]).toEqual([0, true]);
    process.kill(Number(stdout));
  });
});

describe("when the parent ends, so does the command", () => {
  async function startParent(prelude = "") {
    const script = `import { CommandExecutor } from ${JSON.stringify(new URL("../../dist/index.js", import.meta.url))};
      ${prelude}
      process.stdin.on("data", () => process.exit(7)).unref();
      await new CommandExecutor().execute("echo $$; sleep 200", { onOutput: (text) => process.stdout.write(text) });`;
    const { root } = setUp({ "parent.mjs": script });
    const parent = spawn(process.execPath, ["parent.mjs"], { cwd: root, stdio: ["pipe", "pipe", "inherit"] });
    const [pid] = await once(parent.stdout, "data");
    return { parent, pid: String(pid), ended: once(parent, "exit") };
  }

  test("by process.exit", async () => {
    const { parent, pid, ended } = await startParent();
    parent.stdin.write("now");
    expect(await ended).toEqual([7, null]);
    await expectToEnd(pid);
  });

  test.each(["SIGINT", "SIGTERM"] as const)("by %s, of which the parent still dies", async (signal) => {
    const { parent, pid, ended } = await startParent();
    parent.kill(signal);
    expect(await ended).toEqual([null, signal]);
    await expectToEnd(pid);
  });

  test.each(["on", "once"])("a parent that listens with %s lives on", async (method) => {
    const { parent, pid, ended } = await startParent(`process.${method}("SIGTERM", () => { process.exitCode = 8; });`);
    parent.kill("SIGTERM");
    expect(await ended).toEqual([8, null]);
    await expectToEnd(pid);
  });
});
