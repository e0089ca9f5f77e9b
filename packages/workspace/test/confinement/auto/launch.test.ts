import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { setTimeout } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { finishLaunch, Judge, planLaunch } from "../../../src/hosts.js";
import { surroundingsOf } from "../../../src/policy/surroundings.js";
import { githubToken } from "../../support.js";
import { SECRET } from "../support.js";
import { BACKENDS, type Scene, scene } from "./support.js";

/** Plans as a hook would, and keeps nothing but JSON for the shell and for the step after it. */
async function planned(command: string, options: Scene = {}) {
  const made = await scene(options);
  const { root, env } = made;
  const judge = (policy = {}) => new Judge(root, policy, { surroundings: surroundingsOf({ env }) });
  const judgement = judge().judge({ kind: "exec", command }, { byHost: true, hostConfines: true });
  const plan = JSON.parse(JSON.stringify(planLaunch(judge(), judgement, { cwd: root, env, session: "s" })));
  const run = (input = "", more = {}) => {
    const startedAt = Date.now();
    const args = ["-c", plan.script, "sh", "bash", "-c", command];
    const { status, stdout, stderr } = spawnSync("/bin/sh", args, {
      cwd: root,
      env: { ...env, ...more },
      input,
      encoding: "utf8",
    });
    return { status, stdout, ...finishLaunch(judge(), plan.after, { exitCode: status, output: stderr, startedAt }) };
  };
  const planAgain = (policy = {}) => planLaunch(judge(policy), judgement, { cwd: root, env, session: "s" }).script;
  return { ...made, plan, run, planAgain };
}

describe.each(BACKENDS)("%s", (backend) => {
  test("a plain shell runs the plan, and another process finishes it", async () => {
    const tree = { ".ssh/id_rsa": SECRET, "project/.env": "PLAIN=1" };
    const { plan, run, read } = await planned("node hidden.cjs", {
      backend,
      tree,
      env: { GITHUB_TOKEN: githubToken() },
    });
    const result = run('echo "[$GITHUB_TOKEN$PLAIN]"; echo x > .mcp.json; cat ~/.ssh/id_rsa', { PLAIN: "1" });
    expect([plan.backend, result.status, result.stdout, read(".mcp.json")]).toEqual([backend, 1, "[]\n", null]);
    expect(result.notes).toEqual([
      expect.stringMatching(/hidden.*ASW_UNCONFINED/),
      expect.stringMatching(/\.mcp\.json/),
    ]);
  });
});

test("what changes while the command waits for an answer is the person's", async () => {
  const { run, root, read } = await planned("node hidden.cjs");
  fs.rmSync(`${root}/.env`);
  fs.mkdirSync(`${root}/.claude`);
  fs.writeFileSync(`${root}/.claude/settings.local.json`, "{}");
  await setTimeout(50);
  expect(run()).toMatchObject({ status: 0, reverted: [] });
  expect([read(".env"), read(".claude/settings.local.json")]).toEqual([null, "{}"]);
});

test("a host that switches git's hooks off keeps them off", async () => {
  const options = { tree: { hook: "#!/bin/sh\nexit 1" }, prepare: "cp ~/hook .git/hooks/pre-commit" };
  const off = { GIT_CONFIG_COUNT: "1", GIT_CONFIG_KEY_0: "core.hooksPath", GIT_CONFIG_VALUE_0: "" };
  const commit = () => planned("git commit --allow-empty -m A", options);
  expect([(await commit()).run().status, (await commit()).run("", off).status]).toEqual([1, 0]);
});

test("later plans follow the tree, git's settings and the policy", async () => {
  const tree = { "project/a/b/notes.md": "", "project/c/hooks/pre-commit": "", "project/d/.npmrc": "fund=false" };
  const { planAgain, person, root } = await planned("node hidden.cjs", { tree, prepare: "sleep 0.1" });
  const paths = ["a/b/id_rsa", "c/hooks", "d/.npmrc", "a/b/notes.md"];
  const limited = (script: string) => paths.filter((path) => script.includes(`${root}/${path}`));
  expect(limited(planAgain())).toEqual([]);
  person("echo x > a/b/id_rsa; git config core.hooksPath c/hooks; echo _authToken=x >> d/.npmrc; sleep 0.1");
  expect(limited(planAgain())).toEqual(paths.slice(0, 3));
  expect(limited(planAgain({ secrets: { deny: ["notes.md"] } }))).toEqual(paths);
});
