// What needs no Claude Code. The real SDK is run in tooling/hosts.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { AgentSafeWorkspace } from "@asw/workspace";
import { expect, it, onTestFinished } from "vitest";
import { makeTree } from "#testing";
import { guardedOptions } from "../../dist/claude-agent-sdk.mjs";

const PACKAGE = path.join(import.meta.dirname, "../..");

async function open(options = {}) {
  const base = makeTree({ "root/": "", "home/": "" });
  const env = { PATH: process.env.PATH, HOME: path.join(base, "home"), DB_PASSWORD: `quiet${Math.random()}` };
  const stateDir = path.join(base, "state");
  const ws = await AgentSafeWorkspace.open({ root: path.join(base, "root"), env, stateDir, ...options });
  onTestFinished(() => ws.close());
  return { ws, env, base };
}

/** Sends a call to the hook as Claude Code would. */
function send(
  { settings, env },
  tool_name: string,
  tool_input: object,
  through = settings.env.CLAUDE_CODE_SHELL_PREFIX,
) {
  const input = JSON.stringify({ hook_event_name: "PreToolUse", tool_name, tool_input });
  const line = settings.hooks.PreToolUse[0].hooks[0].command;
  return spawnSync("/bin/sh", [through, line], { input, env, encoding: "utf8" });
}

it.each([
  [{ extraArgs: { bare: null } }, "Bare mode"],
  [{ env: { CLAUDE_CODE_SIMPLE: "1" } }, "Bare mode"],
  [{ settings: '{ "disableAllHooks": true }' }, "disableAllHooks"],
  [{ settings: { env: { CLAUDE_CODE_SHELL_PREFIX: "/own/prefix" } } }, "only one CLAUDE_CODE_SHELL_PREFIX"],
  [{ env: { HOME: "/elsewhere" } }, "HOME must be the workspace's"],
  [{ settings: "missing.json" }, "missing.json does not exist"],
])("refuses %j", async (options, message) => {
  const { ws } = await open();
  expect(() => guardedOptions(ws, options)).toThrow(message);
});

it("refuses a workspace that isolates its commands, and a closed one", async () => {
  const { ws } = await open({ policy: { commands: { confine: true } } });
  expect(() => guardedOptions(ws)).toThrow("commands.confine: true");
  await ws.close();
  expect(() => guardedOptions(ws)).toThrow("The workspace is closed.");
});

it("names the remedy when it has been bundled away from the command", async () => {
  const { ws } = await open();
  const bundle = makeTree({ "entry.mjs": fs.readFileSync(path.join(PACKAGE, "dist/claude-agent-sdk.mjs"), "utf8") });
  fs.symlinkSync(path.join(PACKAGE, "node_modules"), path.join(bundle, "node_modules"));
  const moved = await import(pathToFileURL(path.join(bundle, "entry.mjs")).href);
  expect(() => moved.guardedOptions(ws)).toThrow("mark them as external");
});

it("logs to the workspace's own file, and stores none of its secrets", async () => {
  const file = path.join(makeTree(), "own.jsonl");
  const { ws, env, base } = await open({ audit: { file }, actor: "coder" });
  expect(send(guardedOptions(ws), "Bash", { command: "ls" })).toMatchObject({ status: 0, stdout: "" });
  expect(JSON.parse(fs.readFileSync(file, "utf8")).event).toMatchObject({ actor: "coder", op: "Bash" });
  expect(spawnSync("grep", ["-rF", env.DB_PASSWORD, base]).status).toBe(1);
  expect(fs.readdirSync(env.HOME)).toEqual([]);
});

it("blocks a command when the shell prefix is not in use", async () => {
  const { ws } = await open();
  const { status, stderr } = send(guardedOptions(ws), "Bash", { command: "ls" }, "-c");
  expect([status, stderr]).toEqual([2, expect.stringContaining("replaced CLAUDE_CODE_SHELL_PREFIX")]);
});

it("protects the hook's code where it lies in the root", async () => {
  const { ws } = await open({ root: PACKAGE, policy: { undo: { enabled: false } } });
  const options = guardedOptions(ws);
  const write = (name: string) => send(options, "Write", { file_path: path.join(ws.root, name), content: "" }).stdout;
  expect(write("dist/hook.js")).toContain('"deny"');
  expect(write("notes.txt")).toBe("");
});
