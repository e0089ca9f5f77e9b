import { spawn } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { makeTree, type Tree } from "#testing";
import { ASW, asw, testEnv } from "../../support.js";
import { connect } from "../mcp/clients.js";

function project(tree: Tree) {
  const root = makeTree({ ...tree, "asw.config.json": '{ "undo": { "enabled": true } }' });
  const run = (...args: string[]) => asw(args, { cwd: root });
  expect(run("trust").status).toBe(0);
  const at = (name: string) => path.join(root, name);
  const hook = (event: string, id: string, tool_name: string, tool_input: object) => {
    const call = { hook_event_name: event, session_id: "one", tool_use_id: id, cwd: root, tool_name, tool_input };
    const response = event === "PostToolUse" && { tool_response: { stdout: "", stderr: "" } };
    return asw(["hook", "claude"], { cwd: root, input: JSON.stringify({ ...call, ...response }) });
  };
  return { root, run, at, hook, read: (name: string) => fs.readFileSync(at(name), "utf8") };
}

test("what a host's command did between two hook processes is listed, shown and undone", () => {
  const { run, at, hook, read, root } = project({ "src/a.ts": "work\n", "clean.js": "" });
  expect(hook("PreToolUse", "1", "Bash", { command: "node clean.js" }).status).toBe(0);
  fs.rmSync(at("src"), { recursive: true });
  expect(hook("PostToolUse", "1", "Bash", { command: "node clean.js" }).stdout).toContain("asw undo 1");

  expect(run("changes").stdout).toMatch(/session one\n {2}1 .* \$ node clean\.js\n +deleted +src\/a\.ts\n$/);
  expect(run("diff").stdout).toBe("--- a/src/a.ts\n+++ /dev/null\n@@ -1,1 +0,0 @@\n-work\n");
  expect(run("undo")).toMatchObject({ status: 2, stderr: expect.stringContaining("--yes") });
  expect(asw(["undo", "--yes"], { cwd: root, env: { ASW_GUARDED: "1" } }).stderr).toContain("An agent cannot");
  expect(run("undo", "--dry-run")).toMatchObject({ status: 0, stdout: expect.stringContaining("src/a.ts") });
  expect(fs.existsSync(at("src"))).toBe(false);

  expect(run("undo", "--yes")).toMatchObject({ status: 0, stdout: expect.stringContaining("Restored 1 path") });
  expect(read("src/a.ts")).toBe("work\n");
  expect(JSON.parse(run("changes", "--json").stdout)).toMatchObject([{ undone: true }, { undoes: ["1"] }]);
  expect(run("undo", "--yes")).toMatchObject({ status: 1, stdout: "Nothing to undo.\n" });
  expect(run("audit", "verify").status).toBe(0);
  expect(run("doctor").stdout).toMatch(/undo +on; the store holds/);
});

test("the doctor names a step whose record is damaged", () => {
  const { run } = project({ a: "1", b: "2" });
  run("exec", "rm a");
  run("exec", "rm b");
  const steps = path.join(/holds .* MiB in (.*)/.exec(run("doctor").stdout)?.[1] ?? "", "steps");
  const [damaged, whole] = fs.readdirSync(steps).map((name) => path.join(steps, name));
  fs.truncateSync(damaged, 20);

  const { stdout, stderr } = run("doctor");
  expect(stdout + stderr).toContain(`${damaged} is damaged`);
  expect(stdout + stderr).not.toContain(whole);
});

test("a host's call that never ends does not cost a person their later edits", () => {
  const { run, at, hook, read } = project({ "a.txt": "old", "b.txt": "old", "build.js": "" });
  hook("PreToolUse", "1", "Write", { file_path: at("a.txt"), content: "new" });
  fs.writeFileSync(at("a.txt"), "new");
  hook("PostToolUse", "1", "Write", { file_path: at("a.txt"), content: "new" });
  hook("PreToolUse", "2", "Bash", { command: "node build.js" });
  fs.writeFileSync(at("b.txt"), "a person's");
  expect(run("changes").stdout).toMatch(/\(unfinished\)\n.*Perhaps not this step's.*\n.*b\.txt/);
  expect(run("undo", "--since", "1", "--yes", "--force").status).toBe(0);
  expect([read("a.txt"), read("b.txt")]).toEqual(["old", "a person's"]);
});

test("changes through MCP are undone, by path from the current folder, and with force past a conflict", async () => {
  const { root, run, at, read } = project({ "src/a": "old", "src/b": "old" });
  const { call, close } = await connect([ASW, "mcp", "--root", root]);
  for (const name of ["a", "b"]) await call("write_file", { path: `src/${name}`, content: "new" });
  await close();
  expect(asw(["undo", "--path", "a", "--yes"], { cwd: at("src") }).status).toBe(0);
  expect([read("src/a"), read("src/b")]).toEqual(["old", "new"]);

  fs.writeFileSync(at("src/b"), "a person's");
  const refused = run("undo", "--yes", "--json");
  expect([refused.status, JSON.parse(refused.stdout)]).toMatchObject([1, { restored: [], conflicts: ["src/b"] }]);
  expect(run("undo", "--yes", "--force").stdout).toMatch(/to be overwritten:\n {2}src\/b/);
  expect(read("src/b")).toBe("old");
});

test("an agent's text cannot steer the terminal", () => {
  const { run } = project({});
  expect(run("exec", "printf '\\033[2J\\tx\\ry\\n' > '\u001b[31m\u202e.txt'").status).toBe(0);
  const printed = [run("changes"), run("changes", "--json"), run("diff"), run("undo", "--yes")].map(
    ({ stdout }) => stdout,
  );
  for (const text of printed) expect(text).toContain("\\u001b[31m\\u202e.txt");
  expect([..."\u001b\u202e\r"].filter((char) => printed.join().includes(char))).toEqual([]);
});

test.runIf(process.platform === "linux")("at a terminal, it restores only after a yes", async () => {
  const { root, run, at } = project({ a: "1" });
  run("exec", "rm a");
  const answer = (typed: string) => {
    const child = spawn("script", ["-qec", `"${process.execPath}" "${ASW}" undo`, "/dev/null"], {
      cwd: root,
      env: testEnv(),
    });
    child.stdout.on("data", (chunk) => String(chunk).includes("[y/N]") && child.stdin.write(typed));
    return new Promise((resolve) => child.on("close", resolve));
  };
  expect([await answer("\n"), fs.existsSync(at("a"))]).toEqual([1, false]);
  expect([await answer("y\n"), fs.existsSync(at("a"))]).toEqual([0, true]);
});

test("with undo off, it says how to turn it on", () => {
  expect(asw(["changes"], { cwd: makeTree() }).stdout).toContain('"undo": { "enabled": true }');
});
