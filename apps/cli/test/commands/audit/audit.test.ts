import fs from "node:fs";
import path from "node:path";
import { AgentSafeWorkspace, AuditChain, rotateLog } from "@asw/workspace";
import { defaultLogFile } from "@asw/workspace/history";
import { describe, expect, it } from "vitest";
import { makeTree } from "#testing";
import { aswInProcess } from "../../in-process.js";

/** A project whose log holds four decisions and a checkpoint. Nothing is run. */
async function usedProject() {
  const root = makeTree({ ".git/": "", "a.txt": "", ".env": "" });
  const ws = await AgentSafeWorkspace.open({ root });
  await ws.authorize({ kind: "read", path: "a.txt" });
  await ws.authorize({ kind: "read", path: ".env" }).catch(() => undefined);
  await ws.authorize({ kind: "read", path: "../\x1b[2Jother" }).catch(() => undefined);
  await ws.authorize({ kind: "write", path: "b.txt" });
  await ws.close();
  const audit = (...args: string[]) => aswInProcess(["audit", ...args], { cwd: root });
  const edit = (change: (text: string) => string) =>
    fs.writeFileSync(ws.auditFile, change(fs.readFileSync(ws.auditFile, "utf8")));
  return { root, log: ws.auditFile, audit, edit };
}

const cutLastLine = (text: string) => text.replace(/[^\n]*\n$/, "");
const stranger = () => ({ cwd: makeTree(), env: { XDG_STATE_HOME: makeTree() } });

describe("asw audit verify", () => {
  it("checks the project's log against its last checkpoint, even with the copy beside it gone", async () => {
    const { audit, edit, log } = await usedProject();
    expect(await audit("verify")).toMatchObject({ status: 0, stdout: expect.stringMatching(/4 events.*covers all/) });
    edit(cutLastLine);
    fs.rmSync(`${log}.checkpoint`);
    const { status, stdout } = await audit("verify", "--json");
    expect([status, JSON.parse(stdout)]).toMatchObject([1, { ok: false, code: "truncated", line: 4, file: log }]);
  });

  it("names an altered line, which no other command gets past", async () => {
    const { audit, edit } = await usedProject();
    edit((text) => text.replace('"deny"', '"allow"'));
    for (const command of ["verify", "show", "checkpoint", "replay"]) {
      const { status, stdout, stderr } = await audit(command);
      expect([command, status, stdout + stderr]).toEqual([command, 1, expect.stringMatching("Line 2 was altered")]);
    }
    expect((await audit("show", "--no-verify")).stdout.trim().split("\n")).toHaveLength(4);
  });

  it("lets a stranger check a copy with a kept checkpoint and the public key", async () => {
    const { audit, edit, log } = await usedProject();
    const { stdout: checkpoint, stderr } = await audit("checkpoint");
    const key = stderr.match(/Public key: (\S+)/)?.[1] ?? "";
    const kept = path.join(makeTree({ kept: `\uFEFF${checkpoint.replaceAll("\n", "\r\n")}` }), "kept");
    const verify = (...args: string[]) => aswInProcess(["audit", "verify", log, ...args], stranger());
    expect((await verify("--checkpoint", kept, "--key", key)).status).toBe(0);
    expect(await verify("--checkpoint", kept)).toMatchObject({ status: 2, stderr: expect.stringMatching("--key") });
    edit(cutLastLine);
    expect((await verify("--checkpoint", kept, "--key", key)).status).toBe(1);
    expect((await verify()).stdout).toMatch("No checkpoint was checked");
    expect(await audit("checkpoint")).toMatchObject({
      status: 1,
      stdout: "",
      stderr: expect.stringMatching("contradicts"),
    });
  });
});

describe("asw audit show", () => {
  it("lists events harmlessly, and filters them", async () => {
    const { audit } = await usedProject();
    const { stdout } = await audit("show", "--verdict", "DENY");
    expect(stdout).toMatch(/^ +1 .* deny +read +\.env +\[secret\.file\]\n +2 .*\\u001b\[2Jother.*\n$/);
    const found = async (...args: string[]) =>
      (await audit("show", "--json", ...args)).stdout.match(/(?<="seq":)\d+/g)?.join();
    expect(await found("--rule", "path", "--last", "2", "--since", "1d")).toBe("2,3");
    expect(await found("--until", "2020-01-01")).toBeUndefined();
  });

  it("says when an outcome's decision lies before a rotation", async () => {
    const log = await AuditChain.open(path.join(makeTree(), "own.jsonl"));
    for (const _ of [0, 1, 2]) await log.append({ type: "decision" });
    await rotateLog(log.file);
    await log.append({ type: "outcome", decision: 2, exitCode: 0 });
    await log.close();
    expect((await aswInProcess(["audit", "show", log.file])).stdout).toMatch(
      /2:1 .*#2 of an earlier part exited with 0\n$/,
    );
  });

  it("shows any program's events", async () => {
    const log = await AuditChain.open(path.join(makeTree(), "own.jsonl"));
    await log.append({ user: "ada", verdict: 7, request: null });
    await log.append({ type: "outcome", decision: 0, exitCode: 3 });
    await log.close();
    expect((await aswInProcess(["audit", "show", log.file])).stdout).toMatch(/"user":"ada".*\n.*#0 exited with 3\n$/);
  });

  it("shows answers, changed files and connections, apart from the agent's own text", async () => {
    const log = await AuditChain.open(path.join(makeTree(), "own.jsonl"));
    const asked = { type: "decision", verdict: "ask", rule: "command.network", actor: "claude", agent: "tester" };
    const files = [..."abcdefg"].map((name) => ({ path: name, change: "created" }));
    for (const event of [
      { ...asked, request: { kind: "exec", command: "sh # \napproved", input: "ls" }, confined: true },
      {
        ...asked,
        request: { kind: "fetch", url: "https://a.test/" },
        approved: true,
        remember: "project",
        hosts: ["a.test"],
      },
      { type: "network", decision: 0, host: "b.test:443", verdict: "ask", approved: false },
      { type: "outcome", decision: 0, ok: false, exitCode: 1, durationMs: 1234, step: "s7", files, unsaved: ["big"] },
      { type: "outcome", callId: "c1", tool: "Read", redacted: true, notes: ["Ran without network"] },
    ]) {
      await log.append(event);
    }
    await log.close();
    const lines = (await aswInProcess(["audit", "show", log.file])).stdout.trimEnd().split("\n");
    expect(lines.map((line) => line.slice(28))).toEqual([
      "ask    exec     sh # \\napproved  [command.network] by claude/tester",
      "       · input: ls",
      "       · confined",
      "ask    fetch    https://a.test/  [command.network] by claude/tester",
      "       approved for this project",
      "       · hosts: a.test",
      "ask    network  #0 b.test:443",
      "       not approved",
      "       outcome  #0 exited with 1 after 1.2 s",
      "       · step s7: created a, created b, created c, created d, created e and 2 more files",
      "       · not saved for undo: big",
      "       outcome  Read finished, with secrets masked",
      "       · note: Ran without network",
    ]);
  });

  it.each([
    [["show"], "no audit log yet"],
    [["show", "."], "not a file"],
    [["show", "--since", "2026-02-30"], "Expected a date"],
    [["show", "--verdict", "maybe"], "Expected allow, ask or deny"],
    [["prove"], "--seq"],
  ])("explains the misuse of %j", async (args, message) => {
    expect(await aswInProcess(["audit", ...args], { cwd: makeTree() })).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(message),
    });
  });

  it("names the logs of a project that has one for each writer", async () => {
    const root = makeTree();
    const own = defaultLogFile(root).replace(/jsonl$/, "1-a.jsonl");
    fs.mkdirSync(path.dirname(own), { recursive: true });
    fs.writeFileSync(own, "");
    expect((await aswInProcess(["audit", "show", "--root", root])).stderr).toContain(own);
  });
});

describe("asw audit prove", () => {
  it("makes proofs that a stranger checks without the log", async () => {
    const { audit, log, root } = await usedProject();
    const { publicKey } = JSON.parse((await audit("checkpoint", "--json", "-o", "kept")).stdout);
    const later = await AuditChain.open(log);
    await later.append({ note: "not signed yet" });
    await later.close();
    const check = async (proof: string) => {
      const cwd = makeTree({ proof, key: publicKey });
      const { status, stdout } = await aswInProcess(["audit", "verify", "--proof", "proof", "--key", "key", "--json"], {
        ...stranger(),
        cwd,
      });
      return { status, ...JSON.parse(stdout) };
    };
    const proof = (await audit("prove", "--seq", "4")).stdout;
    expect(proof).not.toContain(".env");
    expect(await check(proof)).toMatchObject({ status: 0, event: { seq: 4, note: "not signed yet" } });
    expect(await check(proof.replace("not signed", "now signed"))).toMatchObject({ status: 1, ok: false });
    await audit("prove", "--from", "kept", "-o", "growth");
    expect(await check(fs.readFileSync(path.join(root, "growth"), "utf8"))).toMatchObject({
      status: 0,
      oldSize: 4,
      size: 5,
    });
  });

  it("never writes over the log", async () => {
    const { audit, log } = await usedProject();
    for (const args of [["prove", "--seq", "0"], ["checkpoint"], ["report"]]) {
      expect(await audit(...args, "-o", log)).toMatchObject({
        status: 2,
        stderr: expect.stringMatching("the log itself"),
      });
    }
    expect((await audit("verify")).status).toBe(0);
  });
});

it("asw audit replay lists the verdicts that another policy would change", async () => {
  const { audit, root } = await usedProject();
  expect((await audit("replay")).stdout).toBe("0 of 4 verdicts would change.\n");
  fs.writeFileSync(path.join(root, "new.json"), JSON.stringify({ paths: { protect: ["b.txt"] } }));
  expect((await audit("replay", "--policy", "new.json")).stdout).toMatch(
    /^ +3 +allow → deny +write +b\.txt +\[path\.protected\]\n1 of 4 verdicts would change: 1 allow → deny\.\n$/,
  );
});

describe("a rotated log", () => {
  /** Part 1 holds the four decisions, and part 2 one more. */
  async function rotatedProject() {
    const project = await usedProject();
    await project.audit("checkpoint", "-o", "kept");
    const { archive = "" } = await rotateLog(project.log);
    const ws = await AgentSafeWorkspace.open({ root: project.root });
    await ws.authorize({ kind: "write", path: "b.txt" });
    await ws.close();
    return { ...project, archive };
  }

  it("is verified, shown, replayed and proved as one", async () => {
    const { audit, root, archive } = await rotatedProject();
    expect(JSON.parse((await audit("verify", "--json")).stdout)).toMatchObject({
      ok: true,
      count: 6,
      signed: 6,
      parts: 2,
    });
    expect((await audit("verify", "--checkpoint", "kept")).stdout).toMatch("covers the first 4");
    expect((await audit("verify", archive)).stdout).toMatch("4 events in 1 part");
    expect((await audit("show", "--last", "3")).stdout.match(/^ +\S+/gm)?.map((text) => text.trim())).toEqual([
      "1:3",
      "2:0",
      "2:1",
    ]);
    fs.writeFileSync(path.join(root, "new.json"), JSON.stringify({ paths: { protect: ["b.txt"] } }));
    expect((await audit("replay", "--policy", "new.json")).stdout).toMatch(/^ +1:3 .*\n +2:1 .*\n2 of 5 verdicts/);

    const proved = async (...claim: string[]) => {
      await audit("prove", ...claim, "-o", "proof");
      return JSON.parse((await audit("verify", "--proof", "proof", "--json")).stdout);
    };
    expect(await proved("--seq", "1:1")).toMatchObject({ ok: true, event: { request: { path: ".env" } } });
    expect(await proved("--seq", "1")).toMatchObject({ ok: true, event: { request: { path: "b.txt" } } });
    expect(await proved("--from", "kept")).toMatchObject({ ok: true, oldSize: 4, size: 4 });
    expect(await audit("report", "-o", archive)).toMatchObject({ status: 2 });
  });

  it("shows a missing archive in every command", async () => {
    const { audit, archive } = await rotatedProject();
    fs.rmSync(archive);
    for (const args of [
      ["verify"],
      ["show"],
      ["show", "--part", "1"],
      ["replay"],
      ["suggest"],
      ["prove", "--seq", "1:0"],
    ]) {
      const { status, stdout, stderr } = await audit(...args);
      expect([args, status, stdout + stderr]).toEqual([args, 1, expect.stringMatching("Part 1 is missing")]);
    }
    expect((await audit("report")).stderr).toMatch("Part 1 is missing");
    expect((await audit("verify", "--part", "2-")).status).toBe(0);
  });
});
