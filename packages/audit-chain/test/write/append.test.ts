import fs from "node:fs";
import path from "node:path";
import { afterEach, describe, expect, it, vi } from "vitest";
import { makeTree } from "#testing";
import { MAX_EVENT_BYTES } from "../../src/format/event.js";
import { AuditChain, verifyChain } from "../../src/index.js";
import { chain, editLines, eventsOf, linesOf, newLogPath, rewrite, writeLog } from "../support.js";

afterEach(() => vi.restoreAllMocks());

describe("append", () => {
  it("writes exactly the version 1 layout, whatever the field names", async () => {
    const log = await AuditChain.open(newLogPath());
    const first = await log.append({ b: "é", 7: true, absent: undefined });
    const second = await log.append({});
    await log.close();
    expect(linesOf(log.file)).toEqual(
      chain([`{"v":1,"seq":0,"time":"${first.time}","7":true,"b":"é"}`, `{"v":1,"seq":1,"time":"${second.time}"}`]),
    );
    expect(await verifyChain(log.file)).toEqual({ ok: true, count: 2, head: second.hash });
  });

  it("gives back awkward text unchanged, and goes on after it", async () => {
    const texts = ["\ud83d", "\ude42x", "🙂", "a\nb\r\0", "\u2028", `","hash":"${"0".repeat(64)}"}`, "ÿ".repeat(9000)];
    const file = newLogPath();
    for (const text of texts) {
      const log = await AuditChain.open(file);
      await log.append({ text });
      await log.close();
    }
    expect((await eventsOf(file)).map(({ text }) => text)).toEqual(texts);
  });

  it("passes each event to onEvent as it was stored, whatever the listener does", async () => {
    const warning = vi.spyOn(process, "emitWarning").mockImplementation(() => undefined);
    const file = await writeLog(1);
    fs.appendFileSync(file, '{"event"');
    const heard: object[] = [];
    const log = await AuditChain.open(file, {
      onEvent(event) {
        if (heard.push(event) === 2) throw new Error("offline");
      },
    });
    await log.append({ at: new Date(0), absent: undefined });
    await log.append({});
    await log.close();
    expect(heard).toStrictEqual((await eventsOf(file)).slice(1));
    expect(heard).toHaveLength(3);
    expect(warning.mock.calls).toEqual([[expect.stringMatching("offline"), { code: "ASW_AUDIT" }]]);
  });

  const circular: Record<string, unknown> = {};
  circular.self = circular;
  it.each<[string, unknown, RegExp]>([
    ["a cycle", circular, /circular/],
    ["a BigInt", { big: 1n }, /BigInt/],
    ["NaN", { a: [{ b: Number.NaN }] }, /event\.a\[0\]\.b, which is NaN/],
    ["a function", { run() {} }, /Function/],
    ["a toJSON that gives nothing", { a: { toJSON() {} } }, /event\.a, whose toJSON/],
    ["a Map", { map: new Map() }, /Map/],
    ["an Error", { error: new Error("lost") }, /Error/],
    ["an invalid Date", { at: new Date(Number.NaN) }, /invalid Date/],
    ["a gap in a list", { list: [undefined] }, /list\[0\]/],
    ["a list", [1], /plain object, got Array/],
    ["null", null, /plain object, got Null/],
    ["its own toJSON", { toJSON: () => 1 }, /plain object/],
    ["v", { v: 2 }, /set by the log/],
    ["seq", { seq: 0 }, /set by the log/],
    ["time", { time: null }, /set by the log/],
    ["too many bytes", { text: "é".repeat(MAX_EVENT_BYTES / 2) }, /too large/],
  ])("refuses %s and stays usable", async (_name, event, message) => {
    const log = await AuditChain.open(newLogPath());
    const refusal = log.append(event as object);
    await expect(refusal).rejects.toThrow(message);
    await expect(refusal).rejects.toMatchObject({ code: "AUDIT_INVALID_EVENT" });
    expect(await log.append({ at: new Date(0) })).toMatchObject({ seq: 0 });
    await log.close();
  });

  it("takes, reopens and verifies events of the largest size", async () => {
    const log = await AuditChain.open(await writeLog(1));
    for (const letter of "abc") await log.append({ t: letter.repeat(MAX_EVENT_BYTES - '{"t":""}'.length) });
    await log.close();
    expect(await verifyChain(await writeLog(1, log.file))).toMatchObject({ ok: true, count: 5 });
  });

  it("reads only the end of a log to open it", async () => {
    const file = await writeLog(500);
    const read = vi.spyOn(fs, "readSync");
    await (await AuditChain.open(file)).close();
    const bytes = read.mock.results.reduce((sum, { value }) => sum + value, 0);
    expect(bytes).toBeGreaterThan(0);
    expect(bytes).toBeLessThan(5000);
  });

  it("refuses once closed, and can be closed twice", async () => {
    const log = await AuditChain.open(newLogPath());
    await Promise.all([log.close(), log.close()]);
    await expect(log.append({})).rejects.toMatchObject({ code: "AUDIT_CLOSED" });
  });

  it.each([
    ["cut", (file: string) => editLines(file, (lines) => lines.slice(0, 1))],
    ["rewritten", (file: string) => rewrite(file, "step", "another")],
    ["deleted", (file: string) => fs.rmSync(file)],
  ])("refuses to go on with a log that was %s while open", async (word, meddle) => {
    const log = await AuditChain.open(await writeLog(3));
    await log.append({});
    meddle(log.file);
    await expect(log.append({})).rejects.toThrow(word);
    await expect(log.append({})).rejects.toThrow(word);
    await log.close();
  });

  it.skipIf(process.platform === "win32")("keeps all its files private", async () => {
    const base = makeTree();
    const file = path.join(base, "logs/audit.jsonl");
    await writeLog(1, file);
    fs.chmodSync(file, 0o644);
    fs.appendFileSync(file, '{"ev');
    await writeLog(1, file, { checkpointOnClose: true, keyFile: path.join(base, "keys/audit.key") });
    const names = fs.readdirSync(base, { recursive: true, encoding: "utf8" });
    expect(names).toContain("keys/audit.key");
    expect(names.filter((name) => fs.statSync(path.join(base, name)).mode & 0o077)).toEqual([]);
  });
});

describe("durable", () => {
  it("shares one flush among concurrent appends, and acknowledges none before it", async () => {
    const log = await AuditChain.open(newLogPath(), { durable: true });
    const flushed: number[] = [];
    vi.spyOn(fs, "fdatasync").mockImplementation((_fd, done) => {
      const count = linesOf(log.file).length;
      setTimeout(() => {
        flushed.push(count);
        done(null);
      });
    });
    const append = () => log.append({}).then(({ seq }) => seq < (flushed.at(-1) ?? 0));
    const early = Array.from({ length: 50 }, append);
    await Promise.resolve();
    const duringFlush = Array.from({ length: 50 }, append);
    await log.close();
    expect(await Promise.all([...early, ...duringFlush])).not.toContain(false);
    expect(flushed).toEqual([50, 100]);
  });

  it("acknowledges nothing after a flush has failed", async () => {
    const log = await AuditChain.open(newLogPath(), { durable: true });
    vi.spyOn(fs, "fdatasync").mockImplementationOnce((_fd, done) => done(new Error("EIO")));
    await expect(log.append({})).rejects.toThrow("EIO");
    await expect(log.append({})).rejects.toThrow("EIO");
    await log.close();
  });
});
