import fs from "node:fs";
import { expect, test } from "vitest";
import { project } from "../support/project.js";

function edited(lines: Record<number, string> = {}, ending = "\n") {
  return Array.from({ length: 15 }, (_, line) => (lines[line] ?? `line ${line}`) + ending).join("");
}

test.each(["\n", "\r\n"])("a person's edit to other lines is kept, in any encoding (%j)", async (ending) => {
  const text = (lines = {}) => Buffer.from(edited({ 0: "caf\xe9", ...lines }, ending), "latin1");
  const p = project({ a: text() });
  await p.step(() => p.write("a", text({ 3: "agent" })));
  p.write("a", text({ 3: "agent", 13: "person" }));
  fs.chmodSync(p.at("a"), 0o755);
  expect(await p.undo({ dryRun: true })).toMatchObject({ plan: [{ path: "a", action: "merge" }], conflicts: [] });
  await p.undo();
  expect([fs.readFileSync(p.at("a")), fs.statSync(p.at("a")).mode & 0o777]).toEqual([text({ 13: "person" }), 0o755]);
});

test("an edit between two steps is kept too, and one file is taken from a step that others followed", async () => {
  const p = project({ a: edited(), b: "1" });
  const first = await p.step(() => [p.write("a", edited({ 1: "one" })), p.write("b", "2")]);
  p.write("a", edited({ 1: "one", 7: "person" }));
  await p.step(() => p.write("a", edited({ 1: "one", 7: "person", 13: "two" })));
  const { step } = await p.undo({ step: first.id, paths: ["a"] });
  expect([p.read("a"), p.read("b"), step?.undoes]).toEqual([edited({ 7: "person", 13: "two" }), "2", []]);
  await p.undo({ since: first.id });
  expect([p.read("a"), p.read("b")]).toEqual([edited({ 7: "person" }), "1"]);
});

test("a true conflict changes nothing, and skipConflicts restores the rest", async () => {
  const p = project({ a: edited(), binary: `\0${edited()}`, gone: "1" });
  await p.step(() => [
    p.write("a", edited({ 3: "agent" })),
    p.write("binary", `\0${edited({ 3: "agent" })}`),
    p.remove("gone"),
    p.write("new", ""),
  ]);
  p.write("a", edited({ 3: "person" }));
  p.write("binary", `\0${edited({ 3: "agent", 13: "person" })}`);
  const plan = [
    { path: "gone", action: "bring-back" },
    { path: "new", action: "delete" },
  ];
  expect(await p.undo()).toMatchObject({ restored: [], plan, conflicts: ["a", "binary"], nothing: "conflicts" });
  expect(fs.existsSync(p.at("gone"))).toBe(false);
  expect(await p.undo({ skipConflicts: true })).toMatchObject({
    restored: ["gone", "new"],
    conflicts: ["a", "binary"],
  });
  expect([p.read("a"), (await p.store().steps())[0]?.undone]).toEqual([edited({ 3: "person" }), false]);
  expect((await p.undo({ force: true })).plan).toEqual(["a", "binary"].map((path) => ({ path, action: "overwrite" })));
});
