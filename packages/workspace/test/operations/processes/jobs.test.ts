import { execFileSync, spawn } from "node:child_process";
import fs from "node:fs";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import type { Job } from "../../../src/index.js";
import { githubToken, opaqueValue, open, refusal, ruleOf } from "../../support.js";

const IS_LINUX = process.platform === "linux";
const EVENTUALLY = { timeout: 30_000, interval: 20 };
const approving = { onAsk: () => true };

/** Reads until the output holds the text, and gives all that was read. */
async function readUntil(job: Job, wanted: string) {
  let text = "";
  const hasCome = () => {
    text += job.read();
    return text.includes(wanted);
  };
  await vi.waitUntil(hasCome, EVENTUALLY);
  return text;
}

/** A zombie counts as ended: in a container nobody may ever reap it. */
function isRunning(pid: string) {
  expect(Number(pid)).toBeGreaterThan(0);
  try {
    return !execFileSync("ps", ["-o", "stat=", "-p", pid.trim()], { encoding: "utf8" }).startsWith("Z");
  } catch {
    return false;
  }
}

describe.each(IS_LINUX ? [false, true] : [false])("a job, confined: %s", (confine) => {
  const options = { policy: { commands: { confine } } };

  test("shows prompts and dots as they come, takes answers, and runs beside other commands", async () => {
    const script = 'process.stdout.write("Name? "); process.stdin.on("data", () => process.stdout.write("..."));';
    const { ws, events } = await open({ "ask.js": script }, options);
    const job = await ws.start("node ask.js");
    expect(await readUntil(job, "? ")).toBe("Name? ");
    void job.write("Ada\n");
    expect(await readUntil(job, "...")).toBe("...");
    expect((await ws.exec("echo beside")).stdout).toBe("beside\n");
    expect(await job.stop()).toMatchObject({ signal: "SIGTERM", stdout: "Name? ...", timedOut: false });
    await expect(job.write("late\n")).rejects.toMatchObject({ code: "EPIPE" });
    const decision = events().find(({ op }) => op === "start");
    expect(events().at(-1)).toMatchObject({ type: "outcome", decision: expect.any(Number), signal: "SIGTERM" });
    expect(decision).toMatchObject({ verdict: "allow", request: { command: "node ask.js" } });
  });

  test("masks a secret that is printed in two pieces, with a pause", async () => {
    const [value, token] = [opaqueValue(), githubToken()];
    const pieces = [`a ${value.slice(0, 9)}`, `${value.slice(9)} b ${token.slice(0, 12)}`, `${token.slice(12)} end\n`];
    const script = `${JSON.stringify(pieces)}.forEach((text, i) => setTimeout(() => process.stdout.write(text), 150 * i));`;
    const { ws } = await open({ ".env": `API_KEY=${value}`, "print.js": script }, options);
    const text = await readUntil(await ws.start("node print.js"), "end\n");
    expect(text).toMatch(/^a \[REDACTED:[\w-]+\] b \[REDACTED:[\w-]+\] end\n$/);
  });

  test("keeps both ends of output that nobody reads", async () => {
    const { ws } = await open({}, options);
    const job = await ws.start("seq 100000", { maxOutputBytes: 1_000 });
    const result = await job.result;
    const text = job.read();
    expect(text).toMatch(/^1\n2\n.*truncated.*\n100000\n$/s);
    expect([text.length < 1_100, result.stdout, result.truncated, job.read()]).toEqual([true, text, true, ""]);
  });

  test("is ended by close", async () => {
    const { ws } = await open({}, options);
    const job = await ws.start("echo up; sleep 200");
    await readUntil(job, "up");
    await ws.close();
    expect(await job.result).toMatchObject({ signal: "SIGTERM" });
    await expect(ws.start("sleep 200")).rejects.toMatchObject({ code: "ERR_WORKSPACE_CLOSED" });
  });

  test("a child that was left with & is not ended in silence", async () => {
    const { ws } = await open({}, options);
    expect((await ws.exec("sleep 200 &")).notes).toEqual([expect.stringMatching(/background.*ws\.start/)]);
  });
});

describe("starting", () => {
  test("is judged as exec is", async () => {
    const { ws, onDisk } = await open({ "../decoy": "kept" });
    expect(await ruleOf(ws.start("rm ../decoy"))).toBe("path.outside");
    expect(onDisk("../decoy")).toBe("kept");
  });

  test("a missing program gives a job that has ended", async () => {
    const job = await (await open({}, approving)).ws.start("no-such-program");
    expect([(await job.result).exitCode, job.read()]).toEqual([127, "no-such-program: command not found\n"]);
  });

  test("input that is given at the start is all the input", async () => {
    const job = await (await open()).ws.start("cat", { input: "all" });
    await expect(job.write("more")).rejects.toMatchObject({ code: "EPIPE" });
    expect(await job.result).toMatchObject({ exitCode: 0, stdout: "all" });
  });
});

describe("writing to a job that runs its input", () => {
  test.each(["sh", "bash -s", "cat | sh", 'while read line; do eval "$line"; done', "xargs -L1 cat"])(
    "%s gets no text that exec would refuse",
    async (command) => {
      let isStarted = false;
      const { ws, events } = await open({ "../decoy": "outside" }, { onAsk: () => !isStarted });
      const job = await ws.start(command);
      isStarted = true;
      await refusal(job.write("cat ../decoy\n"));
      expect((await job.stop()).stdout).toBe("");
      expect(events().find(({ op }) => op === "write-input").verdict).not.toBe("allow");
    },
  );

  test("each write is judged together with those before it", async () => {
    const { ws } = await open({ "sub/file": "inside\n", "../file": "outside\n" }, approving);
    const job = await ws.start("sh");
    void job.write("cd sub\n");
    void job.write("cat file\n");
    expect(await readUntil(job, "\n")).toBe("inside\n");
    await job.write("cat ../");
    expect(await ruleOf(job.write("../file\n"))).toBe("path.outside");
  });

  test("an approval to start an interpreter does not cover the code that follows", async () => {
    const asked: unknown[] = [];
    const onAsk = ({ request }: { request: { kind: string; input?: string } }) =>
      asked.push(request.input) && !request.input;
    const { ws, at } = await open({}, { onAsk: (question) => Boolean(onAsk(question)) });
    const job = await ws.start("node -i");
    const code = 'require("fs").writeFileSync("ran", "")\n';
    expect((await refusal(job.write(code))).verdict).toBe("ask");
    await job.stop();
    expect([asked.at(-1), fs.existsSync(at("ran"))]).toEqual([code, false]);
  });

  test("input that is only data asks nothing", async () => {
    const onAsk = vi.fn(() => true);
    const job = await (await open({}, { onAsk })).ws.start("node -e 'process.stdin.pipe(process.stdout)'");
    await job.write("cat ../decoy\n");
    expect([await readUntil(job, "\n"), onAsk.mock.calls.length]).toEqual(["cat ../decoy\n", 1]);
  });
});

describe("what a workspace has started", () => {
  test("may be signalled with no approval, and nothing else may", async () => {
    const stranger = spawn("sleep", ["200"]);
    onTestFinished(() => void stranger.kill());
    const [{ ws }, other] = [await open(), await open()];
    const job = await ws.start("sleep 200");
    const verdictOf = (command: string, where = ws) => where.check({ kind: "exec", command }).verdict;
    expect(verdictOf(`kill ${job.id} ${stranger.pid}`)).toBe("ask");
    expect(verdictOf(`kill ${job.id}`, other.ws)).toBe("ask");
    await ws.exec(`kill -INT ${job.id}`);
    expect(await job.result).toMatchObject({ signal: "SIGINT" });
    expect(verdictOf(`kill ${job.id}`)).toBe("ask");
  });

  const LEFT_BEHIND = ["sleep 200", "env -i sleep 200", "(trap '' TERM; sleep 200)"];
  test.each(IS_LINUX ? [...LEFT_BEHIND, "setsid sleep 200", "timeout 200 sleep 200"] : LEFT_BEHIND)(
    "%s in the background lasts until close",
    async (child) => {
      const [{ ws }, other] = [await open({}, approving), await open()];
      const { stdout: pid, notes } = await ws.exec(`${child} > log 2>&1 & echo $!`);
      await other.ws.exec("true");
      await other.ws.close();
      expect([isRunning(pid), notes]).toEqual([true, [expect.stringMatching(/until the workspace is closed/)]]);
      await ws.close();
      await expect.poll(() => isRunning(pid), EVENTUALLY).toBe(false);
    },
  );

  test.each(IS_LINUX ? ["sleep 200", "setsid sleep 200"] : ["sleep 200"])(
    "stop ends a job's %s, and no other job",
    async (child) => {
      const { ws } = await open({}, approving);
      const [job, other] = [await ws.start(`${child} > log 2>&1 & echo $!`), await ws.start("sleep 200")];
      const pid = (await job.result).stdout;
      await job.stop();
      expect([isRunning(pid), isRunning(other.id)]).toEqual([false, true]);
    },
  );
});
