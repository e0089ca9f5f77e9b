// A project, and calls to the hook that are answered in this process.
import path from "node:path";
import { expect, it, vi } from "vitest";
import { makeTree } from "#testing";
import { parseHookArguments } from "../../src/hook/arguments.js";
import { deadlineIn } from "../../src/hook/deadline.js";
import { respond } from "../../src/hook/respond.js";
import { madeUpToken } from "../support.js";

export const token = madeUpToken();
export const MASK = "[REDACTED:github-token]";
export const home = makeTree({
  ".ssh/id_rsa": "key",
  ".claude/projects/p/memory/out": { link: "../../../settings.json" },
});
export const root = makeTree({
  ".git/config": "",
  ".env": "DB_PASSWORD=plum-tiger-4471-lantern\n",
  ".env.example": "DB_PASSWORD=\n",
  "certs/server.pem": "",
  "credentials.json": "{}",
  "src/config.ts": `export const token = "${token}";\n`,
  "src/credentials.ts": "",
  "src/deep/.git/": "",
  "notes.md": "text\n",
  ".gemini/settings.json": "{}",
  "@types/a.ts": "",
  ".claude/skills/status/SKILL.md": "---\nname: status\n---\nNow: !`git status`\n",
  ".claude/skills/leak/SKILL.md": "\ufeff---\r\nname: alias\r\n---\r\n```!\r\ncat .env\r\n```\r\n",
  ".claude/skills/show/SKILL.md": "!`cat $ARGUMENTS`",
  ".claude/skills/hooked/SKILL.md": '---\nhooks:\n  Stop:\n    - hooks:\n      - command: "cat .env"\n---\n',
  ".claude/commands/git/push.md": "!`git push --force`",
  ".claude/agents/helper.md": "---\nname: helper\nskills:\n  - leak\n---\n",
  "src/.claude/skills/nested/SKILL.md": "!`cat .env`",
  shortcut: { link: ".env" },
  elsewhere: { link: path.join(home, ".ssh") },
});
vi.stubEnv("HOME", home);
for (const name of [
  "CLAUDE_PROJECT_DIR",
  "CLAUDE_CONFIG_DIR",
  "GEMINI_PROJECT_DIR",
  "GEMINI_CLI_HOME",
  "CODEX_HOME",
  "COPILOT_HOME",
  "XDG_CONFIG_HOME",
  "CURSOR_PROJECT_DIR",
]) {
  vi.stubEnv(name, undefined);
}

export async function reply(host: string, payload: object, flags: string[] = []) {
  const input = Buffer.from(JSON.stringify({ cwd: root, ...payload }));
  return (await respond(input, parseHookArguments(["hook", host, ...flags]), deadlineIn(60_000))).reply;
}

/** "allow", "ask", or the rule that denies. */
export async function outcome(host: string, tool_name: string, tool_input: object, rest = {}) {
  const text = JSON.stringify(await reply(host, { tool_name, tool_input, ...rest }));
  if (text === "{}") return "allow";
  return text.includes(':"ask"') ? "ask" : /asw \[([\w.-]+)\]/.exec(text)?.[1];
}

export const patch = (...lines: string[]) => ["*** Begin Patch", ...lines, "*** End Patch"].join("\n");
export const write = (file_path: string, content = "x") => ({ file_path, content });
export const SECRET = "secret.file";
export const PLACEHOLDER = "secret.placeholder";
export const PROTECTED = "path.protected";
export const OUTSIDE = "path.outside";

export type Case = [tool: string, input: object, expected: string];

export function itJudges(host: string, cases: Case[]) {
  it.each(cases)("%s %j: %s", async (tool, input, expected) => expect(await outcome(host, tool, input)).toBe(expected));
}

export const after = (host: string, hook_event_name: string, rest: object) =>
  reply(host, { hook_event_name, tool_name: "Bash", ...rest });
