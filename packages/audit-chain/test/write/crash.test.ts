import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { AuditChain, verifyChain } from "../../src/index.js";
import { editLines, eventsOf, newLogPath, startWriter, writeLog } from "../support.js";

describe("a torn last line", () => {
  it("is told apart from tampering, wherever it is cut", async () => {
    const file = await writeLog(2);
    const bytes = fs.readFileSync(file);
    for (let length = bytes.indexOf("\n") + 2; length < bytes.length - 1; length++) {
      fs.writeFileSync(file, bytes.subarray(0, length));
      expect(await verifyChain(file), `${length} bytes`).toMatchObject({ ok: false, code: "torn", line: 2 });
    }
  });

  it.each([
    ["the first line", 0, '{"event":{"v":1,"se'],
    ["a long line", 2, `{"event":{"v":1,"seq":2,"time":"${"é".repeat(9000)}`],
    ["zeros after a power cut", 2, `{"event":${"\0".repeat(500)}`],
  ])("is kept aside and recorded: %s", async (_name, count, torn) => {
    const file = await writeLog(count);
    fs.appendFileSync(file, torn);
    await writeLog(1, file);
    const events = await eventsOf(file);
    const sha256 = createHash("sha256").update(torn).digest("hex");
    expect(events.slice(count)).toMatchObject([{ type: "torn-line", sha256 }, { label: "step" }]);
    expect(fs.readFileSync(path.join(path.dirname(file), String(events[count]?.savedAs)), "utf8")).toBe(torn);
  });

  it("is mended by a writer that was open already", async () => {
    const log = await AuditChain.open(await writeLog(1));
    fs.appendFileSync(log.file, '{"event"');
    expect(await log.append({})).toMatchObject({ seq: 2 });
    await log.close();
    expect(await verifyChain(log.file)).toMatchObject({ ok: true, count: 3 });
  });

  it("is recorded even if the repair itself was cut short", async () => {
    const file = await writeLog(1);
    fs.appendFileSync(file, '{"event"');
    await writeLog(0, file);
    editLines(file, (lines) => lines.slice(0, 1));
    expect((await eventsOf(await writeLog(0, file))).at(-1)).toMatchObject({ type: "torn-line", bytes: 8 });
  });

  it("still counts if it lacks only its newline", async () => {
    const file = await writeLog(2);
    fs.truncateSync(file, fs.statSync(file).size - 1);
    expect(await verifyChain(file)).toMatchObject({ ok: true, count: 2 });
    expect((await eventsOf(await writeLog(1, file))).map(({ index }) => index)).toEqual([0, 1, 0]);
  });
});

it.each([
  ["a line of junk", (text: string) => `${text}junk\n`],
  ["junk with no newline", (text: string) => `${text}junk`],
  ["an altered line", (text: string) => text.replace("step", "stop")],
  ["an altered line with no newline", (text: string) => text.replace("step", "stop").trimEnd()],
])("leaves a log that ends in %s untouched", async (_name, damage) => {
  const file = await writeLog(1);
  const damaged = damage(fs.readFileSync(file, "utf8"));
  fs.writeFileSync(file, damaged);
  await expect(AuditChain.open(file)).rejects.toMatchObject({ code: "AUDIT_BROKEN" });
  expect(await verifyChain(file)).toMatchObject({ code: "tampered" });
  expect(fs.readFileSync(file, "utf8")).toBe(damaged);
});

it("keeps every acknowledged event through kill -9, and the dead writer blocks nobody", async () => {
  const file = newLogPath();
  const acknowledged: string[] = [];
  for (const delay of [0, 5, 20, 150]) {
    const writer = startWriter(
      file,
      `const log = await AuditChain.open(file);
       for (;;) {
         const { seq, hash } = await log.append({ filler: "x".repeat(300) });
         fs.appendFileSync(file + ".acks", seq + " " + hash + "\\n");
         if (!globalThis.told) globalThis.told = fs.writeSync(1, "started");
       }`,
    );
    await writer.spoke;
    setTimeout(() => writer.child.kill("SIGKILL"), delay);
    await writer.done;
    await writeLog(1, file, { lockTimeoutMs: 0 });
    acknowledged.push(...fs.readFileSync(`${file}.acks`, "utf8").split("\n").slice(0, -1));
    fs.rmSync(`${file}.acks`);
  }
  const lines = fs.readFileSync(file, "utf8").split("\n");
  const stored = new Set(lines.map((line, seq) => `${seq} ${line.slice(-66, -2)}`));
  expect(acknowledged.length).toBeGreaterThanOrEqual(4);
  expect(acknowledged.filter((ack) => !stored.has(ack))).toEqual([]);
  expect(await verifyChain(file)).toMatchObject({ ok: true });
});

it.skipIf(process.platform === "win32")("takes back a write that does not fit, and goes on", async () => {
  const file = newLogPath();
  const writer = startWriter(
    file,
    `const log = await AuditChain.open(file);
     await log.append({ n: 0 });
     await log.append({ filler: "é".repeat(9000) }).catch((error) => console.log(error.code));
     await log.append({ n: 1 });`,
    { launcher: ["sh", "-c", 'ulimit -f 4 && exec "$@"', "sh"] },
  );
  expect(await writer.done).toBe("EFBIG");
  expect((await eventsOf(file)).map(({ n }) => n)).toEqual([0, 1]);
});
