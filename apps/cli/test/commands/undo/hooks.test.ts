import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { openLock } from "@asw/core/locks";
import { expect, test } from "vitest";
import { makeTree } from "#testing";
import { asw, testEnv } from "../../support.js";

function guarded() {
  const cwd = makeTree({ "data/rows": "rows\n", "mine.txt": "a person's\n" });
  const env = { HOME: makeTree(), XDG_STATE_HOME: makeTree(), SHELL: "bash" };
  const run = (args: string[], input?: string) => asw(args, { cwd, env, input });
  expect(run(["init", "claude"]).status).toBe(0);
  const send = (hook_event_name: string, tool_input: object, flags: string[] = []) => {
    const call = { cwd, session_id: "s", tool_use_id: "1", tool_name: "Bash", tool_input, tool_response: {} };
    return run(["hook", "claude", ...flags], JSON.stringify({ hook_event_name, ...call })).stdout;
  };
  return { cwd, env, run, send };
}

test("a background job's step ends with the job, and holds only what its line named", () => {
  const { cwd, env, run, send } = guarded();
  const job = { command: "cp data/rows copy", run_in_background: true };
  for (const event of ["PreToolUse", "PostToolUse"]) send(event, job);
  const line = `true && eval '${job.command}' < /dev/null && pwd -P >| /dev/null`;
  expect(spawnSync(`${env.HOME}/.claude/asw-shell`, [line], { cwd, env: testEnv(env) }).status).toBe(0);
  fs.rmSync(`${cwd}/mine.txt`);

  const [step] = JSON.parse(run(["changes", "--json"]).stdout);
  expect(step).toMatchObject({ background: true, files: [{ path: "copy" }] });
  expect([step.unfinished, step.unconfirmed]).toEqual([undefined, undefined]);
});

test("a call that waits for the store asks within its deadline, and the next one is saved", () => {
  const { env, run, send } = guarded();
  const store = /iB in (.*)/.exec(run(["doctor"]).stdout)?.[1] ?? env.XDG_STATE_HOME;
  const lock = openLock(`${store}/${fs.readdirSync(store).find((name) => name.includes("lock"))}`);
  expect(lock.tryAcquire()).toBe(true);
  const call = { command: "rm -r data" };
  expect(send("PreToolUse", call, ["--deadline", "8000"])).toMatch(/"ask".*undo\.unsaved/);
  expect(run(["changes"]).status).toBe(0);
  lock.close();
  expect(send("PreToolUse", call)).toBe("");
});
