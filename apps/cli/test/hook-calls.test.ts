// What the hook answers, tried in this process. hook.test.ts has what needs a process of its own.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { verifyChain } from "@asw/workspace";
import { defaultLogFile } from "@asw/workspace/history";
import { describe, expect, it, vi } from "vitest";
import { makeTree } from "#testing";
import { parseHookArguments } from "../src/hook/arguments.js";
import { Deadline } from "../src/hook/deadline.js";
import { respond } from "../src/hook/respond.js";
import { madeUpToken } from "./support.js";

const token = madeUpToken();
const MASK = "[REDACTED:github-token]";
const home = makeTree({ ".ssh/id_rsa": "key", ".claude/projects/p/memory/out": { link: "../../../settings.json" } });
const root = makeTree({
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

async function reply(host: string, payload: object, flags: string[] = []) {
  const input = Buffer.from(JSON.stringify({ cwd: root, ...payload }));
  return (await respond(input, parseHookArguments(["hook", host, ...flags]), new Deadline(60_000))).reply;
}

/** "allow", "ask", or the rule that denies. */
async function outcome(host: string, tool_name: string, tool_input: object, rest = {}) {
  const text = JSON.stringify(await reply(host, { tool_name, tool_input, ...rest }));
  if (text === "{}") return "allow";
  return text.includes(':"ask"') ? "ask" : /asw \[([\w.-]+)\]/.exec(text)?.[1];
}

const patch = (...lines: string[]) => ["*** Begin Patch", ...lines, "*** End Patch"].join("\n");
const write = (file_path: string, content = "x") => ({ file_path, content });
const SECRET = "secret.file";
const PLACEHOLDER = "secret.placeholder";
const PROTECTED = "path.protected";
const OUTSIDE = "path.outside";

type Case = [tool: string, input: object, expected: string];

const CASES: Record<string, Case[]> = {
  claude: [
    ["Bash", { command: "git status && ls src" }, "allow"],
    ["Bash", { command: "cat .en*" }, SECRET],
    ["Bash", { command: "asw --root . trust" }, "command.protected"],
    ["Bash", { command: "node /opt/asw/dist/asw.js init claude --undo" }, "command.protected"],
    ["Bash", { command: "git push --force" }, "ask"],
    ["Bash", { command: `echo 'token = "${MASK}"' > src/config.ts` }, PLACEHOLDER],
    ["Read", { file_path: `${root}/notes.md` }, "allow"],
    ["Read", { file_path: `${root}/shortcut` }, SECRET],
    ["Read", { file_path: ".env " }, SECRET],
    ["Read", { file_path: "~/.ssh/id_rsa" }, SECRET],
    ["Read", { file_path: "elsewhere/../notes.md" }, OUTSIDE],
    ["Write", write("src/new/file.ts"), "allow"],
    ["Write", write("../beside"), OUTSIDE],
    ["Write", write(".claude/settings.local.json"), PROTECTED],
    ["Write", write("src/config.ts", `export const token = "${MASK}";`), PLACEHOLDER],
    ["Write", write("notes.md", `Secrets look like ${MASK}.`), "allow"],
    ["Edit", { file_path: "src/config.ts", old_string: "export const", new_string: "const" }, "allow"],
    ["Edit", { file_path: "src/config.ts", old_string: token, new_string: MASK }, PLACEHOLDER],
    ["MultiEdit", { file_path: "src/config.ts", edits: [{ new_string: "a" }, { new_string: MASK }] }, PLACEHOLDER],
    ["NotebookEdit", { notebook_path: "../a.ipynb", new_source: "1" }, OUTSIDE],
    ["NotebookEdit", { notebook_path: "a.ipynb", edit_mode: "delete" }, "allow"],
    ["Grep", { pattern: "KEY", path: ".env" }, SECRET],
    ["Grep", { pattern: "KEY", path: "~/.ssh" }, SECRET],
    ...[
      ".env*",
      "**/.env",
      "/.env",
      ".en*",
      ".e?v",
      "[.]env",
      "*.pem",
      "*.{ts,pem}",
      "*.ts,.env",
      "*.ts .env",
      "certs/s*",
    ].map((glob): [string, object, string] => ["Grep", { pattern: ".", glob }, SECRET]),
    ...[
      "",
      "*",
      "**/*",
      "*.json",
      "*.{ts,tsx}",
      "src/**",
      "/src/*.ts",
      "!.env",
      ".env.example",
      "**/*config*",
      "src/cred*",
    ].map((glob): [string, object, string] => ["Grep", { pattern: ".env", glob }, "allow"]),
    ["Glob", { pattern: "**/*.ts" }, "allow"],
    ["Glob", { pattern: `${root}/src/*.ts` }, "allow"],
    ["Glob", { pattern: "**/id_rsa*" }, SECRET],
    ["Glob", { pattern: "../*" }, OUTSIDE],
    ["Write", write(`${home}/.claude/plans/a.md`), "allow"],
    ["Write", write(`${home}/.claude/projects/p/memory/MEMORY.md`), "allow"],
    ["Bash", { command: "mkdir -p ~/.claude/plans && cat ~/.claude/CLAUDE.md" }, "allow"],
    ["Write", write(`${os.tmpdir()}/claude-1000/p/scratchpad/a.py`), "allow"],
    ["Read", { file_path: `${home}/.claude/skills/a/SKILL.md` }, "allow"],
    ["Write", write(`${home}/.claude/skills/a/SKILL.md`), OUTSIDE],
    ["Write", write(`${home}/.claude/plans-evil/a.md`), OUTSIDE],
    ["Write", write(`${home}/.claude/plans/../settings.json`), PROTECTED],
    ["Write", write(`${home}/.claude/projects/p/memory/out`), PROTECTED],
    ["Read", { file_path: `${home}/.claude/.credentials.json` }, SECRET],
    ["Write", write(".claude/skills/new/SKILL.md", "!`git log -3`"), "allow"],
    ["Skill", { skill: "status" }, "allow"],
    ["Skill", { skill: "built-in" }, "allow"],
    ["Skill", { skill: "show", args: "notes.md" }, "allow"],
    ["Skill", { skill: "show", args: ".env" }, SECRET],
    ["Skill", { skill: "status", args: "!`cat .env`" }, SECRET],
    ...["leak", "/Leak", "alias", "hooked", "src:nested"].map((skill) => ["Skill", { skill }, SECRET] as Case),
    ["Skill", { skill: "git:push" }, "ask"],
    ["Agent", { subagent_type: "helper" }, SECRET],
    ["Agent", { subagent_type: "Explore" }, "allow"],
    ["Workflow", { scriptPath: "certs/server.pem" }, SECRET],
    ["Workflow", { script: "return 1" }, "allow"],
    ["Artifact", { file_paths: ["notes.md", ".env"] }, SECRET],
    ["ExitWorktree", { action: "remove", discard_changes: true }, "ask"],
    ["ExitWorktree", { action: "remove" }, "allow"],
    ["Edit", { file_path: "src/config.ts", old_string: `token = "${MASK}"`, new_string: "" }, PLACEHOLDER],
    ["Write", write(".github/hooks/x.json"), PROTECTED],
    ["Write", write(".opencode/plugins/x.js"), PROTECTED],
    ["Write", write(`${home}/.claude/asw-projects.json`), PROTECTED],
    ["Write", write(".github/workflows/ci.yml"), "allow"],
    ["TodoWrite", { todos: [] }, "allow"],
    ["constructor", {}, "allow"],
  ],
  codex: [
    ["Bash", { command: ["bash", "-lc", "cat .env"] }, SECRET],
    ["apply_patch", { command: patch("*** Update File: notes.md", "@@", "-text", "+*** Delete File: .env") }, "allow"],
    ["apply_patch", { command: patch("*** Add File: a.txt", "+a", "  *** Delete File: .env\u0085 ") }, SECRET],
    [
      "apply_patch",
      { command: patch("*** Add File: .git/hooks/pre-commit", "+a").replaceAll("\n", "\r\n") },
      PROTECTED,
    ],
    ["apply_patch", { command: patch("*** Update File: notes.md", "*** Move to: ../notes.md") }, OUTSIDE],
    ["apply_patch", { command: patch("*** Update File: src/config.ts", "*** Move to: b.ts", `+${MASK}`) }, PLACEHOLDER],
    ["Bash", { command: `apply_patch <<'EOF'\n${patch("*** Add File: ../a", "+a")}\nEOF` }, OUTSIDE],
    [
      "Bash",
      { command: `apply_patch <<'EOF'\n${patch("*** Update File: src/config.ts", `+${MASK}`)}\nEOF` },
      PLACEHOLDER,
    ],
    ["Bash", { command: `apply_patch <<'EOF'\n${patch("*** Add File: a.sh", "+sudo reboot")}\nEOF` }, "allow"],
  ],
  gemini: [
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
  ],
  copilot: [
    ["bash", { command: "cat .env" }, SECRET],
    ["view", { path: "notes.md" }, "allow"],
    ["create", { path: "asw.config.json", file_text: "" }, PROTECTED],
    ["edit", { path: "src/config.ts", old_str: token, new_str: MASK }, PLACEHOLDER],
    ["apply_patch", patch("*** Delete File: .env") as never, SECRET],
    ["grep", { pattern: ".", paths: ["src", ".env"] }, SECRET],
    ["glob", { pattern: "**/*.ts" }, "allow"],
  ],
  opencode: [
    ["bash", { command: "cat ../.env", workdir: "src" }, SECRET],
    ["read", { filePath: "notes.md" }, "allow"],
    ["write", { filePath: "opencode.json", content: "" }, PROTECTED],
    ["apply_patch", { patchText: patch("*** Add File: ../a", "+a") }, OUTSIDE],
    ["grep", { pattern: ".", include: "*.pem" }, SECRET],
    ["read", { filePath: `${home}/.local/share/opencode/tool-output/1` }, "allow"],
  ],
  cursor: [
    ["Shell", { command: "cat ../.env", working_directory: `${root}/src` }, SECRET],
    ["Read", { path: ".env" }, SECRET],
    ["Write", { file_path: "src/config.ts", contents: MASK }, PLACEHOLDER],
    ["Delete", { file_path: ".git" }, PROTECTED],
    ["Grep", { pattern: "a" }, "allow"],
  ],
};

describe.each(Object.entries(CASES))("%s", (host, cases) => {
  it.each(cases)("%s %j: %s", async (tool, input, expected) => expect(await outcome(host, tool, input)).toBe(expected));
});

describe("ask", () => {
  const command = "git push --force";
  const message = expect.stringContaining("ask the user");

  it("is denied where the host cannot ask", async () => {
    expect(await reply("codex", { tool_name: "Bash", tool_input: { command } })).toEqual({
      hookSpecificOutput: {
        hookEventName: "PreToolUse",
        permissionDecision: "deny",
        permissionDecisionReason: message,
      },
    });
    expect(await reply("opencode", { tool_name: "bash", tool_input: { command } })).toEqual({ refusal: message });
    expect(await reply("cursor", { tool_name: "Shell", tool_input: { command } })).toEqual({
      permission: "deny",
      user_message: message,
      agent_message: message,
    });
  });

  it("is denied in Cursor's shell event, which does not enforce it", async () => {
    const event = { hook_event_name: "beforeShellExecution", command };
    expect(await reply("cursor", event)).toMatchObject({ permission: "deny" });
  });

  it("is put to the person by Gemini and Copilot", async () => {
    expect(await reply("gemini", { tool_name: "run_shell_command", tool_input: { command } })).toMatchObject({
      decision: "ask",
      systemMessage: expect.stringContaining("asw ["),
    });
    expect(await reply("copilot", { toolName: "bash", toolArgs: JSON.stringify({ command }) })).toMatchObject({
      permissionDecision: "ask",
    });
  });

  it("stays, since a host confines nothing", async () => {
    const payload = { tool_name: "Bash", tool_input: { command: "frobnicate" } };
    const policy = path.join(makeTree({ "p.json": '{"commands":{"confine":true}}' }), "p.json");
    expect(await reply("claude", payload, ["--policy", policy])).toMatchObject({
      hookSpecificOutput: { permissionDecision: "ask" },
    });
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

describe("a prompt", () => {
  const prompt = (text: string) =>
    reply("claude", { hook_event_name: "UserPromptSubmit", prompt: text }, ["--preset", "permissive"]);

  it.each(["see @.env", "see @shortcut.", '(@"certs/server.pem")', "@.env#L1", "@src/config.ts"])(
    "is blocked for %s",
    async (text) => expect(await prompt(text)).toEqual({ decision: "block", reason: expect.stringContaining(SECRET) }),
  );

  it.each(["see @notes.md", "mail me@.env", "@src and @nobody", "read .env"])("passes with %s", async (text) =>
    expect(await prompt(text)).toEqual({}),
  );

  it("may attach a file from outside the project where the policy lets it be read", async () => {
    expect(await prompt(`@${makeTree({ "spec.md": "text" })}/spec.md`)).toEqual({});
  });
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

  it("is the open folder that the call is about", async () => {
    const second = makeTree();
    expect(await outcome("cursor", "Write", write(`${second}/a`), { workspace_roots: [root, second] })).toBe("allow");
  });

  it("is found when Copilot runs Claude Code's hook", async () => {
    const fromCopilot = { hook_event_name: "PreToolUse", timestamp: "2026-01-01T00:00:00Z" };
    expect(await outcome("claude", "Read", { path: "notes.md" }, fromCopilot)).toBe("allow");
    expect(await outcome("claude", "Edit", { path: ".env", old_str: "a", new_str: "" }, fromCopilot)).toBe(SECRET);
  });

  it("is found when Cursor runs Claude Code's hook", async () => {
    const fromCursor = { cursor_version: "2", hook_event_name: "preToolUse", cwd: "", workspace_roots: [root] };
    expect(await outcome("claude", "Shell", { command: "cat .env" }, fromCursor)).toBe(SECRET);
  });
});

describe("after a call", () => {
  const after = (host: string, hook_event_name: string, rest: object) =>
    reply(host, { hook_event_name, tool_name: "Bash", ...rest });

  it("keeps the shape of Claude Code's result, and masks the values in .env", async () => {
    const tool_response = {
      stdout: `a ${token}`,
      stderr: "plum-tiger-4471-lantern",
      interrupted: false,
      isImage: false,
    };
    const updatedToolOutput = {
      ...tool_response,
      stdout: `a ${MASK}`,
      stderr: expect.stringMatching(/^\[REDACTED:.*\]$/),
    };
    expect(await after("claude", "PostToolUse", { tool_response })).toEqual({
      hookSpecificOutput: { hookEventName: "PostToolUse", updatedToolOutput },
    });
  });

  it("knows a secret by its key", async () => {
    const tool_response = { user: "jo", password: "quince-8812-Harbour" };
    expect(await after("claude", "PostToolUse", { tool_response })).toMatchObject({
      hookSpecificOutput: { updatedToolOutput: { user: "jo", password: expect.stringMatching(/^\[REDACTED:.*\]$/) } },
    });
  });

  it("says nothing about a clean result or a picture", async () => {
    expect(await after("claude", "PostToolUse", { tool_response: { stdout: "fine" } })).toEqual({});
    const tool_response = { type: "image", file: { type: "image/png", base64: `/${token}/` } };
    expect(await after("claude", "PostToolUse", { tool_response })).toEqual({});
  });

  it("swaps the result for a redacted one in Codex and Gemini", async () => {
    const reason = expect.stringMatching(/\na \[REDACTED:github-token\]$/);
    expect(await after("codex", "PostToolUse", { tool_response: `a ${token}` })).toEqual({ decision: "block", reason });
    const tool_response = { llmContent: `a ${token}`, returnDisplay: "" };
    expect(await after("gemini", "AfterTool", { tool_response })).toEqual({ decision: "deny", reason });
  });

  it("rewrites Cursor's MCP results", async () => {
    const tool_output = JSON.stringify({ content: [{ type: "text", text: token }] });
    expect(await after("cursor", "postToolUse", { tool_name: "MCP:get", tool_output })).toEqual({
      updated_mcp_tool_output: { content: [{ type: "text", text: MASK }] },
    });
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
