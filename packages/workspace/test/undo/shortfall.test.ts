import fs from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { makeTree } from "#testing";
import { HostGate } from "../../src/hosts.js";
import { refusal } from "../support.js";
import { repository, unconfined } from "./support.js";

const TREE = { "data/rows": "rows", "wipe.sh": "rm -r data" };

/** A state folder in which no store can be made. */
const blocked = () => makeTree({ undo: "in the way" });

test.each(["rm -r data", "sh wipe.sh", "echo > data/rows"])(
  "%s asks if the save fails, and names the cause",
  async (line) => {
    const { ws, onDisk } = await unconfined(TREE, {}, { stateDir: blocked() });
    expect(await refusal(ws.exec(line))).toMatchObject({
      verdict: "ask",
      rule: "undo.unsaved",
      reason: expect.stringMatching(/ENOTDIR|EEXIST/),
    });
    expect(onDisk("data/rows")).toBe("rows");
  },
);

test("a failed save holds back nothing that only creates, and a person's yes lets the rest run", async () => {
  const asked: string[] = [];
  const { ws, at } = await unconfined(
    TREE,
    {},
    { stateDir: blocked(), onAsk: ({ judgement }) => asked.push(judgement.rule) > 0 },
  );
  await ws.writeFile("new.txt", "x");
  expect(asked).toEqual([]);
  // The first yes was given in the belief that the work would be saved.
  expect((await ws.exec("find data -delete; node -e 0")).notes?.join()).toContain("could not save");
  expect([asked.length, asked[1], fs.existsSync(at("data"))]).toEqual([2, "undo.unsaved", false]);
});

test("one failed save does not affect the next", async () => {
  const stateDir = blocked();
  const { ws, onDisk } = await unconfined(TREE, {}, { stateDir });
  await refusal(ws.exec("sh wipe.sh"));
  fs.rmSync(path.join(stateDir, "undo"));
  await ws.exec("sh wipe.sh");
  await ws.undo();
  expect(onDisk("data/rows")).toBe("rows");
});

test("a host is told to ask if the save is late", async () => {
  const root = makeTree(TREE);
  const call = { callId: "1", canAsk: true, requests: [{ kind: "exec", command: "sh wipe.sh" }] } as const;
  const gateFor = (saveLimitMs: number) => new HostGate({ root, session: "s", saveLimitMs });
  for (let at = 0; at < 500; at++) fs.writeFileSync(`${root}/data/${at}`, `${at}`);
  const [late, next] = [gateFor(1), gateFor(60_000)];
  expect(await late.before(call)).toMatchObject({ verdict: "ask", decision: { rule: "undo.unsaved" } });
  await late.close();
  expect(await next.before({ ...call, callId: "2" })).toMatchObject({ verdict: "allow" });
  await next.close();
});

test("a command's own time does not count against the look after it", async () => {
  vi.useFakeTimers({ toFake: ["Date"], shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
  const root = makeTree(TREE);
  const [before, after] = [1, 2].map(
    () => new HostGate({ root, session: "s", saveLimitMs: 60_000, undoCommand: "asw undo" }),
  );
  await before.before({ callId: "1", canAsk: true, requests: [{ kind: "exec", command: "sh wipe.sh" }] });
  await before.close();
  for (let at = 0; at < 500; at++) fs.writeFileSync(`${root}/${at}`, `${at}`);
  fs.rmSync(`${root}/data/rows`);
  vi.setSystemTime(Date.now() + 120_000);
  expect(await after.after({ callId: "1" })).toEqual([expect.stringContaining("`asw undo 1`")]);
  await after.close();
});

test("in a home folder, a script asks and a named file is still saved", async () => {
  const root = makeTree(TREE);
  const { ws } = await unconfined({}, {}, { root, stateDir: makeTree(), env: { HOME: root, PATH: process.env.PATH } });
  expect(await refusal(ws.exec("sh wipe.sh"))).toMatchObject({
    rule: "undo.unsaved",
    reason: expect.stringContaining("home folder"),
  });
  await ws.exec("rm data/rows");
  expect((await ws.undo()).restored).toEqual(["data/rows"]);
});

test("a file that cannot be saved is named beforehand, until a person has said yes once", async () => {
  const answers = [false, true];
  const reasons: string[] = [];
  const onAsk = ({ judgement }: { judgement: { reason: string } }) =>
    reasons.push(judgement.reason) > 0 && answers.shift() === true;
  const { ws } = await unconfined(
    { "film.mov": "x".repeat(200), "run.sh": "" },
    { undo: { maxFileBytes: 100 } },
    { onAsk },
  );
  await refusal(ws.exec("sh run.sh"));
  await ws.exec("sh run.sh");
  await ws.exec("sh run.sh");
  expect(reasons).toEqual(Array(2).fill(expect.stringContaining('"film.mov" (larger than undo.maxFileBytes)')));
});

test("an undo leaves what may be the last copy of an unsaved file, about which one question was put", async () => {
  const rules: string[] = [];
  const onAsk = ({ judgement }: { judgement: { rule: string } }) => rules.push(judgement.rule) > 0;
  const { ws, at } = await unconfined({ big: "x".repeat(9000) }, { undo: { maxFileBytes: 5000 } }, { onAsk });
  const { notes } = await ws.exec("gzip -c big > big.gz; rm big");
  expect([rules, notes]).toEqual([["undo.too-large"], ['Not saved, so undo cannot restore it: "big".']]);
  expect(await ws.undo({ force: true })).toEqual({ restored: [], conflicts: ["big.gz"] });
  expect(fs.existsSync(at("big.gz"))).toBe(true);
});

test("a discard asks if its file is excluded", async () => {
  const { ws, onDisk } = await repository({ undo: { exclude: ["*.js"] } });
  expect(await refusal(ws.exec("git restore a.js"))).toMatchObject({ verdict: "ask", rule: "undo.unsaved" });
  expect([onDisk("a.js"), await ws.changes()]).toEqual(["a day's work\n", []]);
});
