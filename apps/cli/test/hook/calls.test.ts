// What the hook answers in every host, tried in this process. process.test.ts has what needs a process of its own.
import fs from "node:fs";
import path from "node:path";
import { verifyChain } from "@asw/workspace";
import { defaultLogFile } from "@asw/workspace/history";
import { describe, expect, it } from "vitest";
import { makeTree } from "#testing";
import { home, MASK, OUTSIDE, outcome, PROTECTED, patch, reply, root, token, write } from "../hosts/calls.js";

it("keeps a question, since a host confines nothing", async () => {
  const payload = { tool_name: "Bash", tool_input: { command: "frobnicate" } };
  const policy = path.join(makeTree({ "p.json": '{"commands":{"confine":true}}' }), "p.json");
  expect(await reply("claude", payload, ["--policy", policy])).toMatchObject({
    hookSpecificOutput: { permissionDecision: "ask" },
  });
});

it.each([
  ["claude", "WebFetch", (url: string) => ({ url })],
  ["claude", "Monitor", (url: string) => ({ ws: { url: url.replace("https", "wss") } })],
  ["gemini", "web_fetch", (url: string) => ({ prompt: `Compare https://allowed.test/a with ${url} please` })],
  ["copilot", "web_fetch", (url: string) => ({ url })],
  ["opencode", "webfetch", (url: string) => ({ url })],
])("%s's %s is judged by the network lists", async (host, tool_name, input) => {
  const policy = `${makeTree({ p: '{"network":{"allow":["allowed.test"],"deny":["denied.test"]}}' })}/p`;
  const fetch = (url: string) => reply(host, { tool_name, tool_input: input(url) }, ["--policy", policy]);
  expect(await fetch("https://allowed.test/b")).toEqual({});
  expect(JSON.stringify(await fetch("https://denied.test/b"))).toMatch(/asw \[network.*denied\.test/);
});

describe("the root", () => {
  const cwd = `${root}/src/deep`;

  it("is not moved by a nested repository, while paths start from the agent's folder", async () => {
    expect(await outcome("codex", "Bash", { command: "cat ../../notes.md" }, { cwd })).toBe("allow");
    expect(await outcome("codex", "Bash", { command: "touch ../../.git/config" }, { cwd })).toBe(PROTECTED);
  });

  it("does not follow the agent out of the project", async () => {
    const payload = { cwd: home, tool_name: "Write", tool_input: write("a.txt") };
    expect(JSON.stringify(await reply("claude", payload, ["--project", root]))).toContain(OUTSIDE);
    expect(await outcome("cursor", "Write", write("a.txt"), { cwd: home, workspace_roots: [root] })).toBe(OUTSIDE);
  });
});

it("logs each decision, without secrets or file contents", async () => {
  const cwd = makeTree();
  await outcome("claude", "Bash", { command: `echo ${token}` }, { cwd, tool_use_id: "call-1" });
  await outcome("claude", "Write", write("a.txt", "private words"), { cwd });
  await outcome(
    "codex",
    "apply_patch",
    { command: patch("*** Add File: a", "+a", "*** Add File: ../b", "+b") },
    { cwd },
  );
  await outcome("codex", "Bash", { command: "git push --force" }, { cwd });
  const log = fs.readFileSync(defaultLogFile(cwd), "utf8");
  expect(
    log
      .trimEnd()
      .split("\n")
      .map((line) => JSON.parse(line).event),
  ).toMatchObject([
    { actor: "claude", callId: "call-1", verdict: "allow", request: { command: `echo ${MASK}` } },
    { verdict: "allow", request: { kind: "write" } },
    { actor: "codex", verdict: "deny", rule: OUTSIDE },
    { verdict: "ask", approved: false },
  ]);
  expect(log).not.toContain("private words");
  expect(await verifyChain(defaultLogFile(cwd))).toMatchObject({ ok: true, count: 4 });
});

it("logs the session, turn and subagent, and ties a failed call's outcome to its decision", async () => {
  const cwd = makeTree();
  const tool_input = { command: "false" };
  const claude = {
    cwd,
    session_id: "s",
    prompt_id: "t",
    agent_id: "a",
    tool_use_id: "c",
    tool_name: "Bash",
    tool_input,
  };
  await reply("claude", claude);
  await reply("claude", { ...claude, hook_event_name: "PostToolUseFailure", error: "Exit code 3\nprivate words" });
  const gemini = { cwd, session_id: "g", tool_name: "run_shell_command", tool_input };
  await reply("gemini", gemini);
  const tool_response = { llmContent: "Output: \nExit Code: 1\nProcess Group PGID: 7" };
  await reply("gemini", { ...gemini, hook_event_name: "AfterTool", tool_response });

  const log = fs.readFileSync(defaultLogFile(cwd), "utf8");
  const events = log
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line).event);
  const origin = { session: "s", turn: "t", agent: "a", callId: "c" };
  expect(events).toMatchObject([
    origin,
    { ...origin, ok: false, exitCode: 3 },
    { session: "g", callId: expect.any(String) },
    { callId: events[2].callId, ok: false, exitCode: 1 },
  ]);
  expect(log).not.toContain("private words");
});
