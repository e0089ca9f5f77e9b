import fs from "node:fs";
import { describe, expect, it } from "vitest";
import { AuditChain, verifyChain } from "../../src/index.js";
import { chain, editLines, eventsOf, linesOf, newLogPath, writeLog } from "../support.js";

const at = (lines: string[], index: number) => lines[index] as string;

describe("verifyChain", () => {
  it.each<[string, (lines: string[]) => string[], number, RegExp]>([
    ["an altered line", (lines) => lines.with(2, at(lines, 2).replace("step", "stop")), 3, /altered/],
    ["a removed line", (lines) => lines.toSpliced(2, 1), 3, /removed/],
    ["a removed first line", (lines) => lines.slice(1), 1, /removed/],
    ["a repeated line", (lines) => lines.toSpliced(2, 0, at(lines, 1)), 3, /inserted/],
    ["swapped lines", (lines) => lines.with(1, at(lines, 2)).with(2, at(lines, 1)), 2, /reordered/],
    ["a line of another chain", (lines) => lines.toSpliced(2, 1, ...chain([at(lines, 2).slice(9, -153)])), 3, /link/],
    ["a chain with wrong numbers", (lines) => chain(lines.slice(1).map((line) => line.slice(9, -153))), 1, /removed/],
    ["an empty line", (lines) => lines.toSpliced(4, 0, ""), 5, /empty/],
    ["an added field", (lines) => lines.with(1, `${at(lines, 1).slice(0, -1)},"x":1}`), 2, /not an audit record/],
    ["half a line in the middle", (lines) => lines.with(1, at(lines, 1).slice(0, 60)), 2, /not an audit record/],
    ["an endless line", (lines) => lines.with(3, "x".repeat(3 << 20)), 4, /longer than/],
    ["CRLF", (lines) => lines.map((line) => `${line}\r`), 1, /CRLF/],
    ["a BOM", (lines) => lines.with(0, `\uFEFF${at(lines, 0)}`), 1, /BOM/],
    ["a later format", () => chain(['{"v":2,"seq":0,"time":""}']), 1, /version 2/],
  ])("names %s", async (_name, edit, line, reason) => {
    const file = await writeLog(5);
    editLines(file, edit);
    expect(await verifyChain(file)).toEqual({
      ok: false,
      code: "tampered",
      line,
      reason: expect.stringMatching(reason),
    });
  });

  it("notices a change to any single byte, on its line", async () => {
    const file = await writeLog(2);
    const bytes = fs.readFileSync(file);
    for (const [offset, byte] of bytes.entries()) {
      fs.writeFileSync(file, bytes.with(offset, byte ^ 1));
      const line = offset <= bytes.indexOf("\n") ? 1 : 2;
      expect(await verifyChain(file), `byte ${offset}`).toMatchObject({ ok: false, code: "tampered", line });
    }
  });

  it("does not take invalid bytes for the replacement character that they decode to", async () => {
    const file = await writeLog(1, undefined, {}, "\uFFFD");
    expect(await verifyChain(file)).toMatchObject({ ok: true });
    fs.writeFileSync(file, fs.readFileSync(file, "latin1").replace("\xef\xbf\xbd", "\xff"), "latin1");
    expect(await verifyChain(file)).toMatchObject({ ok: false, line: 1 });
  });

  it("follows a log across many reads", async () => {
    const file = await writeLog(12_000);
    const offsets: number[] = [];
    expect(await verifyChain(file, { onProgress: (bytes) => offsets.push(bytes) })).toMatchObject({ count: 12_000 });
    expect(offsets.length).toBeGreaterThan(2);
    expect(offsets.at(-1)).toBe(fs.statSync(file).size);
    editLines(file, (lines) => lines.toSpliced(11_000, 1));
    expect(await verifyChain(file)).toMatchObject({ line: 11_001 });
  });

  it("accepts an empty log, but not a missing one", async () => {
    expect(await verifyChain(await writeLog(0))).toEqual({ ok: true, count: 0, head: "0".repeat(64) });
    expect(await verifyChain(newLogPath())).toMatchObject({ ok: false, code: "missing" });
  });
});

describe("readEvents", () => {
  it("filters by verdict, rule and time", async () => {
    const file = newLogPath();
    const rules = ["allow path.inside", "deny path.outside", "ask pathless.x", "deny secret.file"];
    const events = rules.map((text, seq) => {
      const [verdict, rule] = text.split(" ");
      return JSON.stringify({ v: 1, seq, time: `2026-01-0${seq + 1}T00:00:00.000Z`, verdict, rule });
    });
    fs.writeFileSync(file, `${chain(events).join("\n")}\n`);
    const found = async (options: object) => (await eventsOf(file, options)).map(({ seq }) => seq);
    expect(await found({ verdict: "deny" })).toEqual([1, 3]);
    expect(await found({ verdict: ["ask", "allow"] })).toEqual([0, 2]);
    expect(await found({ rule: "path" })).toEqual([0, 1]);
    expect(await found({ rule: ["secret.file", "path.inside"], verdict: "deny" })).toEqual([3]);
    expect(await found({ since: "2026-01-02", until: new Date("2026-01-03") })).toEqual([1, 2]);
    await expect(found({ since: "soon" })).rejects.toThrow('since: expected a time, got "soon"');
  });

  it("throws where the chain breaks, unless told not to verify", async () => {
    const file = await writeLog(4);
    editLines(file, (lines) => lines.with(1, "junk"));
    await expect(eventsOf(file)).rejects.toMatchObject({
      code: "AUDIT_BROKEN",
      message: expect.stringMatching("Line 2"),
    });
    expect((await eventsOf(file, { verify: false })).map(({ seq }) => seq)).toEqual([0, 2, 3]);
  });

  it("passes over a torn last line, in a log that is still open", async () => {
    const log = await AuditChain.open(await writeLog(2));
    fs.appendFileSync(log.file, '{"event":{"v":1,"seq":2,');
    expect(await eventsOf(log.file)).toEqual(linesOf(log.file).map((line) => JSON.parse(line).event));
    await log.close();
  });
});
