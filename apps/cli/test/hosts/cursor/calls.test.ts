import { expect, it } from "vitest";
import { makeTree } from "#testing";
import { after, itJudges, MASK, outcome, PLACEHOLDER, PROTECTED, reply, root, SECRET, token, write } from "../calls.js";

itJudges("cursor", [
  ["Shell", { command: "cat ../.env", working_directory: `${root}/src` }, SECRET],
  ["Read", { path: ".env" }, SECRET],
  ["Write", { file_path: "src/config.ts", contents: MASK }, PLACEHOLDER],
  ["Delete", { file_path: ".git" }, PROTECTED],
  ["Grep", { pattern: "a" }, "allow"],
]);

it("denies what it cannot ask", async () => {
  const message = expect.stringContaining("ask the user");
  expect(await reply("cursor", { tool_name: "Shell", tool_input: { command: "git push --force" } })).toEqual({
    permission: "deny",
    user_message: message,
    agent_message: message,
  });
});

it("denies it in the shell event too, which does not enforce a question", async () => {
  const event = { hook_event_name: "beforeShellExecution", command: "git push --force" };
  expect(await reply("cursor", event)).toMatchObject({ permission: "deny" });
});

it("rewrites Cursor's MCP results", async () => {
  const tool_output = JSON.stringify({ content: [{ type: "text", text: token }] });
  expect(await after("cursor", "postToolUse", { tool_name: "MCP:get", tool_output })).toEqual({
    updated_mcp_tool_output: { content: [{ type: "text", text: MASK }] },
  });
});

it("takes as its root the open folder that the call is about", async () => {
  const second = makeTree();
  expect(await outcome("cursor", "Write", write(`${second}/a`), { workspace_roots: [root, second] })).toBe("allow");
});

it("finds the root when Cursor runs Claude Code's hook", async () => {
  const fromCursor = { cursor_version: "2", hook_event_name: "preToolUse", cwd: "", workspace_roots: [root] };
  expect(await outcome("claude", "Shell", { command: "cat .env" }, fromCursor)).toBe(SECRET);
});

it("names a permission before a call, and none after it", async () => {
  const send = (hook_event_name: string, command: string) =>
    reply("cursor", { hook_event_name, tool_name: "Shell", tool_input: { command } }, ["--always-reply"]);
  expect(await send("preToolUse", "ls")).toEqual({ permission: "allow" });
  expect(await send("preToolUse", "cat .env")).toMatchObject({ permission: "deny" });
  expect(await send("postToolUse", "ls")).toEqual({});
});
