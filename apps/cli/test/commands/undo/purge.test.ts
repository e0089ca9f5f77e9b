import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { makeTree } from "#testing";
import { aswInProcess } from "../../in-process.js";
import { asw } from "../../support.js";
import { project } from "./project.js";

const holds = (folder: string, text: string) =>
  fs
    .readdirSync(folder, { recursive: true, withFileTypes: true })
    .some((entry) => entry.isFile() && fs.readFileSync(path.join(entry.parentPath, entry.name)).includes(text));

test("init takes the first snapshot, and taking the guard out names the way to remove it", async () => {
  const secret = crypto.randomUUID();
  const [cwd, state] = [makeTree({ ".env": `KEY=${secret}\n` }), makeTree()];
  const run = (args: string[], env = {}) => aswInProcess(args, { cwd, env: { XDG_STATE_HOME: state, ...env } });
  expect([(await run(["init", "claude"])).status, holds(state, secret)]).toEqual([0, true]);
  expect((await run(["init", "claude", "--undo"])).stdout).toContain("`asw purge`");

  expect(await run(["purge"])).toMatchObject({
    status: 2,
    stdout: expect.stringContaining(cwd),
    stderr: expect.stringContaining("--yes"),
  });
  expect((await run(["purge", "--yes"], { ASW_GUARDED: "1" })).stderr).toContain("An agent cannot");
  expect((await run(["check", "asw purge --yes"])).status).toBe(1);
  expect(holds(state, secret)).toBe(true);
  expect([(await run(["purge", "--yes"])).status, holds(state, secret)]).toEqual([0, false]);
  expect((await run(["purge", "--yes"])).stdout).toBe("Nothing is stored for this project.\n");
});

test("the project's report goes too, since it holds prompts and diffs, and another project's stays", async () => {
  const [own, other] = [project({ a: "1" }), project({ a: "1" })];
  const pages = [];
  for (const { run } of [own, other]) {
    await run("exec", "rm a");
    pages.push(JSON.parse((await run("audit", "report", "--diffs", "--json")).stdout).output);
  }
  expect((await own.run("purge", "--yes")).stdout).toContain(pages[0]);
  expect(pages.map((page) => fs.existsSync(page))).toEqual([false, true]);
});

test("init names what cannot be saved", () => {
  const cwd = makeTree({ "film.mov": "x".repeat(9000), "policy.json": '{ "undo": { "maxFileBytes": 5000 } }' });
  expect(asw(["init", "claude", "--policy", "policy.json"], { cwd }).stderr).toContain('Undo cannot save "film.mov"');
});

test("--gone removes only the stores of projects that no longer exist", async () => {
  const [gone, kept] = [project({ a: "1" }), project({ a: "1" })];
  for (const { run } of [gone, kept]) await run("exec", "rm a");
  fs.rmSync(gone.root, { recursive: true });
  expect(JSON.parse((await kept.run("purge", "--gone", "--yes", "--json")).stdout).removed).toMatchObject([
    { project: gone.root },
  ]);
  expect((await kept.run("undo", "--yes")).status).toBe(0);
});

test.runIf(process.platform === "linux")("at a terminal, it removes only after a yes", async () => {
  const { run, answer } = project({ a: "1" });
  await run("exec", "rm a");
  expect([await answer("purge", "n\n"), (await run("changes")).stdout]).toEqual([1, expect.stringContaining("Turn 1")]);
  expect([await answer("purge", "y\n"), (await run("changes")).stdout]).toEqual([
    0,
    "No changes have been recorded.\n",
  ]);
});
