import { execFile } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import path from "node:path";
import { text } from "node:stream/consumers";
import { verifyChain } from "@asw/workspace";
import { defaultLogFile } from "@asw/workspace/internal";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { makeTree } from "#testing";
import { residentsFolder } from "../src/hook/resident/address.js";
import { keepLatestResidents, runningResidents } from "../src/hook/resident/residents.js";
import { ASW, asw, madeUpToken, type RunOptions, testEnv } from "./support.js";

const PATIENTLY = { timeout: 60_000, interval: 50 };
const SILENT = { status: 0, stdout: "", stderr: "" };
const bash = (command: string, rest = {}) =>
  JSON.stringify({ hook_event_name: "PreToolUse", tool_name: "Bash", tool_input: { command }, ...rest });
const result = (stdout: string) => bash("ls", { hook_event_name: "PostToolUse", tool_response: { stdout } });
const sockets = () => fs.readdirSync(residentsFolder(), { withFileTypes: true }).filter((entry) => entry.isSocket());
const socketPath = () => path.join(residentsFolder(), sockets()[0]?.name ?? "none");
const waitForResident = () =>
  vi.waitFor(() => runningResidents()[0] ?? Promise.reject(new Error("no resident yet")), PATIENTLY);

/** A project with a state folder of its own. */
function project(flags: string[] = [], files = {}) {
  const state = makeTree();
  vi.stubEnv("XDG_STATE_HOME", state);
  onTestFinished(() => keepLatestResidents(0));
  const root = makeTree({ ".git/": "", ".env": "A=1\n", "src/": "", ...files });
  const args = ["hook", "claude", "--resident", "--deadline", "100000", ...flags];
  const cache = path.join(state, "asw/cache");
  const hook = (input: string, options: RunOptions = {}) => {
    fs.rmSync(cache, { recursive: true, force: true });
    const outcome = asw(args, { cwd: root, input, ...options });
    // Only a call that answers by itself leaves bytecode behind.
    return { ...outcome, by: fs.existsSync(cache) ? "itself" : "resident" };
  };
  return { root, args, hook, log: defaultLogFile(root) };
}

async function withResident(flags: string[] = [], files = {}) {
  const made = project(flags, files);
  expect([made.hook(bash("ls")).by, made.hook(bash("ls")).by]).toEqual(["itself", "itself"]);
  return { ...made, pid: await waitForResident() };
}

/** A process that nobody has waited for yet has no command line. */
function isRunning(pid: number) {
  const file = `/proc/${pid}/cmdline`;
  return fs.existsSync(file) && fs.readFileSync(file).length > 0;
}

describe.runIf(process.platform === "linux")("a resident", () => {
  it("answers as a hook on its own does, with one record a call", async () => {
    const { root, hook, log } = await withResident([], { "asw.config.json": "{}" });
    const inputs = [
      bash("git status"),
      bash("cat .en*"),
      bash("git reset --hard"),
      bash("cat ../.env", { cwd: `${root}/src` }),
      bash(`echo é😀 # ${"x".repeat(200_000)}`),
      result(`${"ordinary output é\n".repeat(100_000)}${madeUpToken()}`),
    ];
    for (const input of inputs) {
      const alone = asw(["hook", "claude"], { cwd: root, input });
      expect(hook(input)).toEqual({ ...alone, by: "resident" });
    }
    expect(hook(bash("ls")).stderr).toContain("not trusted yet");
    expect(await verifyChain(log)).toMatchObject({ ok: true, count: 3 + 2 * inputs.length });
  });

  it("remembers nothing from one call to the next", async () => {
    const { root, hook, pid } = await withResident();
    const value = randomUUID();
    fs.writeFileSync(`${root}/src/.env`, `TOKEN=${value}\n`);
    expect(hook(result(value))).toMatchObject({ by: "resident", stdout: expect.stringContaining("[REDACTED:") });
    const descriptors = fs.readdirSync(`/proc/${pid}/fd`).length;
    fs.rmSync(`${root}/src/.env`);
    expect(hook(result(value))).toEqual({ ...SILENT, by: "resident" });

    fs.writeFileSync(`${root}/asw.config.json`, '{"commands":{"deny":["ls"]}}');
    asw(["trust"], { cwd: root });
    expect(hook(bash("ls"))).toMatchObject({ by: "resident", stdout: expect.stringContaining('"deny"') });
    const elsewhere = makeTree();
    expect(hook(bash("ls"), { cwd: elsewhere, env: { PWD: elsewhere } })).toEqual({ ...SILENT, by: "resident" });
    await vi.waitFor(() => expect(fs.readdirSync(`/proc/${pid}/fd`).length).toBeLessThanOrEqual(descriptors));
    expect(fs.readlinkSync(`/proc/${pid}/cwd`)).toBe("/");
  });

  it("keeps overlapping calls apart", async () => {
    const { root, args, log } = await withResident();
    const folders = Array.from({ length: 8 }, (_, index) => (index % 2 ? root : makeTree()));
    const answers = folders.map(
      (cwd) =>
        new Promise<string>((resolve) => {
          const done = (_error: unknown, stdout: string) => resolve(stdout);
          execFile(process.execPath, [ASW, ...args], { cwd, env: testEnv() }, done).stdin?.end(bash(`touch ${root}/a`));
        }),
    );
    const isAllowed = (await Promise.all(answers)).map((stdout) => stdout === "");
    expect(isAllowed).toEqual(folders.map((folder) => folder === root));
    expect(await verifyChain(log)).toMatchObject({ ok: true, count: 6 });
  });

  it("serves no caller with another environment, even one that finds its socket", async () => {
    const { hook } = await withResident();
    const value = randomUUID();
    const masked = { by: "itself", stdout: expect.stringContaining("[REDACTED:") };
    expect(hook(result(value), { env: { API_TOKEN: value } })).toMatchObject(masked);

    const input = bash("ls");
    const socket = net.connect(socketPath());
    await once(socket, "data");
    socket.write(
      `${JSON.stringify({ identity: "[]", cwd: "/", remainingMs: 9999, inputBytes: input.length })}\n${input}`,
    );
    expect(await text(socket)).toBe("");
    expect(hook(input).by).toBe("resident");
  });

  it("is not held up by a caller that says nothing", async () => {
    const { hook } = await withResident();
    await once(net.connect(socketPath()).resume(), "close");
    expect(hook(bash("ls")).by).toBe("resident");
  });

  it("is done without while it is stopped, and replaced once it is killed", async () => {
    const { hook, pid } = await withResident();
    const denied = { by: "itself", status: 0, stdout: expect.stringContaining("secret.file") };
    process.kill(pid, "SIGSTOP");
    const whileStopped = hook(bash("cat .env"));
    process.kill(pid, "SIGKILL");
    await vi.waitFor(() => expect(isRunning(pid)).toBe(false), PATIENTLY);
    expect([whileStopped, hook(bash("cat .env")), hook(bash("cat .env"))]).toMatchObject([denied, denied, denied]);
    expect(await waitForResident()).not.toBe(pid);
    expect(hook(bash("cat .env"))).toMatchObject({ ...denied, by: "resident" });
  });

  it.each([
    ["bad input", "{", "not valid JSON"],
    ["a rule that never ends", bash(`echo ${"a".repeat(60)}b`), "deadline"],
  ])("leaves on %s, and the call is blocked with the cause", async (_name, input, cause) => {
    const flags = ["--policy", "rules.json", "--deadline", "4000"];
    const { hook, pid } = await withResident(flags, { "rules.json": '{"commands":{"denyPatterns":["(a+)+$"]}}' });
    expect(hook(input)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(cause) });
    await vi.waitFor(() => expect(isRunning(pid)).toBe(false), PATIENTLY);
  });

  it("allows nothing that it cannot log", async () => {
    const { hook, log } = await withResident();
    fs.rmSync(log);
    fs.mkdirSync(log);
    expect(hook(bash("ls"))).toMatchObject({ status: 2, stderr: expect.stringContaining(log) });
  });

  it.each([
    ["when it has been idle", () => fs.utimesSync(socketPath(), 0, Date.now() / 1000 - 601)],
    ["on init --undo", (cwd: string) => asw(["init", "claude", "--undo"], { cwd })],
    ["on init --no-resident", (cwd: string) => asw(["init", "claude", "--no-resident"], { cwd })],
    ["in place of opening a debugger", (_cwd: string, pid: number) => process.kill(pid, "SIGUSR1")],
  ])("leaves %s", async (_name, cause) => {
    const { root, pid } = await withResident();
    expect(JSON.parse(asw(["doctor", "--json"], { cwd: root }).stdout).residents).toEqual([pid]);
    cause(root, pid);
    await vi.waitFor(() => expect(isRunning(pid)).toBe(false), PATIENTLY);
  });

  it("is not started for a host whose environment keeps changing", () => {
    const { hook } = project();
    for (const CALL of ["1", "2", "3"]) {
      expect(hook(bash("ls"), { env: { CALL } })).toEqual({ ...SILENT, by: "itself" });
      expect(fs.readFileSync(`${residentsFolder()}/last-caller`, "utf8")).not.toContain("started");
    }
  });

  it("is done without where a socket's path would be too long", () => {
    const { hook } = project();
    const XDG_STATE_HOME = path.join(makeTree(), "x".repeat(100));
    expect(hook(bash("cat .env"), { env: { XDG_STATE_HOME } }).stdout).toContain("secret.file");
    expect(fs.readdirSync(`${XDG_STATE_HOME}/asw`)).not.toContain("resident");
  });

  it("makes room by stopping those unused for longest", async () => {
    const { hook } = project();
    hook(bash("ls"));
    expect(fs.statSync(residentsFolder()).mode & 0o777).toBe(0o700);
    for (let age = 1; age <= 9; age++) {
      const server = net.createServer((socket) => socket.destroy()).listen(`${residentsFolder()}/aged-${age}`);
      onTestFinished(() => void server.close());
      await once(server, "listening");
      fs.utimesSync(`${residentsFolder()}/aged-${age}`, 0, Date.now() / 1000 - age);
    }
    hook(bash("ls"));
    const aged = () => sockets().flatMap(({ name }) => /^aged-(\d)$/.exec(name)?.[1] ?? []);
    await vi.waitFor(() => expect(aged().sort().join("")).toBe("1234567"), PATIENTLY);
  });

  it("is what init sets up, unless told not to", () => {
    const { root } = project();
    const commandOf = (...flags: string[]) =>
      JSON.parse(asw(["init", "claude", "--json", ...flags], { cwd: root }).stdout).command;
    expect(commandOf()).toContain(" --resident ");
    expect(commandOf("--no-resident")).not.toContain("--resident");
    expect(fs.readFileSync(`${root}/.claude/settings.json`, "utf8")).not.toContain("--resident");
  });
});
