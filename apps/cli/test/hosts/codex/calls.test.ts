import { expect, it } from "vitest";
import { after, itJudges, MASK, OUTSIDE, PLACEHOLDER, PROTECTED, patch, reply, SECRET, token } from "../calls.js";

itJudges("codex", [
  ["Bash", { command: ["bash", "-lc", "cat .env"] }, SECRET],
  ["apply_patch", { command: patch("*** Update File: notes.md", "@@", "-text", "+*** Delete File: .env") }, "allow"],
  ["apply_patch", { command: patch("*** Add File: a.txt", "+a", "  *** Delete File: .env\u0085 ") }, SECRET],
  ["apply_patch", { command: patch("*** Add File: .git/hooks/pre-commit", "+a").replaceAll("\n", "\r\n") }, PROTECTED],
  ["apply_patch", { command: patch("*** Update File: notes.md", "*** Move to: ../notes.md") }, OUTSIDE],
  ["apply_patch", { command: patch("*** Update File: src/config.ts", "*** Move to: b.ts", `+${MASK}`) }, PLACEHOLDER],
  ["Bash", { command: `apply_patch <<'EOF'\n${patch("*** Add File: ../a", "+a")}\nEOF` }, OUTSIDE],
  [
    "Bash",
    { command: `apply_patch <<'EOF'\n${patch("*** Update File: src/config.ts", `+${MASK}`)}\nEOF` },
    PLACEHOLDER,
  ],
  ["Bash", { command: `apply_patch <<'EOF'\n${patch("*** Add File: a.sh", "+sudo reboot")}\nEOF` }, "allow"],
]);

it("denies what it cannot ask", async () => {
  const message = expect.stringContaining("ask the user");
  expect(await reply("codex", { tool_name: "Bash", tool_input: { command: "git push --force" } })).toEqual({
    hookSpecificOutput: { hookEventName: "PreToolUse", permissionDecision: "deny", permissionDecisionReason: message },
  });
});

it("swaps a result for a redacted one", async () => {
  const reason = expect.stringMatching(/\na \[REDACTED:github-token\]$/);
  expect(await after("codex", "PostToolUse", { tool_response: `a ${token}` })).toEqual({ decision: "block", reason });
});
