import fs from "node:fs";
import path from "node:path";
import { afterEach, describe, expect, it, vi } from "vitest";
import { makeTree } from "#testing";
import { AuditChain, rotateLog, verifyChain } from "../../src/index.js";
import { findLogProblems } from "../../src/maintenance.js";
import {
  archive,
  checkOf,
  editLines,
  eventsOf,
  newLogPath,
  problemsOf,
  rewrite,
  seriesEvents,
  signLog,
  startWriter,
  writeLog,
} from "../support.js";

afterEach(() => vi.restoreAllMocks());

const upTo = (count: number) => Array.from({ length: count }, (_, index) => index);
const rotating = { rotateAtBytes: 2000, checkpointOnClose: true };

describe("at a stated size", () => {
  it("signs and archives the log, and the next part names the checkpoint", async () => {
    const checkpoints: string[] = [];
    const heard: object[] = [];
    let publicKey = "";
    const file = await writeLog(25, undefined, {
      ...rotating,
      durable: true,
      onEvent: (event) => heard.push(event),
      onCheckpoint(checkpoint, key) {
        checkpoints.push(checkpoint);
        publicKey = key;
      },
    });
    const parts = [...upTo(checkpoints.length - 1).map((index) => archive(file, index + 1)), file];
    expect(parts.length).toBeGreaterThan(2);
    for (const [index, part] of parts.entries()) {
      const count = Number(checkpoints[index]?.split("\n")[1]);
      expect(await verifyChain(part, { checkpoint: checkpoints[index], publicKey })).toMatchObject({ ok: true, count });
      expect(fs.statSync(part).size).toBeLessThan(2300);
      if (index === 0) continue;
      const first = { type: "log-rotated", part: index + 1, previous: { checkpoint: checkpoints[index - 1] } };
      expect((await eventsOf(part))[0]).toMatchObject(first);
    }
    expect(new Set(checkpoints.map((text) => text.split("\n")[0])).size).toBe(parts.length);
    const events = await seriesEvents(file);
    expect(events.flatMap(({ index }) => index ?? [])).toEqual(upTo(25));
    expect(heard).toEqual(events);
  });

  it("leaves a log alone that did not ask for it", async () => {
    const file = await writeLog(25, undefined, { checkpointOnClose: true });
    expect(fs.readdirSync(path.dirname(file))).toEqual(["audit.jsonl", "audit.jsonl.checkpoint", "audit.jsonl.lock"]);
    await expect(AuditChain.open(file, { rotateAtBytes: Number.NaN })).rejects.toThrow("a positive number");
  });

  it("loses and repeats nothing with six processes at once", async () => {
    const file = newLogPath();
    const writers = upTo(6).map((writer) =>
      startWriter(
        file,
        `const onSigningError = (error) => console.log(error.message);
         const options = { rotateAtBytes: 20_000, checkpointOnClose: true, lockTimeoutMs: 100_000, onSigningError };
         for (let round = 0; round < 4; round++) {
           const log = await AuditChain.open(file, { ...options, durable: round === 1 && ${writer === 0} });
           for (let index = 0; index < 50; index++) await log.append({ writer: ${writer}, index: round * 50 + index });
           await log.close();
         }`,
      ),
    );
    expect((await Promise.all(writers.map(({ done }) => done))).join("")).toBe("");
    const events = await seriesEvents(file);
    for (const id of upTo(6)) {
      expect(events.filter(({ writer }) => writer === id).map(({ index }) => index)).toEqual(upTo(200));
    }
    const statuses = await checkOf(file);
    expect(statuses.length).toBeGreaterThan(2);
    expect(statuses.filter(({ problem, signed, count }) => problem || signed < count)).toEqual([]);
  });

  it("survives a kill before each change that it makes to the disk", async () => {
    let kills = 0;
    for (let finished = false; !finished; kills++) {
      const file = await writeLog(10, undefined, { checkpointOnClose: true });
      await writeLog(1, file);
      const writer = startWriter(
        file,
        `let steps = ${kills};
         for (const name of ["renameSync", "linkSync"]) {
           const real = fs[name];
           fs[name] = (...args) => (steps-- === 0 ? process.kill(process.pid, "SIGKILL") : real(...args));
         }
         await (await AuditChain.open(file, { rotateAtBytes: 2000 })).append({});
         console.log("done");`,
      );
      finished = (await writer.done) === "done";
      expect([kills, await problemsOf(file), await findLogProblems(file)]).toEqual([kills, [], []]);
      await writeLog(1, file, rotating);
      expect((await checkOf(file)).map(({ problem, signed }) => problem ?? signed)).toEqual([11, finished ? 3 : 2]);
    }
    expect(kills).toBeGreaterThan(6);
  });

  it("goes on writing, unrotated, when it cannot sign", async () => {
    const file = newLogPath();
    await signLog(5, file);
    rewrite(file, "step", "stop");
    const onSigningError = vi.fn();
    await writeLog(10, file, { rotateAtBytes: 2000, onSigningError });
    expect(await verifyChain(file)).toMatchObject({ ok: true, count: 15 });
    expect(onSigningError.mock.calls[0]?.[0].message).toMatch(/contradicts.*asw audit rotate/);
  });

  it("leaves a huge unsigned log to a person, without reading it", async () => {
    const log = await AuditChain.open(newLogPath());
    for (const _ of upTo(34)) await log.append({ filler: "x".repeat(1_000_000) });
    await log.close();
    const open = vi.spyOn(fs.promises, "open");
    const onSigningError = vi.fn();
    await writeLog(1, log.file, { ...rotating, onSigningError });
    expect(onSigningError.mock.calls[0]?.[0].message).toMatch(/34 MB.*asw audit rotate/);
    expect(open).not.toHaveBeenCalled();
    expect(await rotateLog(log.file)).toEqual({ part: 2, archive: archive(log.file, 1) });
  });

  it("is followed by a signer with another key, unless the archive is not what that key signed", async () => {
    const [honest, forged] = [newLogPath(), newLogPath()];
    const other = { keyFile: path.join(makeTree(), "key") };
    for (const file of [honest, forged]) {
      await signLog(3, file, other);
      await writeLog(20, file, rotating);
    }
    rewrite(archive(forged, 1), "step", "stop");
    expect(await verifyChain(honest, await signLog(0, honest, other))).toMatchObject({ ok: true });
    await expect(signLog(0, forged, other)).rejects.toMatchObject({ code: "AUDIT_CONTRADICTION" });
    expect(await findLogProblems(forged, other.keyFile)).toEqual([expect.stringMatching("asw audit rotate")]);
    await rotateLog(forged, other);
    expect(await findLogProblems(forged, other.keyFile)).toEqual([]);
  });

  it("is not followed if it names a checkpoint of forged events, to be swapped in later", async () => {
    const [file, forged] = [newLogPath(), await writeLog(3, undefined, {}, "forged")];
    await signLog(3, file);
    await rotateLog(forged, { keyFile: path.join(makeTree(), "key") });
    fs.renameSync(file, archive(file, 1));
    fs.copyFileSync(forged, file);
    await expect(signLog(0, file)).rejects.toMatchObject({ code: "AUDIT_CONTRADICTION" });
  });
});

describe("rotateLog", () => {
  const records = () => path.join(process.env.XDG_STATE_HOME ?? "", "asw/audit.key.signed");
  const recordOf = (file: string) =>
    fs
      .readdirSync(records())
      .map((name) => path.join(records(), name))
      .find((each) =>
        fs.readFileSync(each, "utf8").includes(JSON.stringify(fs.readFileSync(`${file}.checkpoint`, "utf8"))),
      );

  it.each<[string, (file: string) => unknown]>([
    ["an edited line", (file) => editLines(file, (lines) => lines.with(2, `${lines[2]}`.replace("step", "stop")))],
    ["a garbage last line", (file) => fs.appendFileSync(file, "junk\n")],
    ["a garbage first line", (file) => editLines(file, (lines) => ["junk", ...lines])],
    ["a cut tail", (file) => editLines(file, (lines) => lines.slice(0, -1))],
    ["a rewrite", (file) => rewrite(file, "step", "stop")],
    ["CRLF", (file) => editLines(file, (lines) => lines.map((line) => `${line}\r`))],
    ["a deleted log", (file) => fs.rmSync(file)],
    ["a deleted log that a writer began anew", async (file) => [fs.rmSync(file), await writeLog(9, file)]],
    ["an old archive put back", (file) => fs.copyFileSync(archive(file, 1), file)],
    ["a damaged record of the signer", (file) => fs.writeFileSync(`${recordOf(file)}`, "{")],
  ])("repairs %s in one step, keeps the evidence and records the break", async (_name, damage) => {
    const file = await writeLog(2);
    await rotateLog(file);
    await signLog(4, file);
    const running = await AuditChain.open(file);
    await damage(file);
    const evidence = fs.existsSync(file) ? fs.readFileSync(file) : undefined;
    expect(await findLogProblems(file)).toEqual([expect.stringContaining(`asw audit rotate ${file}`)]);

    const { part, archive: kept, broken } = await rotateLog(file);
    expect([part, kept && fs.readFileSync(kept)]).toEqual([3, evidence]);
    expect(await eventsOf(file)).toMatchObject([{ part: 3, previous: { broken: expect.stringMatching(/\w/) } }]);
    expect(broken).toBeDefined();
    await signLog(1, file);
    if (!evidence?.equals(fs.readFileSync(archive(file, 1)))) await running.append({});
    await running.close();
    expect(await findLogProblems(file)).toEqual([]);
    expect(await problemsOf(file)).toEqual(["2 break"]);
  });

  it("takes writers that are open along, also those that never rotate by themselves", async () => {
    const log = await AuditChain.open(await writeLog(2), { checkpointOnClose: true });
    await rotateLog(log.file);
    await rotateLog(log.file);
    expect(await log.append({})).toMatchObject({ seq: 1 });
    await log.close();
    expect((await checkOf(log.file)).map(({ signed }) => signed)).toEqual([2, 1, 2]);
  });

  it("records no break for a torn line or an empty key", async () => {
    const options = { keyFile: path.join(makeTree(), "key") };
    const file = newLogPath();
    await signLog(2, file, options);
    fs.appendFileSync(file, '{"event"');
    fs.writeFileSync(options.keyFile, "");
    expect(await rotateLog(file, options)).toEqual({ part: 2, archive: archive(file, 1) });
  });

  it("refuses an archive, and a log that never was", async () => {
    const file = await writeLog(1);
    await expect(rotateLog(`${(await rotateLog(file)).archive}`)).rejects.toThrow("is an archive");
    await expect(rotateLog(newLogPath())).rejects.toThrow("There is no log");
  });
});
