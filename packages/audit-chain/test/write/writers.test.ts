import fs from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { makeTree } from "#testing";
import { AuditChain, verifyChain } from "../../src/index.js";
import { openLock } from "../../src/write/lock.js";
import { eventsOf, newLogPath, startWriter, writeLog } from "../support.js";

const upTo = (count: number) => Array.from({ length: count }, (_, index) => index);

describe("with the native lock", () => {
  it("joins 8 processes × 1,000 appends into one chain, signed by one new key", async () => {
    const file = newLogPath();
    const writers = upTo(8).map((writer) =>
      startWriter(
        file,
        `const onCheckpoint = (checkpoint, publicKey) => console.log(JSON.stringify({ checkpoint, publicKey }));
         const log = await AuditChain.open(file, { keyFile: file + ".key", onCheckpoint, lockTimeoutMs: 100_000 });
         for (let index = 0; index < 1000; index++) await log.append({ writer: ${writer}, index });
         await log.close();`,
      ),
    );
    const signed = (await Promise.all(writers.map(({ done }) => done))).map((output) => JSON.parse(output));
    expect(new Set(signed.map(({ publicKey }) => publicKey)).size).toBe(1);
    for (const options of signed) expect(await verifyChain(file, options)).toMatchObject({ ok: true, count: 8000 });
    const events = await eventsOf(file);
    for (const id of upTo(8)) {
      expect(events.filter(({ writer }) => writer === id).map(({ index }) => index)).toEqual(upTo(1000));
    }
  });

  it("waits in the order of the calls, under any name of the log, and stores events as they were", async () => {
    const base = makeTree({ "alias.jsonl": { link: "audit.jsonl" } });
    const log = await AuditChain.open(path.join(base, "alias.jsonl"));
    const holder = openLock(path.join(base, "audit.jsonl.lock"));
    expect(holder?.tryAcquire()).toBe(true);
    const event = { index: 0 };
    const appends = upTo(5).map((index) => log.append(Object.assign(event, { index })));
    expect(fs.statSync(log.file).size).toBe(0);
    holder?.close();
    await Promise.all([...appends, log.append({ index: 5 }), log.close()]);
    expect((await eventsOf(log.file)).map(({ index }) => index)).toEqual(upTo(6));
  });

  it("gives up on a holder that never lets go", async () => {
    const log = await AuditChain.open(newLogPath(), { lockTimeoutMs: 20 });
    const holder = openLock(`${log.file}.lock`);
    holder?.tryAcquire();
    await expect(log.append({})).rejects.toMatchObject({ code: "AUDIT_LOCKED" });
    holder?.close();
    expect(await log.append({})).toMatchObject({ seq: 0 });
    await log.close();
  });
});

describe("without the native lock", () => {
  const flags = ["--no-addons"];
  const appendOne = (options = "{}") => `
    try {
      const log = await AuditChain.open(file, ${options});
      await log.append({});
      await log.close();
      console.log(log.file);
    } catch (error) { console.log(error.code, error.message); }`;

  it("gives each writer its own log, if asked to", async () => {
    const file = newLogPath();
    const body = appendOne("{ perWriterFallback: true, checkpointOnClose: true }");
    const logs = await Promise.all(upTo(2).map(() => startWriter(file, body, { flags }).done));
    expect(new Set([file, ...logs]).size).toBe(3);
    for (const log of logs) expect(await verifyChain(log)).toMatchObject({ ok: true, count: 1 });
  });

  it("lets one writer at a time have a named log, and forgets a killed one", async () => {
    const file = newLogPath();
    const first = startWriter(file, "await AuditChain.open(file); console.log(1); process.stdin.resume();", { flags });
    await first.spoke;
    const second = await startWriter(file, appendOne(), { flags }).done;
    const native = await AuditChain.open(file).catch((error) => error.message);
    first.child.kill("SIGKILL");
    await first.done;
    expect(second).toMatch(/^AUDIT_LOCKED .* cannot be shared .* native file lock/);
    expect(native).toMatch("cannot be shared");
    expect(await startWriter(file, appendOne(), { flags }).done).toBe(file);
  });

  it("stays out of a log that locking writers use", async () => {
    expect(await startWriter(await writeLog(1), appendOne(), { flags }).done).toMatch(/^AUDIT_LOCKED .*\.lock/);
  });
});
