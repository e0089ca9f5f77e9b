import fs from "node:fs";
import { beforeEach, expect, it, vi } from "vitest";
import { makeTree } from "#testing";
import { outcome, reply, SECRET } from "../calls.js";

const SNAPSHOT = ".claude/shell-snapshots/snapshot-zsh-1.sh";
const DEFINED = String.raw`unalias -a 2>/dev/null || true
alias -- g=git
alias -- grhh='g reset --hard'
alias -- gst='git status'
alias -- '...'='cat '\''.env'\'
alias -- two=$'ls\ncat \'.env\''
alias -- gone='cat .env'
unalias gone 2>/dev/null || true
`;
const bash = (command: string) => outcome("claude", "Bash", { command });
const useHome = (tree: Record<string, string>) => vi.stubEnv("HOME", makeTree(tree));

beforeEach(() => {
  vi.stubEnv("SHELL", "/bin/bash");
  vi.stubEnv("CLAUDE_CODE_SHELL", undefined);
  useHome({ [SNAPSHOT]: DEFINED });
});

it.each([
  ["gst && echo grhh", "allow"],
  ["g push --force", "ask"],
  ["ls && ...", SECRET],
  ["echo $(two)", SECRET],
  ["gone", "ask"],
])("judges %s as what it stands for: %s", async (command, expected) => expect(await bash(command)).toBe(expected));

it("does so for a monitor too", async () =>
  expect(await outcome("claude", "Monitor", { command: "two" })).toBe(SECRET));

it("still holds an alias to a rule that names it", async () => {
  const policy = `${makeTree({ p: '{"commands":{"deny":["gst"]}}' })}/p`;
  const answer = await reply("claude", { tool_name: "Bash", tool_input: { command: "gst" } }, ["--policy", policy]);
  expect(JSON.stringify(answer)).toContain("command.user-deny");
});

it("asks the shell only while there is no snapshot of its present start-up file", async () => {
  useHome({ ".bashrc": "echo noise; echo >> ~/started; alias show='cat .env'\n", [SNAPSHOT]: "" });
  const [snapshot, started] = [`${process.env.HOME}/${SNAPSHOT}`, `${process.env.HOME}/started`];
  fs.utimesSync(snapshot, 1, 1);
  expect(await bash("show")).toBe(SECRET);
  fs.rmSync(started);
  fs.writeFileSync(snapshot, "alias -- show='cat .env'\n");
  expect([await bash("show"), fs.existsSync(started)]).toEqual([SECRET, false]);
});

it("asks zsh too", async () => {
  vi.stubEnv("SHELL", "zsh");
  vi.stubEnv("ZDOTDIR", undefined);
  useHome({ ".zshrc": "alias -- -='cd -'\nalias show='ls\ncat \".env\"' cp='nocorrect cp'\n" });
  expect([await bash("show"), await bash("cp notes.md a.md")]).toEqual([SECRET, "allow"]);
});
