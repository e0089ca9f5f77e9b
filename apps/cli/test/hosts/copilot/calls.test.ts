import { expect, it } from "vitest";
import { itJudges, MASK, outcome, PLACEHOLDER, PROTECTED, patch, reply, SECRET, token } from "../calls.js";

itJudges("copilot", [
  ["bash", { command: "cat .env" }, SECRET],
  ["view", { path: "notes.md" }, "allow"],
  ["create", { path: "asw.config.json", file_text: "" }, PROTECTED],
  ["edit", { path: "src/config.ts", old_str: token, new_str: MASK }, PLACEHOLDER],
  ["apply_patch", patch("*** Delete File: .env") as never, SECRET],
  ["grep", { pattern: ".", paths: ["src", ".env"] }, SECRET],
  ["glob", { pattern: "**/*.ts" }, "allow"],
]);

it("puts a question to the person", async () => {
  expect(
    await reply("copilot", { toolName: "bash", toolArgs: JSON.stringify({ command: "git push --force" }) }),
  ).toMatchObject({ permissionDecision: "ask" });
});

it("finds the root when Copilot runs Claude Code's hook", async () => {
  const fromCopilot = { hook_event_name: "PreToolUse", timestamp: "2026-01-01T00:00:00Z" };
  expect(await outcome("claude", "Read", { path: "notes.md" }, fromCopilot)).toBe("allow");
  expect(await outcome("claude", "Edit", { path: ".env", old_str: "a", new_str: "" }, fromCopilot)).toBe(SECRET);
});
