import os from "node:os";
import { describe, expect, it } from "vitest";
import { makeTree } from "#testing";
import {
  after,
  type Case,
  home,
  itJudges,
  MASK,
  OUTSIDE,
  PLACEHOLDER,
  PROTECTED,
  reply,
  root,
  SECRET,
  token,
  write,
} from "../calls.js";

itJudges("claude", [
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
  ["Artifact", { action: "read_asset", asset_id: "a1", out_dir: "src" }, "allow"],
  ["Artifact", { action: "read_asset", asset_id: "a1", out_dir: "~/bin" }, OUTSIDE],
  ["Artifact", { action: "read", path: "settings.json", out_dir: ".claude" }, PROTECTED],
  ["ArtifactData", { out_dir: ".git/hooks" }, PROTECTED],
  ["SendUserFile", { files: ["notes.md"] }, "allow"],
  ["SendUserFile", { files: ["notes.md", ".env"] }, SECRET],
  ["LSP", { operation: "hover", filePath: "src/config.ts" }, "allow"],
  ["LSP", { operation: "documentSymbol", filePath: "credentials.json" }, SECRET],
  ["Write", write(`${home}/.claude/asw.sh`), PROTECTED],
  ["ExitWorktree", { action: "remove", discard_changes: true }, "ask"],
  ["ExitWorktree", { action: "remove" }, "allow"],
  ["Edit", { file_path: "src/config.ts", old_string: `token = "${MASK}"`, new_string: "" }, PLACEHOLDER],
  ["Write", write(".github/hooks/x.json"), PROTECTED],
  ["Write", write(".opencode/plugins/x.js"), PROTECTED],
  ["Write", write(`${home}/.claude/asw-projects.json`), PROTECTED],
  ["Write", write(".github/workflows/ci.yml"), "allow"],
  ["TodoWrite", { todos: [] }, "allow"],
  ["constructor", {}, "allow"],
]);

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

describe("after a call", () => {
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
});
