import { afterEach, expect, test, vi } from "vitest";
import type { ListOptions } from "../../src/index.js";
import { project } from "../support/project.js";

afterEach(() => vi.restoreAllMocks());

/** Two sessions that take turns. Each step makes the file that is named after it. */
async function day() {
  const p = project();
  const write = async (session: string, name: string) => {
    const { finish } = await p.save([name], { session });
    p.write(name, "1");
    await finish();
  };
  await p.store().beginTurn({ session: "alpha-1", turn: "t-a1", prompt: "first" });
  await write("alpha-1", "a");
  await p.store().beginTurn({ session: "alpha-2", prompt: "a question" });
  await p.store().beginTurn({ session: "alpha-2", turn: "t-b1", prompt: "second" });
  await write("alpha-2", "b");
  await write("alpha-1", "c");
  vi.spyOn(Date, "now").mockReturnValue(Date.now() + 7_200_000);
  await p.store().beginTurn({ session: "alpha-1", turn: "t-a2", prompt: "third" });
  await write("alpha-1", "d");
  const list = async (options: ListOptions) =>
    (await p.store().steps(options)).map(({ files }) => files[0]?.path).join("");
  return { ...p, list };
}

test("steps are numbered in order, and carry their turn and its prompt", async () => {
  const p = await day();
  await p.step(() => {});
  await p.step(() => p.write("e", ""));
  const steps = await p.store().steps();
  expect(steps.map(({ id, turn }) => `${id} ${turn?.prompt}`)).toEqual([
    "1 first",
    "2 second",
    "3 first",
    "4 third",
    "5 undefined",
  ]);
  expect(steps.slice(0, 4).map(({ turn }) => turn?.number)).toEqual([1, 2, 1, 3]);
});

test("steps are selected by turn, session, the start of an id, and time", async () => {
  const { list } = await day();
  const cases: [ListOptions, string][] = [
    [{ turn: 1 }, "ac"],
    [{ turn: "t-b" }, "b"],
    [{ turn: true }, "d"],
    [{ turn: true, ownSession: "alpha-2" }, "b"],
    [{ session: "alpha-1" }, "acd"],
    [{ session: true, since: "2" }, "cd"],
    [{ since: new Date(Date.now() - 3_600_000) }, "d"],
    [{ steps: ["3", "1"] }, "ac"],
    [{ lastTurns: 1 }, "d"],
    [{ lastTurns: 2 }, "acd"],
  ];
  for (const [options, files] of cases) expect([options, await list(options)]).toEqual([options, files]);
  await expect(list({ session: "alpha" })).rejects.toThrow("ambiguous: it fits 2 sessions");
  await expect(list({ turn: "t-a" })).rejects.toThrow("ambiguous: it fits 2 turns");
  for (const options of [{ turn: 9 }, { session: "" }, { since: "9" }, { step: "x" }]) {
    await expect(list(options)).rejects.toMatchObject({ code: "ERR_UNDO_STEP" });
  }
});

test("an undo by turn goes one turn further back each time, and keeps to its own session", async () => {
  const p = await day();
  const undo = async (more = {}) => (await p.undo({ ownSession: "alpha-1", ...more })).restored.join("");
  expect([await undo({ turn: true }), await undo({ turn: true }), await undo({ turn: true }), await undo()]).toEqual([
    "d",
    "ac",
    "",
    "",
  ]);
  expect(await undo({ session: "alpha-2" })).toBe("b");
});

test("lines are counted when a step is recorded, and afresh for several steps together", async () => {
  const p = project({ a: "1\n2\n3\n", gone: "1\n2", binary: "\0" });
  const { id, files } = await p.step(() => [p.write("a", "1\nx\ny\n3\n"), p.remove("gone"), p.write("binary", "\0\0")]);
  expect(files.map(({ lines }) => lines)).toEqual([{ added: 2, removed: 1 }, undefined, { added: 0, removed: 2 }]);
  await p.step(() => p.write("a", "1\n2\n3\n4\n"));
  expect((await p.store().compare({ since: id }))[0]?.lines).toEqual({ added: 1, removed: 0 });
});
