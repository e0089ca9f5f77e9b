import fs from "node:fs";
import path from "node:path";
import { describe, expect, it, vi } from "vitest";
import { AuditChain, rotateLog } from "../../src/index.js";
import { checkSeries, readChecked, readSeries, seriesOf } from "../../src/maintenance.js";
import { archive, chain, checkOf, editLines, newLogPath, problemsOf, rewrite, signLog, writeLog } from "../support.js";

/** Three parts of four signed events each, and two more events that are not signed. */
async function threeParts() {
  const file = newLogPath();
  const kept = await signLog(4, file);
  for (const _ of [2, 3]) {
    await rotateLog(file);
    await signLog(3, file);
  }
  return { file: await writeLog(2, file), kept: { ...kept, isKept: true } };
}

/** One letter an event, one word a part: signed, chained or none. */
async function trustOf(file: string, statuses?: Awaited<ReturnType<typeof checkOf>>) {
  const parts: string[] = [];
  for await (const { part, trust } of readChecked(seriesOf(file), statuses ?? (await checkOf(file)))) {
    parts[part] = (parts[part] ?? "") + trust[0];
  }
  return parts.filter(Boolean).join(" ");
}

/** Changes one event and gives it the hash that fits. */
function forge(file: string, index: number) {
  editLines(file, (lines) => {
    const line = `${lines[index]}`;
    return lines.toSpliced(
      index,
      1,
      ...chain([line.slice(9, -153).replace("step", "stop")], JSON.parse(line).prevHash),
    );
  });
}

const cut = (file: string, count: number) => editLines(file, (lines) => lines.slice(0, count));

describe("what vouches for each event", () => {
  it.each<[string, (file: string) => unknown, string, string[]]>([
    ["an honest log", () => undefined, "ssss ssss sssscc", []],
    ["a torn last line", (file) => fs.appendFileSync(file, '{"ev'), "ssss ssss sssscc", ["3 torn"]],
    ["a signed event forged", (file) => forge(file, 2), "ssss ssss nnnnnn", ["3 tampered"]],
    ["the last signed event forged", (file) => forge(file, 3), "ssss ssss nnnnnn", ["3 rewritten"]],
    ["an unsigned event forged", (file) => forge(file, 4), "ssss ssss ssssnn", ["3 tampered"]],
    ["a rewrite and a cut", (file) => [rewrite(file, "step", "stop"), cut(file, 3)], "ssss ssss nnn", ["3 truncated"]],
    ["an archived event forged", (file) => forge(archive(file, 2), 1), "ssss nnnn sssscc", ["2 tampered"]],
    ["an archive rewritten", (file) => rewrite(archive(file, 1), "step", "x"), "nnnn ssss sssscc", ["1 rewritten"]],
    ["an archive cut", (file) => cut(archive(file, 2), 3), "ssss nnn sssscc", ["2 truncated"]],
    ["an archive added to", (file) => writeLog(2, archive(file, 2)), "ssss ssssnn sssscc", ["2 rewritten"]],
    ["an archive deleted", (file) => fs.rmSync(archive(file, 2)), "ssss sssscc", ["2 missing"]],
    ["the first archive deleted", (file) => fs.rmSync(archive(file, 1)), "ssss sssscc", ["1 missing"]],
    ["the log deleted", (file) => fs.rmSync(file), "ssss ssss", ["3 missing"]],
    [
      "another log's archive, signed by the same key",
      async (file) => {
        const other = await threeParts();
        for (const end of ["", ".checkpoint"]) fs.copyFileSync(archive(other.file, 1) + end, archive(file, 1) + end);
        fs.rmSync(archive(file, 2));
      },
      "cccc sssscc",
      ["2 missing"],
    ],
    [
      "a signed event repeated at the end",
      (file) => editLines(file, (lines) => [...lines, `${lines[1]}`]),
      "ssss ssss sssscnn",
      ["3 tampered"],
    ],
    [
      "garbage that a rotation has recorded",
      async (file) => [fs.appendFileSync(file, "junk\n"), await rotateLog(file)],
      "ssss ssss sssscn s",
      ["3 break"],
    ],
    [
      "a rewrite that a rotation has recorded",
      async (file) => [rewrite(file, "step", "stop"), await rotateLog(file)],
      "ssss ssss nnnnnn s",
      ["3 break"],
    ],
  ])("%s", async (_name, attack, trust, problems) => {
    const { file } = await threeParts();
    await attack(file);
    expect([await trustOf(file), await problemsOf(file)]).toEqual([trust, problems]);
  });

  it("believes a checkpoint that was kept elsewhere over a whole series signed anew", async () => {
    const { file, kept } = await threeParts();
    expect(await trustOf(file, await checkSeries(seriesOf(file), kept))).toBe("ssss cccc cccccc");
    const forged = await threeParts();
    for (const name of fs.readdirSync(path.dirname(forged.file))) {
      fs.copyFileSync(path.join(path.dirname(forged.file), name), path.join(path.dirname(file), name));
    }
    expect(await trustOf(file, await checkSeries(seriesOf(file), kept))).toBe("nnnn cccc cccccc");
    const unsigned = { ...kept, checkpoint: kept.checkpoint.replace("\n4\n", "\n3\n") };
    expect(await trustOf(file, await checkSeries(seriesOf(file), unsigned))).toBe("nnnn nnnn nnnnnn");
  });

  it("notices a change between the check and the reading", async () => {
    const { file } = await threeParts();
    const statuses = await checkOf(file);
    await rotateLog(await writeLog(1, file));
    expect(await trustOf(file, statuses)).toBe("ssss ssss sssscc");
    rewrite(archive(file, 2), "step", "stop");
    await expect(trustOf(file, statuses)).rejects.toThrow("changed between");
  });

  it("vouches for the whole of a series that version 1 stored", async () => {
    const file = path.join(import.meta.dirname, "../fixtures/series-v1/audit.jsonl");
    const [checkpoint = "", publicKey = ""] = [".checkpoint", ".pub"].map((end) => fs.readFileSync(file + end, "utf8"));
    const statuses = await checkSeries(seriesOf(file), { checkpoint, publicKey, isKept: false });
    expect(statuses.map(({ problem }) => problem?.code)).toEqual([undefined, "break", undefined, undefined]);
    expect(await trustOf(file, statuses)).toBe("ss sss sss sss");
  });
});

describe("the last events", () => {
  async function lastOf(file: string, last: number, filters = {}) {
    const found: string[] = [];
    const onGap = ({ part }: { part: number }) => found.push(`gap ${part}`);
    for await (const { part, event } of readSeries(seriesOf(file), { ...filters, last, onGap })) {
      found.push(`${part}:${event.seq}`);
    }
    return found;
  }

  it("are refused after a few reads if the log is one huge line", async () => {
    const file = newLogPath();
    fs.writeFileSync(file, "x");
    fs.truncateSync(file, 3 * 1024 ** 3);
    const read = vi.spyOn(fs, "readSync");
    await expect(lastOf(file, 2)).rejects.toMatchObject({ code: "AUDIT_BROKEN" });
    expect(read.mock.calls.length).toBeGreaterThan(0);
    expect(read.mock.calls.length).toBeLessThan(100);
    read.mockRestore();
  });

  it("reach back over rotations and gaps only as far as need be", async () => {
    const { file } = await threeParts();
    expect(await lastOf(file, 0)).toEqual([]);
    expect((await lastOf(file, 8)).join()).toBe("2:2,2:3,3:0,3:1,3:2,3:3,3:4,3:5");
    fs.rmSync(archive(file, 2));
    expect(await lastOf(file, 6)).toHaveLength(6);
    expect((await lastOf(file, 7)).slice(0, 3)).toEqual(["gap 2", "1:3", "3:0"]);
  });

  it("are read from the end of a long log, and checked", async () => {
    const log = await AuditChain.open(newLogPath());
    await log.append({ verdict: "deny" });
    for (let index = 0; index < 40; index++) await log.append({ filler: "x".repeat(200_000) });
    await log.close();
    const { file } = log;
    expect(await lastOf(file, 5, { verdict: "deny" })).toEqual(["1:0"]);
    const handle = await fs.promises.open(file);
    const read = vi.spyOn(Object.getPrototypeOf(handle), "read");
    await handle.close();
    expect(await lastOf(file, 2)).toEqual(["1:39", "1:40"]);
    expect(Math.min(...read.mock.calls.map((args) => Number(args[3])))).toBeGreaterThan(6_000_000);
    read.mockRestore();
    editLines(file, (lines) => lines.with(39, `${lines[39]}`.replace("xx", "xy")));
    await expect(lastOf(file, 2)).rejects.toThrow("Line 40 was altered");
  });
});
