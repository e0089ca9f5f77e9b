import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { text } from "node:stream/consumers";
import { verifyChain } from "@asw/workspace";
import { defaultLogFile } from "@asw/workspace/history";
import { describe, expect, it } from "vitest";
import { makeTree } from "#testing";
import { ASW, asw, madeUpToken, testEnv } from "../support.js";

const root = makeTree({ ".git/": "", ".env": "A=1\n", "broken.json": '{"preset":"lax"}', file: "" });
const call = (command: unknown, rest = {}) =>
  JSON.stringify({ hook_event_name: "PreToolUse", cwd: root, tool_name: "Bash", tool_input: { command }, ...rest });
const SILENT = { status: 0, stdout: "", stderr: "" };
const blocked = (cause: string) => ({ status: 2, stdout: "", stderr: expect.stringContaining(cause) });

async function start(args: string[], input: string | undefined, script = ASW) {
  const child = spawn(process.execPath, [script, ...args], { env: testEnv() });
  if (input !== undefined) child.stdin.end(input);
  const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "exit")]);
  return { status, stdout, stderr };
}

it("is silent without an objection", () => {
  expect(asw(["hook", "claude"], { input: `\ufeff${call("ls")}\r\n` })).toEqual(SILENT);
  expect(asw(["hook", "claude"], { input: '{"hook_event_name":"Stop"}' })).toEqual(SILENT);
  const input = call("ls", { hook_event_name: "preToolUse", tool_name: "Shell" });
  expect(asw(["hook", "cursor", "--always-reply"], { input })).toEqual({
    ...SILENT,
    stdout: '{"permission":"allow"}\n',
  });
});

it("accepts --resident, which version 0.1 put into hook lines", () => {
  const { stdout } = asw(["hook", "claude", "--project", root, "--resident"], { input: call("cat .env") });
  expect(stdout).toContain("secret.file");
});

it("takes options before the subcommand, and protects a named policy", () => {
  const cwd = makeTree({ "rules.json": '{"preset":"permissive"}' });
  const { status, stdout } = asw(["--policy", "rules.json", "hook", "claude"], {
    cwd,
    input: call("rm rules.json", { cwd }),
  });
  expect(status).toBe(0);
  expect(JSON.parse(stdout).hookSpecificOutput).toMatchObject({
    permissionDecision: "deny",
    permissionDecisionReason: expect.stringContaining("path.protected"),
  });
});

it("hands over a long result whole", () => {
  const filler = "ordinary output\n".repeat(100_000);
  const input = call("ls", { hook_event_name: "PostToolUse", tool_response: { stdout: filler + madeUpToken() } });
  const { stdout } = JSON.parse(asw(["hook", "claude"], { input }).stdout).hookSpecificOutput.updatedToolOutput;
  expect(stdout === `${filler}[REDACTED:github-token]`).toBe(true);
});

it("waits for input that comes in parts", async () => {
  const child = spawn(process.execPath, [ASW, "hook", "claude", "--deadline", "100000"], { env: testEnv() });
  const input = call(`cat .env # ${"x".repeat(500_000)}`);
  // More than a pipe holds, so that the first part is written only once the hook is reading.
  child.stdin.write(input.slice(0, -9), () => setTimeout(() => child.stdin.end(input.slice(-9)), 100));
  expect(await text(child.stdout)).toContain("secret.file");
});

it("shares one chain between calls that overlap", async () => {
  const cwd = makeTree();
  await Promise.all(
    Array.from({ length: 6 }, () => start(["hook", "claude", "--deadline", "100000"], call("ls", { cwd }))),
  );
  expect(await verifyChain(defaultLogFile(cwd))).toMatchObject({ ok: true, count: 6 });
});

describe("blocks on", () => {
  it.each([
    ["no input", [], "", "got nothing"],
    ["bad JSON", [], "{", "not valid JSON"],
    ["JSON that is no object", [], "null", "JSON object"],
    ["a missing tool name", [], call("ls", { tool_name: undefined }), "tool_name"],
    ["a field of the wrong type", [], call(7), '"command"'],
    ["another host's event", [], call("ls", { hook_event_name: "BeforeTool" }), "asw hook gemini"],
    ["an unknown flag", ["--frob"], call("ls"), "--frob"],
    ["an unknown preset", ["--preset", "lax"], call("ls"), "lax"],
    ["a missing root", ["--root", `${root}/none`], call("ls"), "no folder"],
    ["a broken policy", ["--policy", `${root}/broken.json`], call("ls"), "preset"],
  ])("%s", (_name, flags, input, cause) =>
    expect(asw(["hook", "claude", ...flags], { input })).toEqual(blocked(cause)),
  );

  it("an unknown host", () => expect(asw(["hook", "clod"], { input: call("ls") })).toEqual(blocked("clod")));

  it("a log that cannot be written", () => {
    const env = { XDG_STATE_HOME: `${root}/file` };
    const { stdout } = asw(["hook", "codex"], { input: call("ls"), env });
    expect(JSON.parse(stdout).hookSpecificOutput).toMatchObject({
      permissionDecision: "deny",
      permissionDecisionReason: expect.stringContaining("ENOTDIR"),
    });
  });

  it("input that never ends", async () => {
    expect(await start(["hook", "claude", "--deadline", "200"], undefined)).toEqual(blocked("deadline"));
  });

  it("a rule that never ends", () => {
    const policy = `${makeTree({ p: '{"commands":{"denyPatterns":["(a+)+$"]}}' })}/p`;
    const input = call(`echo ${"a".repeat(60)}b`);
    expect(asw(["hook", "claude", "--policy", policy, "--deadline", "1500"], { input })).toEqual(blocked("deadline"));
  });

  it("a bundle that does not load", async () => {
    const copy = makeTree({ "asw.js": fs.readFileSync(ASW), "package.json": "{}", "hook.js": "syntax error" });
    expect(await start(["hook", "claude"], undefined, `${copy}/asw.js`)).toEqual(blocked("could not judge it"));
  });
});

describe("redaction does not depend on", () => {
  const setUp = () => {
    const [cwd, XDG_STATE_HOME] = [makeTree({ "asw.config.json": "{}" }), makeTree()];
    const send = (rest: object) =>
      asw(["hook", "claude"], { input: call("ls", { cwd, ...rest }), env: { XDG_STATE_HOME } });
    const inState = (ending: string) =>
      fs
        .readdirSync(XDG_STATE_HOME, { recursive: true, encoding: "utf8" })
        .filter((name) => name.endsWith(ending))
        .map((name) => path.join(XDG_STATE_HOME, name));
    asw(["trust"], { cwd, env: { XDG_STATE_HOME } });
    asw(["exec", "true"], { cwd, env: { XDG_STATE_HOME } });
    return { state: path.join(XDG_STATE_HOME, "asw"), send, inState };
  };
  type Scene = ReturnType<typeof setUp>;

  it.each<[string, (scene: Scene) => void]>([
    ["a log that was deleted", ({ inState }) => fs.rmSync(inState(".jsonl").join())],
    ["a log that ends in garbage", ({ inState }) => fs.appendFileSync(inState(".jsonl").join(), "garbage\n")],
    [
      // Unlike a mode, a file in the folder's place also stops root.
      "a state folder that cannot be written",
      ({ state }) => {
        fs.rmSync(state, { recursive: true });
        fs.writeFileSync(state, "");
      },
    ],
    ["a damaged policy", ({ state }) => fs.writeFileSync(`${state}/trust/${fs.readdirSync(`${state}/trust`)}`, "{")],
  ])("%s", (_name, damage) => {
    const scene = setUp();
    damage(scene);
    const { status, stdout } = scene.send({ hook_event_name: "PostToolUse", tool_response: { stdout: madeUpToken() } });
    expect(status).toBe(0);
    expect(JSON.parse(stdout).hookSpecificOutput.updatedToolOutput).toEqual({ stdout: "[REDACTED:github-token]" });

    // A call is in the log as allowed exactly if it was.
    const next = scene.send({ tool_use_id: "next" });
    const isLogged = scene.inState(".jsonl").some((log) => fs.readFileSync(log, "utf8").includes('"next"'));
    expect(isLogged).toBe(next.status === 0 && !next.stdout.includes('"deny"'));
  });
});

describe("the code cache", () => {
  it("is private, settles, and is rebuilt when damaged", () => {
    const env = { XDG_STATE_HOME: makeTree() };
    const verdict = () =>
      JSON.parse(asw(["hook", "claude"], { input: call("cat .env"), env }).stdout).hookSpecificOutput
        .permissionDecision;
    expect(verdict()).toBe("deny");
    const folder = path.join(env.XDG_STATE_HOME, "asw/cache");
    const file = path.join(folder, fs.readdirSync(folder).join());
    const { ino, mode, size } = fs.statSync(file);
    expect(mode & 0o777).toBe(0o600);
    expect(verdict()).toBe("deny");
    expect(fs.statSync(file).ino).toBe(ino);
    fs.truncateSync(file, size >> 1);
    expect(verdict()).toBe("deny");
    expect(fs.statSync(file).size).toBeGreaterThan(size >> 1);

    const damaged = fs.readFileSync(file).fill(0, size >> 1, (size >> 1) + 4096);
    fs.writeFileSync(file, damaged);
    expect(verdict()).toBe("deny");
    expect(fs.readFileSync(file).equals(damaged)).toBe(false);
  });

  it("has no argument parser or MCP code to hold", () => {
    const bundle = fs.readFileSync(path.join(ASW, "../hook.js"), "utf8");
    expect(bundle.match(/CommanderError|McpServer/)?.[0]).toBeUndefined();
  });
});
