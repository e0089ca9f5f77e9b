import fs from "node:fs";
import path from "node:path";
import { stateFolder } from "@asw/core/files";
import { afterEach, describe, expect, it, vi } from "vitest";
import { defaultLogFile } from "../../src/history.js";
import { HostGate } from "../../src/hosts.js";
import { AuditChain, CommandPolicyEngine, type OnAsk, replayLog, SecretShield, verifyChain } from "../../src/index.js";
import { eventsIn, githubToken, opaqueValue, open, refusal, ruleOf } from "../support.js";

afterEach(() => void vi.restoreAllMocks());

const policy = { commands: { ask: ["touch"] } };

describe("asking", () => {
  it("runs an approved command, and logs the approval before the outcome", async () => {
    const onAsk = vi.fn<OnAsk>(() => true);
    const { ws, at, events } = await open({}, { policy, onAsk, actor: "coder" });
    await ws.exec("touch made");

    expect(fs.existsSync(at("made"))).toBe(true);
    const request = { kind: "exec", command: "touch made" };
    expect(onAsk.mock.calls).toMatchObject([[{ request, judgement: { verdict: "ask" } }]]);
    expect(events()).toMatchObject([
      { type: "decision", actor: "coder", request, verdict: "ask", approved: true, confined: false },
      { type: "outcome", decision: 0, ok: true, exitCode: 0 },
    ]);
  });

  it.each([
    ["nobody to ask", undefined, /nobody to ask/],
    ["a no", () => false, /did not approve/],
    ["an answer that is only truthy", () => "no", /did not approve/],
    ["a failing callback", () => Promise.reject(new Error("no terminal")), /no terminal/],
  ])("refuses on %s", async (_, onAsk, reason) => {
    const { ws, at, events } = await open({}, { policy, onAsk: onAsk as OnAsk });
    expect((await refusal(ws.exec("touch made"))).reason).toMatch(reason);
    expect(fs.existsSync(at("made"))).toBe(false);
    expect(events()).toMatchObject([{ verdict: "ask", approved: false }]);
  });

  it("never asks about what is allowed or denied", async () => {
    const onAsk = vi.fn(() => true);
    const { ws } = await open({ ".env": "", "../x": "" }, { policy: { ...policy, preset: "permissive" }, onAsk });
    await ws.exec("ls");
    await refusal(ws.exec("touch a; cat .env"));
    await refusal(ws.move("../x", ".git/x"));
    expect(onAsk).not.toHaveBeenCalled();
  });

  it("refuses when the effects changed during the question", async () => {
    const onAsk = () => {
      fs.rmSync(at("dir"));
      fs.symlinkSync("other", at("dir"));
      return true;
    };
    const { ws, at, events } = await open({ "one/": "", "other/": "", dir: { link: "one" } }, { policy, onAsk });
    expect(await ruleOf(ws.exec("touch dir/made"))).toBe("approval.stale");
    expect(fs.readdirSync(at("other"))).toEqual([]);
    expect(events().at(-1)).toMatchObject({ verdict: "deny", rule: "approval.stale" });
  });

  it("runs what was judged, whatever the caller or the callback changes", async () => {
    const argv = ["touch", "judged"];
    const onAsk: OnAsk = ({ request }) => {
      argv[1] = "swapped";
      Object.assign(request, { command: "touch swapped" });
      return true;
    };
    const { ws, root, log } = await open({}, { policy, onAsk });
    await ws.exec(argv);
    expect(fs.readdirSync(root)).toEqual(["judged"]);
    expect(log()).not.toContain("swapped");
  });

  it("shows input that is run as code in the question and the log, and no other input", async () => {
    const onAsk = vi.fn<OnAsk>(() => true);
    const { ws, events, log } = await open({}, { policy, onAsk });
    await ws.exec("sh", { input: "touch made" });
    await ws.exec("cat", { input: "private words" });
    const request = { kind: "exec", command: "sh", input: "touch made" };
    expect([onAsk.mock.calls[0]?.[0].request, events()[0].request]).toEqual([request, request]);
    expect(log()).not.toContain("private words");
    expect(await ruleOf(ws.exec("sh", { input: "cat ../x" }))).toBe("path.outside");
  });

  it("withdraws the question when the caller aborts", async () => {
    const caller = new AbortController();
    const onAsk = () => new Promise<boolean>(() => caller.abort());
    const { ws } = await open({}, { policy, onAsk });
    expect((await refusal(ws.exec("touch x", { signal: caller.signal }))).reason).toMatch(/withdrawn/);
  });
});

describe("check and authorize", () => {
  it("check does and logs nothing", async () => {
    const { ws, root, log } = await open();
    expect(ws.check({ kind: "write", path: "a/b" })).toMatchObject({
      verdict: "allow",
      effects: [{ kind: "write", target: path.join(root, "a/b") }],
    });
    expect(ws.check({ kind: "exec", command: "ls", cwd: ".." }).verdict).toBe("deny");
    expect([log(), fs.readdirSync(root)]).toEqual(["", []]);
  });

  it("check expands variables as they are now", async () => {
    const { ws } = await open();
    vi.stubEnv("NOTES_FILE", "../notes");
    expect(ws.check({ kind: "exec", command: "cat $NOTES_FILE" }).rule).toBe("path.outside");
    vi.unstubAllEnvs();
  });

  it("starts no command outside, whether the folder exists or not, but leaves a host's shell its way back", async () => {
    const { ws, root } = await open({ "../there/": "" });
    for (const cwd of ["../there", "../missing"]) expect(await ruleOf(ws.exec("true", { cwd }))).toBe("path.outside");
    const back = await ws.authorize({ kind: "exec", command: `cd ${root} && ls`, cwd: "../there" });
    expect(back.verdict).toBe("allow");
  });

  it("authorize logs, and does not act", async () => {
    const { ws, root, events } = await open();
    expect((await ws.authorize({ kind: "exec", command: "touch x" }, { callId: "c1" })).verdict).toBe("allow");
    expect(await ruleOf(ws.authorize({ kind: "read", path: ".env" }))).toBe("secret.file");
    expect(events()).toMatchObject([{ callId: "c1", verdict: "allow" }, { verdict: "deny" }]);
    expect(fs.readdirSync(root)).toEqual([]);
  });

  it("gives a host that acts itself none of the verdicts that rely on confinement", async () => {
    const { ws, events } = await open({}, { policy: { commands: { confine: true } } });
    const request = { kind: "exec", command: "frobnicate" } as const;
    expect(ws.check(request).verdict).toBe("allow");
    expect((await refusal(ws.authorize(request))).verdict).toBe("ask");
    expect(events()).toMatchObject([{ confined: false }]);
  });

  it.each([
    null,
    {},
    { kind: "chmod", path: "a" },
    { kind: "read" },
    { kind: "exec", command: 7 },
    { kind: "exec", command: "ls", cwd: 1 },
  ])("denies and logs the malformed request %j", async (request) => {
    const { ws, events } = await open();
    expect(ws.check(request as never).verdict).toBe("deny");
    await refusal(ws.authorize(request as never));
    expect(events()).toMatchObject([{ verdict: "deny" }]);
  });
});

describe("failing closed", () => {
  const fail = () => {
    throw new Error("broken");
  };

  it("takes an error inside a guard for a denial", async () => {
    const { ws } = await open({ f: "" });
    vi.spyOn(CommandPolicyEngine.prototype, "evaluate").mockImplementation(fail);
    expect(await ruleOf(ws.exec("ls"))).toBe("guard.error");
    vi.spyOn(SecretShield.prototype, "checkName").mockImplementation(fail);
    expect(await ruleOf(ws.readFile("f"))).toBe("guard.error");
  });

  it("does nothing that it cannot record", async () => {
    const { ws, root } = await open();
    vi.spyOn(AuditChain.prototype, "append").mockRejectedValue(new Error("ENOSPC"));
    expect(await ruleOf(ws.writeFile("a", ""))).toBe("audit.failed");
    expect(await ruleOf(ws.exec("touch b"))).toBe("audit.failed");
    expect(fs.readdirSync(root)).toEqual([]);
  });

  it("reports a done action as done when only its outcome is lost", async () => {
    const { ws, onDisk } = await open();
    const warning = vi.spyOn(process, "emitWarning").mockImplementation(() => {});
    const receipt = { seq: 0, time: "", hash: "" };
    vi.spyOn(AuditChain.prototype, "append").mockResolvedValueOnce(receipt).mockRejectedValue(new Error("ENOSPC"));
    await ws.writeFile("a", "done");
    expect(onDisk("a")).toBe("done");
    expect(warning).toHaveBeenCalledOnce();
  });
});

describe("opening", () => {
  it.each([
    [{ preset: "strict" }, '"preset"'],
    [{ audit: { durabel: true } }, '"audit.durabel"'],
  ])("refuses the unknown option in %j", async (options, name) => {
    const error = { code: "ERR_UNKNOWN_OPTION", message: expect.stringContaining(name) };
    await expect(open({}, options as object)).rejects.toMatchObject(error);
  });
});

describe("the log", () => {
  it("names the session and the policy, and hands each event to a listener", async () => {
    const onEvent = vi.fn();
    const { ws, events } = await open({ a: "" }, { session: "s1", audit: { onEvent } });
    await ws.move("a", "b");
    await ws.close();
    expect(events()).toMatchObject([
      { session: "s1", request: { kind: "delete" }, policy: expect.stringMatching(/^[\da-f]{16}$/) },
      { session: "s1", request: { kind: "write" }, decision: 0 },
      { session: "s1", type: "outcome", decision: 0 },
    ]);
    expect(onEvent.mock.calls.flat()).toEqual(events());
  });

  it("lies in the state folder, holds no content, and is signed on close", async () => {
    const onCheckpoint = vi.fn();
    const { ws, root, log } = await open({}, { audit: { onCheckpoint, durable: true } });
    await Promise.all(Array.from({ length: 20 }, (_, index) => ws.writeFile(`f${index}`, "private words")));
    await ws.readFile("f0");
    await Promise.all([ws.close(), ws.close()]);

    expect(ws.auditFile).toBe(defaultLogFile(root));
    expect(ws.auditFile.startsWith(stateFolder())).toBe(true);
    expect(log()).not.toContain("private words");
    expect(onCheckpoint).toHaveBeenCalledOnce();
    const [checkpoint, publicKey] = onCheckpoint.mock.calls[0] as [string, string];
    expect(await verifyChain(ws.auditFile, { checkpoint, publicKey })).toMatchObject({ ok: true, count: 42 });
  });

  it("is closed only after open work has ended and been recorded", async () => {
    const { ws, onDisk, events } = await open({}, { policy, onAsk: () => new Promise(() => {}) });
    const question = refusal(ws.exec("touch x"));
    let running: Promise<unknown> | undefined;
    await new Promise((onOutput) => {
      running = ws.exec("echo up; sleep 100", { onOutput });
    });
    const write = ws.writeFile("a", "kept");
    await ws.close();

    await Promise.all([write, question]);
    expect(await running).toMatchObject({ exitCode: null });
    expect(onDisk("a")).toBe("kept");
    expect(events()).toHaveLength(5);
    await expect(ws.readFile("a")).rejects.toMatchObject({ code: "ERR_WORKSPACE_CLOSED" });
  });

  it("holds the start of a huge command, with no half secret at the cut", async () => {
    const { ws, root, events, log } = await open();
    const token = githubToken();
    const command = `echo ${"\x01".repeat(128 * 1024 - 26)} ${token} ${"x".repeat(2_000_000)}`;
    await ws.authorize({ kind: "exec", command }).catch(() => {});
    expect(events()).toMatchObject([{ type: "decision", truncated: true }]);
    expect(log()).not.toContain(token.slice(0, 12));
    expect(await replayLog(ws.auditFile, { root })).toMatchObject({ replayed: 0, skipped: [{ seq: 0 }] });
  });

  it("does not take its own redaction for an agent's placeholder in a replay", async () => {
    const { ws, root } = await open();
    await ws.exec(`echo ${githubToken()} > conf`);
    expect(await replayLog(ws.auditFile, { root })).toMatchObject({ changes: [], skipped: [{ seq: 0 }] });
  });

  it("replays against another policy", async () => {
    const { ws, root, log } = await open({ "docs/a": "" });
    await ws.writeFile("docs/a", "x");
    await ws.exec(["ls"], { cwd: "docs" });
    await refusal(ws.exec("frobnicate"));
    await refusal(ws.readFile("../x"));
    const before = log();

    expect(await replayLog(ws.auditFile, { root })).toEqual({ replayed: 4, changes: [], skipped: [] });
    const other = { paths: { protect: ["docs"] }, commands: { allow: ["frobnicate"] } };
    expect((await replayLog(ws.auditFile, { root, policy: other })).changes).toMatchObject([
      { seq: 0, request: { path: "docs/a" }, before: { verdict: "allow" }, after: { rule: "path.protected" } },
      { seq: 4, before: { verdict: "ask" }, after: { verdict: "allow" } },
    ]);
    expect(log()).toBe(before);
  });
});

describe("the gate for hooks", () => {
  it("judges, logs an ask that the host puts, and signs only every so many events", async () => {
    const value = opaqueValue();
    const { root, base } = await open({ ".env": `TOKEN=${value}` });
    const onCheckpoint = vi.fn();
    const audit = { file: path.join(base, "hook.jsonl"), onCheckpoint };
    const request = { kind: "exec", command: `frobnicate ${value}` } as const;
    for (let call = 0; call < 7; call++) {
      const gate = new HostGate({ root, audit, checkpointEvery: 3 });
      await gate.before({ requests: [request], callId: `c${call}`, canAsk: true });
      await gate.close();
    }
    const [first] = eventsIn(audit.file);
    expect(first).toMatchObject({
      verdict: "ask",
      callId: "c0",
      request: { command: expect.stringMatching(/^frobnicate \[REDACTED/) },
    });
    expect(first).not.toHaveProperty("approved");
    expect(JSON.stringify(first)).not.toContain(value);
    expect(onCheckpoint).toHaveBeenCalledTimes(2);
  });

  it("opens a host's own files, checks placeholders and redacts", async () => {
    const value = opaqueValue();
    const { root, base } = await open({ "app/.env": `TOKEN=${value}`, conf: `x ${value}`, plain: "" });
    const gate = new HostGate({ root, alsoInside: (real) => real.startsWith(path.join(base, "plans")) });
    const verdicts = ["../plans/a.md", "../plans/.env", "../other"].map(
      (each) => gate.check({ kind: "write", path: each }).verdict,
    );
    expect(verdicts).toEqual(["allow", "deny", "deny"]);
    const ruleFor = (file: string, content: string) => gate.check({ kind: "write", path: file, content }).rule;
    expect(ruleFor("conf", "y [REDACTED:secret]")).toBe("secret.placeholder");
    expect([ruleFor("plain", "y [REDACTED:secret]"), ruleFor("conf", "y")]).toEqual(["path.inside", "path.inside"]);
    expect(gate.redact(value, [], root)).toEqual({ value: expect.stringMatching(/^\[REDACTED/), redacted: true });
    await gate.close();
  });
});
