import { randomBytes } from "node:crypto";
import fs from "node:fs";
import { expect, test } from "vitest";
import { repository, unconfined } from "./support.js";

test.each([
  "git stash -q; git stash pop -q; git commit -qam work",
  "echo x > new; git stash -qu",
  "echo x > new; git add -A; git commit -qm new; git switch -q topic",
  "git branch -d topic",
  "mv a.js b.js",
  "echo more >> a.js",
  "rm -rf dist",
])("%s discards no work, and gets no note", async (line) => {
  const { ws, at } = await repository();
  fs.mkdirSync(at("dist"));
  fs.writeFileSync(at("dist/main.js"), "built");
  const { exitCode, notes } = await ws.exec(line);
  expect([exitCode, notes]).toEqual([0, undefined]);
});

test.each([
  ["rm a.js", '"a.js"'],
  [": > a.js", '"a.js"'],
  ["git restore a.js", '"a.js"'],
  ["git branch -D topic && rm a.js", '"a.js", branch topic'],
])("%s gets one, in words that fit the door", async (line, lost) => {
  const [library, command] = [await repository(), await repository({}, { undoCommand: "asw undo" })];
  const saved = `Saved ${lost} beforehand. The user can restore that`;
  expect((await library.ws.exec(line)).notes).toEqual([`${saved} by undoing step 1.`]);
  expect((await command.ws.exec(line)).notes).toEqual([`${saved} with \`asw undo 1\`.`]);
});

test("an early eviction is reported once, and spares a small step", async () => {
  const { ws, at, events } = await unconfined({ "thesis.txt": "years" }, { undo: { maxBytes: 3_000_000 } });
  await ws.exec("rm thesis.txt");
  const notes = [];
  for (let round = 0; round < 4; round++) {
    fs.writeFileSync(at("large"), randomBytes(1_200_000));
    notes.push(...((await ws.exec("rm large")).notes ?? []).filter((note) => note.includes("store was full")));
  }
  expect(notes[0]).toMatch(/"large" before step 2.* can no longer be restored/);
  expect(notes.join().match(/step 2\b/g)).toHaveLength(1);
  expect(events().filter(({ rule }) => rule === "undo.evicted")).toHaveLength(notes.length);
  expect((await ws.undo({ step: "1" })).restored).toEqual(["thesis.txt"]);
});
