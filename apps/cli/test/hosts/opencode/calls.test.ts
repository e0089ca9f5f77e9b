import { expect, it } from "vitest";
import { home, itJudges, OUTSIDE, PROTECTED, patch, reply, SECRET } from "../calls.js";

itJudges("opencode", [
  ["bash", { command: "cat ../.env", workdir: "src" }, SECRET],
  ["read", { filePath: "notes.md" }, "allow"],
  ["write", { filePath: "opencode.json", content: "" }, PROTECTED],
  ["apply_patch", { patchText: patch("*** Add File: ../a", "+a") }, OUTSIDE],
  ["grep", { pattern: ".", include: "*.pem" }, SECRET],
  ["read", { filePath: `${home}/.local/share/opencode/tool-output/1` }, "allow"],
]);

it("denies what it cannot ask", async () => {
  const message = expect.stringContaining("ask the user");
  expect(await reply("opencode", { tool_name: "bash", tool_input: { command: "git push --force" } })).toEqual({
    refusal: message,
  });
});
