import fs from "node:fs";
import { expect, test } from "vitest";
import { ASW, asw } from "../../support.js";
import { connect } from "../mcp/clients.js";
import { project } from "./project.js";

test("what a host's command did is previewed and undone", async () => {
  const { run, at, command, read, write, root } = project({ "src/a.ts": "work\n", edited: "old\n" });
  const reply = await command("node clean.js", () => {
    fs.rmSync(at("src"), { recursive: true });
    write("edited", "new\n");
    write("made", "new\n");
  });
  expect(JSON.stringify(reply)).toContain("asw undo 1");
  expect(await run("undo")).toMatchObject({ status: 2, stderr: expect.stringContaining("--yes") });
  expect(asw(["undo", "--yes"], { cwd: root, env: { ASW_GUARDED: "1" } }).stderr).toContain("An agent cannot");
  const preview = /brought back:\n {2}src\/a\.ts\n.*overwritten.*:\n {2}edited\n.*deleted:\n {2}made\n/;
  expect(await run("undo", "--dry-run")).toMatchObject({ status: 0, stdout: expect.stringMatching(preview) });
  expect(fs.existsSync(at("src"))).toBe(false);

  expect(await run("undo", "--yes")).toMatchObject({ status: 0, stdout: expect.stringContaining("Restored 3 paths") });
  expect([read("src/a.ts"), read("edited"), fs.existsSync(at("made"))]).toEqual(["work\n", "old\n", false]);
  expect(await run("undo", "--yes")).toMatchObject({ status: 1, stdout: "Nothing to undo.\n" });
  expect((await run("audit", "verify")).status).toBe(0);
});

test("a turn with a conflict changes nothing, until it is skipped or forced", async () => {
  const { run, prompt, command, write, read } = project({ a: "old\n", b: "old\n" });
  await prompt("Change both");
  for (const name of ["a", "b"]) await command(`node ${name}.js`, () => write(name, "new\n"));
  write("b", "a person's\n");

  expect(await run("undo", "--turn", "--yes")).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/ {2}b has changed since.*--skip-conflicts/s),
  });
  expect(read("a")).toBe("new\n");
  const skipped = await run("undo", "--turn", "1", "--skip-conflicts", "--yes", "--json");
  expect([skipped.status, JSON.parse(skipped.stdout)]).toMatchObject([0, { restored: ["a"], conflicts: ["b"] }]);
  expect((await run("undo", "--session", "--force", "--yes")).stdout).toMatch(/those changes go too:\n {2}b\n/);
  expect([read("a"), read("b")]).toEqual(["old\n", "old\n"]);
});

test("an undo that restores nothing exits with 1 and says why", async () => {
  const { run, command, write } = project({ a: "old" });
  await command("node a.js", () => write("a", "new"));
  write("a", "old");
  expect(await run("undo", "--yes")).toMatchObject({ status: 1, stdout: expect.stringContaining("as it was before") });
  expect(await run("undo", "--turn", "9", "--yes")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("no turn"),
  });
});

test.each([false, true])(
  "a call that never ends (in the background: %s) costs a person nothing",
  async (run_in_background) => {
    const { run, start, command, write, read } = project({ a: "old", b: "old" });
    await command("node a.js", () => write("a", "new"));
    const end = await start("Bash", { command: "node serve.js", run_in_background });
    if (run_in_background) await end();
    write("b", "a person's");
    write("c", "a person's");
    expect((await run("undo", "--since", "1", "--yes", "--force")).status).toBe(0);
    expect(["a", "b", "c"].map(read)).toEqual(["old", "a person's", "a person's"]);
    expect((await run("changes")).stdout).toMatch(/perhaps +b .*`asw undo --path FILE`/s);
    expect([(await run("undo", "--path", "b", "--yes", "--force")).status, read("b")]).toEqual([0, "old"]);
  },
);

test("changes through MCP are undone, by a path from the current folder", async () => {
  const { root, run, at, read } = project({ "asw.config.json": "{}", "src/a": "old", "src/b": "old" });
  const { call, close } = await connect([ASW, "mcp", "--root", root]);
  for (const name of ["a", "b"]) await call("write_file", { path: `src/${name}`, content: "new" });
  await close();
  expect(asw(["undo", "--path", "a", "--yes"], { cwd: at("src") }).status).toBe(0);
  expect([read("src/a"), read("src/b")]).toEqual(["old", "new"]);
  expect([(await run("undo", "--session", "--yes")).status, read("src/b")]).toEqual([0, "old"]);
});

test.runIf(process.platform === "linux")("at a terminal, it restores only after a yes", async () => {
  const { run, at, answer } = project({ a: "1" });
  expect((await run("exec", "rm a")).stderr).toContain("`asw undo 1`");
  expect([await answer("undo", "\n"), fs.existsSync(at("a"))]).toEqual([1, false]);
  expect([await answer("undo", "y\n"), fs.existsSync(at("a"))]).toEqual([0, true]);
});
