import fs from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { History } from "../../src/history.js";
import { AgentSafeWorkspace } from "../../src/index.js";
import { githubToken, opaqueValue } from "../support.js";
import { repository, summary, unconfined } from "./support.js";

async function another(root: string, session: string) {
  const ws = await AgentSafeWorkspace.open({ root, session, policy: { commands: { confine: false } } });
  onTestFinished(() => ws.close());
  return ws;
}

test("without an id, a workspace takes back only its own work", async () => {
  const { ws, root } = await unconfined({}, {}, { session: "alpha-1" });
  const other = await another(root, "alpha-2");
  expect([await ws.changes({ session: "alpha-1" }), await ws.diff({ session: "alpha-1" })]).toEqual([[], ""]);
  await ws.writeFile("mine", "1");
  await other.writeFile("theirs", "2");
  expect(await ws.diff()).toContain("b/mine");
  expect((await ws.undo()).restored).toEqual(["mine"]);
  for (const options of [{}, { turn: true }, { session: true }, { paths: ["theirs"] }] as const) {
    expect(await ws.undo(options)).toEqual({ restored: [], conflicts: [] });
  }
  await expect(ws.undo({ session: "alpha" })).rejects.toThrow(/alpha-1.*alpha-2|alpha-2.*alpha-1/);
  expect((await ws.undo({ session: "alpha-2" })).restored).toEqual(["theirs"]);
});

test("a turn is chosen as the last, by its number, or by the start of its id", async () => {
  const { ws, root } = await unconfined({});
  const ids = [];
  for (const name of ["a", "b", "c"]) {
    ids.push(await ws.beginTurn(`Write\n  ${name}`));
    await ws.writeFile(`${name}1`, "x");
    await ws.exec(`touch ${name}2`);
  }
  const turn = await ws.beginTurn("Only a question");
  const ofEmptyTurn = [await ws.changes({ turn }), await ws.diff({ turn }), await ws.undo({ turn })];
  expect(ofEmptyTurn).toEqual([[], "", { restored: [], conflicts: [] }]);
  expect(await ws.changes({ turn: 2 })).toMatchObject(
    Array(2).fill({ turn: ids[1], turnNumber: 2, prompt: "Write b" }),
  );
  expect((await ws.undo({ turn: true })).restored).toEqual(["c1", "c2"]);
  expect((await ws.undo({ turn: ids[0].slice(0, 12) })).restored).toEqual(["a1", "a2"]);
  expect(await ws.diff({ turn: true })).toContain("b/b1");
  expect((await ws.undo({ turn: 2 })).restored).toEqual(["b1", "b2"]);
  expect(fs.readdirSync(root)).toEqual([]);
});

test("a prompt is kept redacted, and never in the log", async () => {
  const [token, value] = [githubToken(), opaqueValue()];
  const { ws, log } = await unconfined({ ".env": `KEY=${value}\n` });
  await ws.beginTurn(`Deploy with ${value} ${"and so on ".repeat(15)}${token}`);
  await ws.writeFile("a", "1");
  const [{ prompt }] = await ws.changes();
  expect(prompt).toMatch(/^Deploy with \[REDACTED:/);
  expect(prompt).not.toContain(token.slice(0, 8));
  expect(log()).not.toContain("Deploy");
});

test("since takes a step, an age or a time", async () => {
  const { ws } = await unconfined({});
  await ws.writeFile("a", "1");
  await ws.writeFile("b", "1");
  const [, second] = await ws.changes();
  const counts = [second.id, "1h", " 2 D", "2001-02-03", "2001-02-03 04:05", new Date(Date.now() + 1000)].map(
    async (since) => (await ws.changes({ since })).length,
  );
  expect(await Promise.all(counts)).toEqual([1, 2, 2, 2, 2, 0]);
});

test("a person's later edit is merged, and a true conflict stops all unless it is skipped", async () => {
  const lines = (changes: Record<number, string>) =>
    Array.from({ length: 20 }, (_, at) => `${changes[at] ?? at}\n`).join("");
  const { ws, at, onDisk } = await unconfined({ merged: lines({}), clash: lines({}) });
  for (const name of ["merged", "clash"]) await ws.writeFile(name, lines({ 3: "agent" }));
  fs.writeFileSync(at("merged"), lines({ 3: "agent", 13: "person" }));
  fs.writeFileSync(at("clash"), lines({ 3: "person" }));

  expect(await ws.undo({ turn: true })).toEqual({ restored: [], conflicts: ["clash"] });
  expect(onDisk("merged")).toContain("agent");
  expect(await ws.undo({ turn: true, skipConflicts: true })).toEqual({ restored: ["merged"], conflicts: ["clash"] });
  expect([onDisk("merged"), onDisk("clash")]).toEqual([lines({ 13: "person" }), lines({ 3: "person" })]);
});

test("an undo that restores nothing says why, and the step stays", async () => {
  const { ws, at } = await unconfined({});
  await ws.writeFile("a", "1");
  fs.rmSync(at("a"));
  expect(await ws.undo()).toEqual({ restored: [], conflicts: [], reason: "Everything is as it was before." });
  expect(await ws.changes()).toEqual([expect.not.objectContaining({ undone: true })]);
});

test("worktrees, subfolders and a renamed folder share one numbering", async () => {
  const { ws, root, base, git, at } = await repository();
  git("worktree", "add", "-q", "../linked", "topic");
  fs.mkdirSync(at("sub"));
  await ws.writeFile("main.txt", "1");
  await (await another(`${base}/linked`, "w")).writeFile("linked.txt", "2");
  await (await another(at("sub"), "s")).writeFile("sub.txt", "3");
  const steps = await ws.changes();
  expect(steps.map(summary)).toEqual([["created main.txt"], ["created ../linked/linked.txt"], ["created sub/sub.txt"]]);
  await ws.undo({ step: steps[1].id });
  expect([fs.existsSync(`${base}/linked/linked.txt`), fs.existsSync(at("main.txt"))]).toEqual([false, true]);

  await ws.close();
  fs.renameSync(root, `${base}/renamed`);
  const history = History.of(`${base}/renamed`);
  onTestFinished(() => history.close());
  expect((await history.undo({ step: steps[2].id })).restored).toEqual(["sub/sub.txt"]);
});

test.each([
  [{ step: "7" }, 'no step "7"'],
  [{ turn: 7 }, /no turn .?7/],
  [{ session: "nobody" }, /no session.*nobody/],
  [{ step: "1", since: "1" }, "either step or since"],
  [{ session: "" }, "session to be true or a string, got an empty string"],
  [{ turn: false }, "got false"],
  [{ since: "yesterday" }, "an age (30m, 1h, 2d)"],
  [{ since: "2026-02-30" }, "an age (30m, 1h, 2d)"],
  [{ paths: "a" }, "paths to be a list, got string"],
  [{ dryrun: true }, 'Unknown option "dryrun"'],
  ["7", "Expected an object"],
])("%j is refused with its cause, and changes nothing", async (options, message) => {
  const { ws, onDisk } = await unconfined({});
  await ws.writeFile("a", "1");
  await expect(ws.undo(options as never)).rejects.toThrow(message);
  expect(onDisk("a")).toBe("1");
});
