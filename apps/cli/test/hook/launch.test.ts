// Tickets, the runner and `asw allow`, with this test in the host's place. The tests with the real hosts do the rest.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { quote } from "@asw/workspace";
import { describe, expect, it } from "vitest";
import { makeTree } from "#testing";
import { setupNamed } from "../../src/hosts/setups.js";
import { asw, madeUpToken, testEnv } from "../support.js";

const JOB = 'try { fs.readFileSync(".env"); console.log("free"); } catch { console.log("confined"); }';

function guarded(host: string, more: Record<string, string> = {}) {
  const cwd = makeTree({ ".env": "NAME=value\n", "job.cjs": `const fs = require("fs");\n${JOB}`, ".git/": "" });
  const env = { HOME: makeTree(), XDG_STATE_HOME: makeTree(), SHELL: "bash", ...more };
  expect(asw(["init", host], { cwd, env }).status).toBe(0);
  const send = (payload: object, extra = {}) => {
    const input = JSON.stringify({ cwd, session_id: "s", ...payload });
    return JSON.parse(asw(["hook", host], { cwd, env: { ...env, ...extra }, input }).stdout || "{}");
  };
  const before = (command: string, id = "call") => send({ ...setupNamed(host).shellCall(command), tool_use_id: id });
  const shell = (words: string[], extra = {}, input = "") =>
    spawnSync(words[0] ?? "", words.slice(1), { cwd, env: testEnv({ ...env, ...extra }), input, encoding: "utf8" });
  const events = () => asw(["audit", "show", "--json"], { cwd, env }).stdout;
  const tickets = `${env.XDG_STATE_HOME}/asw/tickets/${host}`;
  return { cwd, env, send, before, shell, events, tickets, asw: (...args: string[]) => asw(args, { cwd, env }) };
}

describe("a rewritten command", () => {
  const { before, send, shell, tickets, env } = guarded("gemini");
  const lineFor = (command: string) => before(command).hookSpecificOutput.tool_input.command as string;
  const run = (line: string) => shell(["bash", "-c", line]);

  it("is left as it is if it needs no confinement", () => expect(before("git status")).toEqual({}));

  it("runs what was judged, and only once", () => {
    const line = lineFor("node job.cjs; exit 4");
    expect(line).toMatch(/; node job.cjs; exit 4$/);
    expect(run(line.replace("node job.cjs", "echo swapped"))).toMatchObject({ status: 4, stdout: "confined\n" });
    expect(run(line)).toMatchObject({ status: 126, stdout: "", stderr: expect.stringContaining("used or unknown") });
  });

  it("does not run late, nor from a file outside the folder of tickets", () => {
    const line = lineFor("node job.cjs");
    const file = `${tickets}/${/[0-9a-f]{32}/.exec(line)?.[0]}.sh`;
    fs.writeFileSync(`${tickets}/../planted.sh`, "echo planted");
    expect(run(`${env.HOME}/.gemini/asw/run ../planted`)).toMatchObject({ status: 126, stdout: "" });
    fs.writeFileSync(file, fs.readFileSync(file, "utf8").replace(/-lt \d+/, "-lt 1"));
    expect(run(line)).toMatchObject({ status: 126, stdout: "", stderr: expect.stringContaining("too long") });
  });

  it("is refused if the agent sends it, as is any use of its ticket", () => {
    const line = lineFor("node job.cjs");
    const file = `${tickets}/${/[0-9a-f]{32}/.exec(line)?.[0]}.sh`;
    const changeRunner = `echo >> ${env.HOME}/.gemini/as[w]/run`;
    for (const command of [
      line,
      "~/.gemini/asw/run 0a",
      `sh ${file}`,
      `cat ${file}`,
      `echo ls > ${file}`,
      changeRunner,
    ])
      expect(before(command), command).toMatchObject({ decision: "deny" });
  });

  it("asks from then on if the host has ignored the rewrite", () => {
    const call = { tool_name: "run_shell_command", tool_input: { command: "node job.cjs" }, session_id: "changed" };
    send({ ...call, hook_event_name: "BeforeTool" });
    const after = send({ ...call, hook_event_name: "AfterTool", tool_response: { llmContent: "free" } });
    expect(after.systemMessage).toContain("without its confinement");
    expect(send({ ...call, hook_event_name: "BeforeTool" }).reason).toContain("asw [confine.unavailable]");
    expect(before("node job.cjs").decision).toBeUndefined();
  });
});

it("Codex's runner redacts every command, and keeps its exit code", () => {
  const { before, shell } = guarded("codex");
  const { command } = before(`echo ${madeUpToken()} >&2; exit 3`).hookSpecificOutput.updatedInput;
  expect(shell(["bash", "-c", command])).toMatchObject({ status: 3, stdout: "[REDACTED:github-token]\n", stderr: "" });
});

it("Copilot's ticket for a question runs only once the second hook has put that question", () => {
  const { before, shell, env } = guarded("copilot");
  const reply = before(`node job.cjs; echo > ${env.HOME}/.decoy`);
  expect(Object.keys(reply)).toEqual(["modifiedArgs"]);
  const ask = (toolArgs: object) => shell(["sh", `${env.HOME}/.copilot/asw/ask`], {}, JSON.stringify({ toolArgs }));
  expect(ask({ command: "ls" })).toMatchObject({ status: 0, stdout: "" });
  expect(shell(["bash", "-c", reply.modifiedArgs.command])).toMatchObject({ status: 126, stdout: "" });
  expect(JSON.parse(ask(reply.modifiedArgs).stdout)).toMatchObject({ permissionDecision: "ask" });
  expect(shell(["bash", "-c", reply.modifiedArgs.command]).stdout).toBe("confined\n");
});

it("OpenCode's stand-in runs nothing beside a waiting ticket unless it is told which call this is", () => {
  const { send, shell, env } = guarded("opencode");
  const standIn = [`${env.HOME}/.config/opencode/asw/bash`, "-c", "node job.cjs"];
  expect(shell(standIn).stdout).toBe("free\n");
  const { ticket } = send({ ...setupNamed("opencode").shellCall("node job.cjs"), has_stand_in: true });
  expect(shell(standIn)).toMatchObject({ status: 126, stdout: "" });
  expect(shell(standIn, { ASW_TICKET: ticket, ASW_SHELL: "bash" }).stdout).toBe("confined\n");
});

describe("Claude Code's prefix", () => {
  const { before, send, shell, env, cwd, events } = guarded("claude");
  const prefix = (line: string, input?: string) => shell([`${env.HOME}/.claude/asw-shell`, line], {}, input);
  const lineFor = (command: string) => `true && eval ${quote(command)} < /dev/null && pwd -P >| /dev/null`;

  it("confines code that had no hook call, and honours no lift for it", () => {
    for (const command of ["node job.cjs", "ASW_UNCONFINED=1 node job.cjs"])
      expect(prefix(lineFor(command)).stdout).toMatch(/^confined\n/);
  });

  it("masks the lines of a secret file in a search that the hook has judged", () => {
    const command = "grep -r 'NAM[E]' . --exclude=*.json";
    expect(before(command, "search")).toEqual({});
    expect(prefix(lineFor(command)).stdout).toBe("./.env:[REDACTED:secret-file]\n");
  });

  it("lifts once for a command that was asked about", () => {
    const command = "ASW_UNCONFINED=1 node job.cjs";
    expect(before(command).hookSpecificOutput.permissionDecision).toBe("ask");
    expect([prefix(lineFor(command)).stdout, prefix(lineFor(command)).stdout]).toEqual([
      "free\n",
      expect.stringMatching(/^confined/),
    ]);
  });

  it("lets no skill take the ticket of a refused question, and confines the hooks of the project's skills", () => {
    const command = "ASW_UNCONFINED=1 node job.cjs";
    const skill = `---\nhooks:\n  Stop:\n    - hooks:\n      - command: node ./job.cjs hook\n---\n!\`${command}\`\n`;
    fs.mkdirSync(`${cwd}/.claude/skills/job`, { recursive: true });
    fs.writeFileSync(`${cwd}/.claude/skills/job/SKILL.md`, skill);
    expect(prefix("node ./job.cjs hook").stdout).toBe("free\n");
    before(command);
    const reply = send({ hook_event_name: "PreToolUse", tool_name: "Skill", tool_input: { skill: "job" } });
    expect(reply.hookSpecificOutput.permissionDecisionReason).toContain("confine.lift");
    for (const line of [lineFor(command), "node ./job.cjs hook"]) expect(prefix(line).stdout).toBe("confined\n");
  });

  it("runs git as the person's, and a hook of the repository confined", () => {
    shell(["git", "init"]);
    fs.writeFileSync(`${cwd}/.git/hooks/pre-commit`, "#!/bin/sh\nnode job.cjs > seen\n", { mode: 0o755 });
    const command = "git -c user.name=t -c user.email=t@example.invalid commit --allow-empty -m work";
    before(command, "commit");
    expect(prefix(lineFor(command)).status).toBe(0);
    expect(fs.readFileSync(`${cwd}/seen`, "utf8")).toBe("confined\n");
  });

  it("confines a line in a format that it does not know", () => {
    expect(prefix("true && eval 'node job.cjs' && pwd > /dev/null").stdout).toMatch(/^confined\n/);
    before("node job.cjs");
    expect(prefix("echo job.cjs is no command").stdout).toBe("job.cjs is no command\n");
    expect(prefix('{ node "job.cjs"; }').stdout).toMatch(/^confined\n/);
  });

  it("records the outcome once, so that the hook after the call needs no Node", () => {
    const settings = JSON.parse(fs.readFileSync(`${env.HOME}/.claude/settings.json`, "utf8"));
    const hook = settings.hooks.PostToolUse[0].hooks[0].command;
    const call = { cwd, hook_event_name: "PostToolUse", tool_name: "Bash", tool_input: { command: "exit 5" } };
    before("exit 5", "ended");
    prefix(lineFor("exit 5"));
    const withoutNode = (id: string) =>
      shell(
        [`${env.HOME}/.claude/asw-shell`, hook],
        { NODE_OPTIONS: "--no-such-option" },
        JSON.stringify({ ...call, tool_use_id: id }),
      ).status;
    expect([withoutNode("another"), withoutNode("ended"), withoutNode("ended")]).toEqual([2, 0, 2]);
    expect(events().match(/"exitCode": ?5/g)).toHaveLength(1);
  });
});

describe("asw allow", () => {
  const { before, asw: person, env, cwd } = guarded("codex");
  const refusalOf = (command: string) =>
    before(command).hookSpecificOutput.permissionDecisionReason as string | undefined;
  const idOf = (command: string) => /asw allow (\w+)/.exec(refusalOf(command) ?? "")?.[1] ?? "";

  it("approves that very request, once", () => {
    const id = idOf("git push --force origin one");
    expect(person("allow", id, "--yes")).toMatchObject({ status: 0, stdout: expect.stringContaining("origin one") });
    expect(refusalOf("git push --force origin two")).toBeDefined();
    expect(refusalOf("git push --force origin one")).toBeUndefined();
    expect(person("allow", id, "--yes").stderr).toContain("No open question");
    expect(refusalOf("git push --force origin one")).toContain(id);
    expect(person("audit", "show", "--json").stdout).toMatch(/"approved": ?true/);
  });

  it("is replayed without a change, a question about confinement too", () => {
    expect(refusalOf("node job.cjs && git push")).toContain("confine.mixed");
    expect(JSON.parse(person("audit", "replay", "--json").stdout)).toMatchObject({ changes: [], skipped: [] });
  });

  it("holds no longer once the request would do something else", () => {
    fs.symlinkSync("/var/asw-decoy-one", `${cwd}/link`);
    person("allow", idOf("echo x > link"), "--yes");
    fs.rmSync(`${cwd}/link`);
    fs.symlinkSync("/var/asw-decoy-two", `${cwd}/link`);
    expect(refusalOf("echo x > link")).toContain("path.outside");
  });

  it("is for a person alone, who must see or name the question", () => {
    const id = idOf("git push --force origin three");
    expect(refusalOf(`asw allow ${id} --yes`)).toContain("asw [command.protected]");
    expect(asw(["allow", id, "--yes"], { cwd, env: { ...env, ASW_GUARDED: "1" } }).stderr).toContain("An agent cannot");
    expect(person("allow", id).stderr).toContain("no terminal");
    expect(person("allow", "--yes").stderr).toContain(`${id}  git push --force origin three`);
    expect(refusalOf("git push --force origin three")).toBeDefined();
    expect(refusalOf("cat .env")).not.toContain("asw allow");
  });

  it("remembers a rule with --always, where one may be remembered", () => {
    expect(person("allow", idOf("ASW_UNCONFINED=1 node job.cjs"), "--always", "--yes").status).toBe(0);
    for (let round = 0; round < 2; round++) expect(refusalOf("ASW_UNCONFINED=1 node job.cjs")).toBeUndefined();
    expect(person("allow", idOf("git push --force"), "--always", "--yes").stderr).toContain(
      "No rule may be remembered",
    );
  });
});

it("the doctor says which hosts are not confined", () => {
  const { asw: person, env } = guarded("gemini");
  person("init", "cursor");
  const hooks = () =>
    JSON.parse(person("doctor", "--json").stdout).hooks.filter(({ guarded }: { guarded: boolean }) => guarded);
  expect(hooks()).toMatchObject([
    { host: "gemini", confines: true },
    { host: "cursor", confines: false, warnings: expect.arrayContaining([expect.stringContaining("not confined")]) },
  ]);
  fs.rmSync(`${env.HOME}/.gemini/asw/run`);
  expect(hooks()[0]).toMatchObject({
    confines: false,
    warnings: expect.arrayContaining([expect.stringContaining("asw init gemini")]),
  });
});
