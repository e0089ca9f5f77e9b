import { spawn, spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { makeTree } from "#testing";
import { aswInProcess } from "../in-process.js";
import { ASW, asw, testEnv } from "../support.js";

function project(config?: object, user?: object) {
  const cwd = makeTree({ ".git/": "", ...(config && { "asw.config.json": JSON.stringify(config) }) });
  const env = { XDG_CONFIG_HOME: makeTree(user && { "asw/policy.json": JSON.stringify(user) }) };
  const run = (...args: string[]) => aswInProcess(args, { cwd, env });

  /** Runs `asw exec` on a terminal, and types an answer at its prompt. */
  const answer = (command: string, typed: string) =>
    new Promise<string>((resolve) => {
      const line = `'${process.execPath}' '${ASW}' exec '${command}'`;
      const child = spawn("script", ["-qec", line, "/dev/null"], { cwd, env: testEnv({ ...env, NO_COLOR: "1" }) });
      let shown = "";
      child.stdout.on("data", (chunk) => {
        const wasAsked = shown.includes("Run it?");
        shown += chunk;
        if (!wasAsked && shown.includes("Run it?")) child.stdin.write(`${typed}\n`);
      });
      child.on("close", () => resolve(shown));
    });
  return { cwd, env, run, answer };
}

it("shows each entry with its layer, and what waits for trust", async () => {
  const { run } = project(
    { commands: { deny: ["git push"], allow: ["frobnicate"] } },
    { paths: { protect: ["docs"] } },
  );
  expect((await run("policy")).stdout).toMatch(
    /^user +paths.protect +"docs"\nproject +commands.deny +"git push"\n\nWaiting for `asw trust`:\nproject +commands.allow/,
  );
  expect(JSON.parse((await run("policy", "--json")).stdout)).toMatchObject({
    policy: { paths: { protect: ["docs"] }, commands: { deny: ["git push"] } },
    heldBack: [{ key: "commands.allow", value: "frobnicate", because: "unaccepted" }],
  });
  expect((await run("check", "rm docs")).stdout).toMatch(/Decided by the user layer, from .*policy\.json/);
  expect(JSON.parse((await run("check", "--json", "git push")).stdout)).toMatchObject({
    verdict: "deny",
    layer: "project",
  });
});

it("shows what trusting changes", async () => {
  const { cwd, run } = project({ commands: { deny: ["git push"] } });
  await run("trust");
  const next = { commands: { allow: ["frobnicate"] }, paths: { protect: ["docs"] } };
  fs.writeFileSync(path.join(cwd, "asw.config.json"), JSON.stringify(next));
  const changes =
    /- commands.deny +"git push" +\(may loosen\)\n +\+ paths.protect +"docs"\n +\+ commands.allow +"frobnicate" +\(may/;
  expect((await run("trust", "--dry-run")).stdout).toMatch(changes);
  expect((await run("check", "frobnicate")).status).toBe(3);
  expect((await run("trust")).stdout).toMatch(changes);
  expect((await run("check", "frobnicate")).status).toBe(0);
});

it("suggests rules for the questions in a log", async () => {
  const { run } = project();
  for (const command of ["frobnicate build a", "frobnicate build b", "other", "git push --force", "ls"])
    await run("exec", command);
  expect(JSON.parse((await run("audit", "suggest", "--json")).stdout)).toEqual({
    questions: 4,
    suggestions: [
      { rule: { commands: { allow: ["frobnicate build"] } }, saves: 2, notApproved: 2 },
      { rule: { commands: { allow: ["other"] } }, saves: 1, notApproved: 1 },
    ],
  });
  expect((await run("audit", "suggest")).stdout).toContain("would have saved 3 of 4 questions");
});

it("says so if no rule may settle a log's questions", async () => {
  const { run } = project();
  await run("exec", "git push --force");
  expect((await run("audit", "suggest")).stdout).toBe("No rule may settle the log's 1 question.\n");
});

describe.runIf(process.platform === "linux")("on Linux", () => {
  it("remembers an answer at the terminal until it is forgotten", async () => {
    const { cwd, env, run, answer } = project();
    expect(await answer("frobnicate build", "n use make")).toContain("said: use make");
    expect(await answer("frobnicate build", "a")).toContain('allow the command "frobnicate build"');
    expect((await run("check", "frobnicate build")).stdout).toContain("Decided by the remembered layer");
    expect((await run("policy", "--remembered")).stdout).toMatch(/^remembered +commands.allow +"frobnicate build"/);

    const byAgent = asw(["policy", "forget", "--all"], { cwd, env: { ...env, ASW_GUARDED: "1" } });
    expect([byAgent.status, (await run("policy", "forget", "other")).status]).toEqual([2, 1]);
    expect(await run("policy", "forget", "frobnicate build")).toMatchObject({ status: 0 });
    expect((await run("check", "frobnicate build")).status).toBe(3);
  });

  it("obeys /etc/asw/policy.json over every flag, and blocks when it is broken", () => {
    const { cwd, env } = project();
    const under = (managed: string, args: string[], input?: string) => {
      // A private /etc, so that the machine's own stays as it is.
      const etc = makeTree({ "asw/policy.json": managed });
      const argv = ["--dev-bind", "/", "/", "--ro-bind", etc, "/etc", process.execPath, ASW, ...args];
      return spawnSync("bwrap", argv, { cwd, env: testEnv(env), input, encoding: "utf8" });
    };
    const check = ["check", "--preset", "permissive", "frobnicate"];
    expect(under('{"preset":"strict"}', check)).toMatchObject({
      status: 1,
      stdout: expect.stringContaining("Decided by the managed layer, from /etc/asw/policy.json"),
      stderr: expect.stringContaining("The managed policy does not let the command line loosen"),
    });
    const blocked = { status: 2, stderr: expect.stringContaining("The managed policy cannot be used") };
    expect(under("{", check)).toMatchObject(blocked);
    const call = JSON.stringify({ cwd, tool_name: "Bash", tool_input: { command: "ls" } });
    expect(under("{", ["hook", "claude"], call)).toMatchObject(blocked);
  });
});
