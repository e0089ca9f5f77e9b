import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { madeUpToken } from "../../support.js";
import { project } from "./project.js";

const withoutTimes = (text: string) => text.replace(/\d\d:\d\d/g, "TIME").replace(/^(Today|Yesterday)\n/gm, "");

test("reads like a log of the day, with the steps one flag away", async () => {
  const { run, prompt, command, write, at } = project({ "src/a.ts": "1\n2\n", "old.txt": "old\n" });
  await prompt("Fix the bug\nin a.ts");
  await command("node fix.js", () => write("src/a.ts", "1\nx\ny\n"));
  await command("node build.js", () => ["a", "b", "c"].map((name) => write(`dist/${name}.js`, name)));
  await prompt(`Tidy up, and use ${madeUpToken()}`);
  await command("node tidy.js", () => fs.rmSync(at("old.txt")));

  expect(withoutTimes((await run("changes")).stdout)).toMatchInlineSnapshot(`
    "  Turn 2  TIME  "Tidy up, and use [REDACTED:github-token]"  claude one
        deleted   old.txt  -1

      Turn 1  TIME  "Fix the bug in a.ts"  claude one
        modified  src/a.ts  +2 -1
        build     dist/  3 files created

    \`asw diff --turn N\` shows a turn, and \`asw undo --turn N\` takes it back.
    "
  `);
  expect(withoutTimes((await run("changes", "--turn", "1", "--steps")).stdout)).toMatchInlineSnapshot(`
    "  Turn 1  TIME  "Fix the bug in a.ts"  claude one
        Step 1  TIME  $ node fix.js
          modified  src/a.ts  +2 -1
        Step 2  TIME  $ node build.js
          build     dist/  3 files created

    \`asw diff --turn N\` shows a turn, and \`asw undo --turn N\` takes it back.
    "
  `);
  const [first, second] = JSON.parse((await run("changes", "--json", "--since", "1h", "--session", "on")).stdout);
  expect(first).toMatchObject({
    turnNumber: 1,
    prompt: "Fix the bug in a.ts",
    files: [{ lines: { added: 2, removed: 1 } }],
  });
  expect(second.files).toHaveLength(3);
  expect((await run("diff", "--turn")).stdout).toBe("--- a/old.txt\n+++ /dev/null\n@@ -1,1 +0,0 @@\n-old\n");
  expect((await run("audit", "show", "--json")).stdout).not.toMatch(/Fix the bug|Tidy up/);
});

test.each([
  ["claude", { hook_event_name: "UserPromptSubmit", prompt_id: "p" }, { tool_name: "Bash", prompt_id: "p" }],
  ["codex", { hook_event_name: "UserPromptSubmit", turn_id: "t" }, { tool_name: "Bash", turn_id: "t" }],
  ["gemini", { hook_event_name: "BeforeAgent" }, { tool_name: "run_shell_command" }],
  ["copilot", {}, { tool_name: "bash" }],
  ["opencode", { hook_event_name: "chat.message", turn_id: "t" }, { tool_name: "bash", turn_id: "t" }],
  [
    "cursor",
    { hook_event_name: "beforeSubmitPrompt", conversation_id: "c" },
    { tool_name: "Shell", conversation_id: "c" },
  ],
])("%s tells of its prompts", async (host, submitted, call) => {
  const { hook, at, run } = project({ a: "1" });
  expect(await hook({ ...submitted, prompt: "Remove a" }, host)).toEqual({});
  await hook({ ...call, tool_input: { command: "rm a" } }, host);
  fs.rmSync(at("a"));
  expect((await run("changes")).stdout).toMatch(/Turn 1 .*"Remove a"/);
});

test("nobody's text can steer the terminal", async () => {
  const { run, prompt, command, write } = project({});
  const odd = "\u001b[31m\u202e.txt";
  await prompt(odd);
  await command(`node ${odd}`, () => write(odd, "\u001b[2J\tx\ry\n"));
  const lines = [["changes"], ["changes", "--steps"], ["changes", "--json"], ["diff"], ["undo", "--yes"]];
  const printed = [];
  for (const args of lines) printed.push((await run(...args)).stdout);
  for (const text of printed) expect(text).toContain("\\u001b[31m\\u202e.txt");
  expect([..."\u001b\u202e\r"].filter((char) => printed.join().includes(char))).toEqual([]);
});

test.each(["null", "{}", "{"])(
  "a record that holds %s is named, and the other steps are still listed",
  async (content) => {
    const { run, command, at } = project({ a: "1", b: "2" });
    for (const name of ["a", "b"]) await command(`rm ${name}`, () => fs.rmSync(at(name)));
    const steps = path.join(/iB in (.*)/.exec((await run("doctor")).stdout)?.[1] ?? "", "history/0");
    const [damaged = ""] = fs.readdirSync(steps).map((name) => path.join(steps, name));
    fs.writeFileSync(damaged, content);

    expect(await run("changes")).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/deleted +b/),
      stderr: expect.stringContaining(damaged),
    });
    expect(await run("undo", "1", "--yes")).toMatchObject({ status: 2, stderr: expect.stringContaining("damaged") });
    expect((await run("doctor", "--json")).stdout).toContain(`${damaged} is damaged`);
  },
);

test("turning undo off waits for trust", async () => {
  const { run, at } = project({ a: "1", "asw.config.json": '{ "undo": { "enabled": false, "exclude": ["a"] } }' });
  await run("exec", "rm a");
  expect([(await run("undo", "--yes")).status, fs.existsSync(at("a"))]).toEqual([0, true]);
  expect((await run("trust")).status).toBe(0);
  await run("exec", "rm a");
  expect(await run("undo", "--yes")).toMatchObject({ status: 1, stderr: expect.stringContaining("Undo is off") });
});
