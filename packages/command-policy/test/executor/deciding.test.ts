import fs from "node:fs";
import { PolicyError } from "@asw/core";
import { describe, expect, test, vi } from "vitest";
import { makeTree } from "#testing";
import { CommandExecutor, CommandPolicyEngine, type ExecDecision, sh } from "../../src/index.js";
import { setUp } from "./support.js";

const ASKS = `node -e 'require("fs").writeFileSync("ran", "")'`;

/** An executor that is refused a decoy folder beside its root. */
function beside(options = {}) {
  const base = makeTree({ "root/a/old": "", "outside/decoy": "kept" });
  const root = `${base}/root`;
  const decisions: ExecDecision[] = [];
  const executor = new CommandExecutor({ cwd: root, onDecision: (each) => decisions.push(each), ...options });
  return { base, root, decisions, executor, ran: () => fs.existsSync(`${root}/ran`) };
}

describe("deciding", () => {
  test("reports what is allowed and what is refused, and runs no part of a refused line", async () => {
    const { executor, decisions, root, base, ran } = beside();
    await executor.execute("ls");
    await expect(executor.execute("touch ran; rm ../outside/decoy")).rejects.toBeInstanceOf(PolicyError);
    await expect(executor.execute(ASKS)).rejects.toMatchObject({ decision: { verdict: "ask" } });
    expect(decisions.map(({ verdict }) => verdict)).toEqual(["allow", "deny", "ask"]);
    expect(decisions[0]?.request).toEqual({ kind: "exec", command: "ls", cwd: root });
    expect([ran(), fs.existsSync(`${base}/outside/decoy`)]).toEqual([false, true]);
  });

  test("judges with the cwd and the environment that the command gets", async () => {
    const { executor, base } = beside();
    await expect(executor.execute("rm decoy", { cwd: "../outside" })).rejects.toBeInstanceOf(PolicyError);
    const env = { TARGET: `${base}/outside/decoy` };
    await expect(executor.execute('rm "$TARGET"', { env })).rejects.toMatchObject({ decision: { verdict: "deny" } });
    expect((await executor.execute('ls "$TARGET"', { env: { TARGET: "a" } })).exitCode).toBe(0);
  });

  test("starts in the engine's root by default", async () => {
    const root = makeTree();
    const executor = new CommandExecutor({ engine: new CommandPolicyEngine({ root }) });
    expect((await executor.execute("pwd")).stdout).toBe(`${root}\n`);
  });

  test.each([true, false, "yes"])("only the answer true approves: %j", async (answer) => {
    const { executor, decisions, ran } = beside({ onAsk: async () => answer });
    await executor.execute(ASKS).catch(() => {});
    expect(decisions).toMatchObject([{ verdict: "ask", approved: answer === true }]);
    expect(ran()).toBe(answer === true);
  });

  test("nobody is asked about a denial", async () => {
    const onAsk = vi.fn(() => true);
    await expect(beside({ onAsk }).executor.execute("rm ../outside/decoy")).rejects.toBeInstanceOf(PolicyError);
    expect(onAsk).not.toHaveBeenCalled();
  });

  test("an approval does not cover effects that changed meanwhile", async () => {
    const { executor, root, ran } = beside({
      onAsk: () => {
        fs.writeFileSync(`${root}/a/newer`, "");
        return true;
      },
    });
    await expect(executor.execute(`${ASKS}; rm a/*`)).rejects.toMatchObject({
      decision: { rule: "approval.stale" },
    });
    expect(ran()).toBe(false);
  });

  test("nor a link that was pointed elsewhere meanwhile", async () => {
    const { executor, root, ran } = beside({
      onAsk: () => {
        fs.rmSync(`${root}/link`);
        fs.symlinkSync("other", `${root}/link`);
        return true;
      },
    });
    fs.writeFileSync(`${root}/other`, "");
    fs.symlinkSync("a/old", `${root}/link`);
    await expect(executor.execute(`${ASKS}; cat link`)).rejects.toMatchObject({ decision: { rule: "approval.stale" } });
    expect(ran()).toBe(false);
  });

  test("an answer may be an object, and a refusal may carry a message", async () => {
    const refusing = beside({ onAsk: () => ({ approved: false, message: "Use the build script." }) });
    await expect(refusing.executor.execute(ASKS)).rejects.toThrow(/said: Use the build script\./);
    const approving = beside({ onAsk: () => ({ approved: true }) });
    await approving.executor.execute(ASKS);
    expect([refusing.ran(), approving.ran()]).toEqual([false, true]);
  });

  test("input that is run as code is judged and shown, and other input is not", async () => {
    const { executor, decisions } = beside();
    await expect(executor.execute("sh", { input: "cat ../outside/decoy" })).rejects.toBeInstanceOf(PolicyError);
    await executor.execute("wc -c", { input: "cat ../outside/decoy" });
    expect(decisions.map(({ verdict, request }) => [verdict, request.input])).toEqual([
      ["deny", "cat ../outside/decoy"],
      ["allow", undefined],
    ]);
  });

  test("an array that is changed during the question runs as it was judged", async () => {
    const argv = ["node", "-p", "1 + 1"];
    const { executor } = beside({ onAsk: () => argv.splice(2, 1, "3").length === 1 });
    expect((await executor.execute(argv, { env: { FORCE_COLOR: "0" } })).stdout).toBe("2\n");
  });

  test("an abort withdraws a question that nobody answers, and is reported", async () => {
    const controller = new AbortController();
    const { executor, decisions } = beside({ onAsk: () => new Promise(() => controller.abort()) });
    await expect(executor.execute(ASKS, { signal: controller.signal })).rejects.toMatchObject({ name: "AbortError" });
    expect(decisions).toMatchObject([{ verdict: "ask", approved: false }]);
  });

  test.each(["onAsk", "onDecision"])("nothing runs if %s fails", async (name) => {
    const { executor, ran } = beside({ onAsk: () => true, [name]: () => Promise.reject(new Error("broken")) });
    await expect(executor.execute(ASKS)).rejects.toThrow("broken");
    expect(ran()).toBe(false);
  });

  test("trustCommands turns ask into allow, lifts no deny and warns once", async () => {
    const warn = vi.spyOn(process, "emitWarning").mockImplementation(() => {});
    beside({ trustCommands: true });
    const { executor, decisions, ran } = beside({ trustCommands: true });
    await executor.execute(ASKS);
    await expect(executor.execute("rm ../outside/decoy")).rejects.toBeInstanceOf(PolicyError);
    expect([ran(), ...decisions.map(({ verdict }) => verdict)]).toEqual([true, "allow", "deny"]);
    expect(warn.mock.calls).toEqual([[expect.stringContaining("allow rules"), expect.anything()]]);
    warn.mockRestore();
  });
});

describe("three callers on one executor", () => {
  const { executor, root } = setUp(
    { "spin.js": "setInterval(() => {}, 10)", "build/out.txt": "ok\n", "features/": "", canary: "" },
    { onAsk: undefined },
  );

  test("a hypothesis test with a time-out", async () => {
    expect(await executor.execute("node spin.js", { timeoutMs: 200 })).toMatchObject({ timedOut: true });
  });

  test("a step's verification command", async () => {
    const verify = async (text: string) =>
      (await executor.execute(sh`test -f out.txt && grep -q ${text} out.txt`, { cwd: "build" })).exitCode;
    expect([await verify("ok"), await verify("failed")]).toEqual([0, 1]);
  });

  test("a recovery template with a hostile feature name", async () => {
    const feature = `x'; rm canary; echo "$(rm canary)" \`rm canary\` #`;
    await executor.execute(sh`mkdir -p features/${feature} && echo "reset ${feature}" > recovery.log`);
    expect(fs.readdirSync(`${root}/features`)).toEqual([feature]);
    expect(fs.readFileSync(`${root}/recovery.log`, "utf8")).toBe(`reset ${feature}\n`);
    expect(fs.existsSync(`${root}/canary`)).toBe(true);
  });
});
