import fs from "node:fs";
import path from "node:path";
import { describe, expect, it, vi } from "vitest";
import { makeTree } from "#testing";
import { AuditChain, rotateLog, verifyChain } from "../../src/index.js";
import { editLines, newLogPath, rewrite, signLog, writeLog } from "../support.js";

const ATTACKS: [string, string, (file: string) => unknown][] = [
  ["a cut tail", "truncated", (file) => editLines(file, (lines) => lines.slice(0, -1))],
  ["a cut made to look torn", "truncated", (file) => fs.truncateSync(file, fs.statSync(file).size - 30)],
  ["an emptied log", "truncated", (file) => fs.truncateSync(file)],
  ["a deleted log", "missing", (file) => fs.rmSync(file)],
  ["a full rewrite", "rewritten", (file) => rewrite(file, '"index":1', '"index":9')],
  [
    "a longer log in its place",
    "rewritten",
    async (file) => fs.copyFileSync(await writeLog(9, undefined, {}, "x"), file),
  ],
];

const sizeOf = (checkpoint: string) => Number(checkpoint.split("\n")[1]);

describe("verifying against a checkpoint", () => {
  it("accepts honest growth, from an empty log on", async () => {
    const file = newLogPath();
    const all = [];
    for (const count of [0, 1, 0, 6, 9]) all.push(await signLog(count, file));
    expect(all.map(({ checkpoint }) => sizeOf(checkpoint))).toEqual([0, 1, 1, 7, 16]);
    expect(fs.readFileSync(`${file}.checkpoint`, "utf8")).toBe(all.at(-1)?.checkpoint);
    for (const signed of all) expect(await verifyChain(file, signed)).toMatchObject({ ok: true, count: 16 });
  });

  it.each(ATTACKS)("exposes %s", async (_name, code, attack) => {
    const file = newLogPath();
    const signed = await signLog(5, file);
    await attack(file);
    expect(await verifyChain(file, signed)).toMatchObject({ ok: false, code });
  });

  it("refuses a forged checkpoint, another key, and half of the pair", async () => {
    const file = newLogPath();
    const { checkpoint, publicKey } = await signLog(5, file);
    const other = await signLog(1, newLogPath(), { keyFile: path.join(makeTree(), "key") });
    for (const forged of [checkpoint.replace("\n5\n", "\n4\n"), other.checkpoint, checkpoint.split("—")[0], ""]) {
      expect(await verifyChain(file, { checkpoint: forged, publicKey })).toMatchObject({
        ok: false,
        code: "signature",
      });
    }
    await expect(verifyChain(file, { checkpoint })).rejects.toThrow("both");
    await expect(verifyChain(file, { checkpoint, publicKey: `x${publicKey}` })).rejects.toThrow("public key");
  });

  it("takes a checkpoint that was cosigned, or saved by an editor", async () => {
    const file = newLogPath();
    const { checkpoint, publicKey } = await signLog(2, file);
    const cosigned = `${checkpoint}— witness.example ${Buffer.alloc(76).toString("base64")}\n`;
    for (const text of [cosigned, `\uFEFF${checkpoint.replaceAll("\n", "\r\n")}`, checkpoint.trimEnd()]) {
      expect(await verifyChain(file, { checkpoint: text, publicKey: `${publicKey}\r\n` })).toMatchObject({ ok: true });
    }
  });
});

describe("signing", () => {
  it.each(ATTACKS)("refuses %s, even with the checkpoint beside it removed", async (_name, _code, attack) => {
    const file = newLogPath();
    await signLog(5, file);
    await attack(file);
    fs.rmSync(`${file}.checkpoint`);
    const onCheckpoint = vi.fn();
    await expect(writeLog(7, file, { onCheckpoint })).rejects.toMatchObject({ code: "AUDIT_CONTRADICTION" });
    expect(onCheckpoint).not.toHaveBeenCalled();
    expect(fs.existsSync(`${file}.checkpoint`)).toBe(false);
  });

  it("refuses a rewrite under a new key too, and says how to start afresh", async () => {
    const file = newLogPath();
    await signLog(3, file);
    rewrite(file, "step", "stop");
    await expect(signLog(0, file, { keyFile: path.join(makeTree(), "key") })).rejects.toThrow("contradicts");
    await expect(signLog(0, file)).rejects.toThrow(`asw audit rotate ${file}`);
    await rotateLog(file);
    expect(await verifyChain(file, await signLog(0, file))).toMatchObject({ ok: true });
  });

  it("refuses a rewrite of what the signer itself wrote, and broken new lines", async () => {
    const log = await AuditChain.open(await writeLog(3), { checkpointOnClose: true });
    rewrite(log.file, "step", "stop");
    await expect(log.close()).rejects.toThrow("rewritten while open");
    editLines(log.file, (lines) => lines.toSpliced(1, 1));
    await expect(signLog(0, log.file)).rejects.toThrow("Line 2");
  });

  it("does not read what it signed before, and so never signs an edit of it", async () => {
    const file = newLogPath();
    await signLog(5, file);
    const honest = fs.readFileSync(file);
    fs.writeFileSync(file, honest.toString().replace("step", "stop"));
    const signed = await signLog(2, file);
    expect(await verifyChain(file, signed)).toMatchObject({ ok: false, line: 1 });
    fs.writeFileSync(file, honest, { flag: "r+" });
    expect(await verifyChain(file, signed)).toMatchObject({ ok: true, count: 7 });
  });

  it("signs on close only every so many events", async () => {
    const file = newLogPath();
    const sizes: number[] = [];
    const options = { checkpointOnClose: 3, onCheckpoint: (text: string) => sizes.push(sizeOf(text)) };
    for (let call = 0; call < 8; call++) await writeLog(1, file, options);
    expect(sizes).toEqual([3, 6]);
  });

  it("signs while appends go on, and passes on a failure of onCheckpoint", async () => {
    const onCheckpoint = vi
      .fn()
      .mockResolvedValueOnce(1)
      .mockResolvedValueOnce(2)
      .mockRejectedValue(new Error("offline"));
    const log = await AuditChain.open(newLogPath(), { onCheckpoint });
    await Promise.all([log.append({}), log.checkpoint(), log.append({}), log.checkpoint(), log.append({})]);
    await expect(log.close()).rejects.toThrow("offline");
    expect(onCheckpoint).toHaveBeenCalledTimes(3);
    for (const [checkpoint, publicKey] of onCheckpoint.mock.calls) {
      expect(await verifyChain(log.file, { checkpoint, publicKey })).toMatchObject({ ok: true, count: 3 });
    }
  });

  it("tells a failure to sign from a failure to write, given onSigningError", async () => {
    const onSigningError = vi.fn();
    const options = { checkpointOnClose: true, onSigningError };
    const file = await writeLog(2, undefined, { ...options, keyFile: path.join(makeTree({ key: "" }), "key") });
    expect(onSigningError.mock.calls).toEqual([[expect.objectContaining({ code: "AUDIT_INVALID_INPUT" })]]);
    expect(await verifyChain(file)).toMatchObject({ ok: true, count: 2 });

    const flush = vi.spyOn(fs, "fdatasync").mockImplementationOnce((_fd, done) => done(new Error("EIO")));
    await expect(writeLog(1, file, options)).rejects.toThrow("EIO");
    flush.mockRestore();
    expect(onSigningError).toHaveBeenCalledOnce();
  });

  it("publishes a new key's public half, and keeps the old one", async () => {
    const folder = makeTree();
    const options = { keyFile: path.join(folder, "key") };
    const file = newLogPath();
    const before = await signLog(1, file, options);
    fs.rmSync(options.keyFile);
    const after = await signLog(1, file, options);
    const names = fs.readdirSync(folder).filter((name) => name.endsWith(".pub"));
    expect(names.map((name) => fs.readFileSync(path.join(folder, name), "utf8").trim())).toEqual([
      before.publicKey,
      after.publicKey,
    ]);
  });

  it("never replaces a key that it cannot read", async () => {
    const keyFile = path.join(makeTree({ key: "not a key" }), "key");
    await expect(signLog(1, newLogPath(), { keyFile })).rejects.toThrow("does not hold");
    expect(fs.readFileSync(keyFile, "utf8")).toBe("not a key");
  });
});
