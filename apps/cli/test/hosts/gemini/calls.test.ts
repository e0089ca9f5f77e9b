import { expect, it } from "vitest";
import { after, type Case, home, itJudges, OUTSIDE, PROTECTED, reply, root, SECRET, token, write } from "../calls.js";

itJudges("gemini", [
  ["run_shell_command", { command: "cat ../.env", dir_path: "src" }, SECRET],
  ["run_shell_command", { command: "cat ../notes.md", dir_path: "src" }, "allow"],
  ["read_file", { file_path: ".env" }, SECRET],
  ["replace", { file_path: ".gemini/settings.json", old_string: "a", new_string: "b" }, PROTECTED],
  ["replace", { file_path: "settings.json", old_string: "a", new_string: "b" }, PROTECTED],
  ["replace", { file_path: "@ini/settings.json", old_string: "a", new_string: "b" }, PROTECTED],
  ["replace", { file_path: "credentials.ts", old_string: "a", new_string: "b" }, "allow"],
  ["replace", { file_path: "settings.json", old_string: "", new_string: "b" }, "allow"],
  ["write_file", write("@asw.config.json"), PROTECTED],
  ["write_file", write("@/.git/config"), PROTECTED],
  ...["%2Eenv", "%252Eenv", ".e\0nv", "@.env", `file://${root}/.env`].map(
    (file_path) => ["read_file", { file_path }, SECRET] as Case,
  ),
  ...["@types/a.ts", "100%.md"].map((file_path) => ["read_file", { file_path }, "allow"] as Case),
  ["list_directory", { dir_path: "%2E%2E" }, OUTSIDE],
  ["read_many_files", { include: ["src/**/*.ts", "notes.md"] }, "allow"],
  ["read_many_files", { include: ["notes.md", "**/.env*"] }, SECRET],
  ["read_many_files", { include: ["shortcut"] }, SECRET],
  ["grep_search", { pattern: ".", include_pattern: "*.pem" }, SECRET],
  ["list_directory", { dir_path: ".." }, OUTSIDE],
  ["write_file", write(`${home}/.gemini/tmp/abc/plans/a.md`), "allow"],
  ["write_file", write(`${home}/.gemini/tmp/bin/rg`), OUTSIDE],
]);

it("puts a question to the person", async () => {
  expect(
    await reply("gemini", { tool_name: "run_shell_command", tool_input: { command: "git push --force" } }),
  ).toMatchObject({ decision: "ask", systemMessage: expect.stringContaining("asw [") });
});

it("swaps a result for a redacted one", async () => {
  const reason = expect.stringMatching(/\na \[REDACTED:github-token\]$/);
  const tool_response = { llmContent: `a ${token}`, returnDisplay: "" };
  expect(await after("gemini", "AfterTool", { tool_response })).toEqual({ decision: "deny", reason });
});
