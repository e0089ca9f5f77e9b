import { randomBytes } from "node:crypto";
import fs from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { makeTree, type Tree } from "#testing";
import { AgentSafeWorkspace, createTools, type Policy } from "../../src/index.js";
import { eventsIn, privateKey } from "../support.js";

const token = () => `ghp_${randomBytes(60).toString("base64").replace(/\W/g, "").slice(0, 36)}`;

async function setUp(tree: Tree = {}, policy?: Policy) {
  const ws = await AgentSafeWorkspace.open({ root: makeTree(tree), policy });
  onTestFinished(() => ws.close());
  const tools = createTools(ws, { exec: true });
  const call = async (name: string, input?: unknown, signal?: AbortSignal) =>
    (await tools.find((tool) => tool.name === name)?.handler(input, { signal })) as string;
  return { ws, call, onDisk: (name: string) => fs.readFileSync(`${ws.root}/${name}`, "utf8") };
}

test("commands and jobs are offered only on request", async () => {
  const { ws } = await setUp();
  const names = (exec?: boolean) => createTools(ws, { exec }).map((tool) => tool.name);
  const added = ["run_command", "run_in_shell", "start_job", "read_job", "write_job", "stop_job"];
  expect(names(true)).toEqual([...names(), ...added]);
  expect(names()).toHaveLength(16);
});

test("a handler checks its input, and takes null for a field that is left out", async () => {
  const { call } = await setUp({ file: "1\n2\n" });
  expect(await call("read_text_file", { path: "file", head: 1, tail: null })).toBe("1");
  expect(await call("list_allowed_directories")).toMatch(/^Allowed directories:/);
  await expect(call("write_file", { path: "file" })).rejects.toThrow(/Invalid input for write_file.*content/s);
  await expect(call("read_text_file", { path: "file", tail: -1 })).rejects.toThrow(/tail/);
  await expect(call("read_text_file", "file")).rejects.toThrow(/expected object/);
});

test("no tool shows a secret", async () => {
  const [inEnv, inCode] = [token(), token()];
  const { call } = await setUp({ ".env": `KEY=${inEnv}\n`, "a.js": `one\nuse("${inCode}")\n`, "a.svg": inCode });
  const calls: [string, unknown][] = [
    ["read_text_file", { path: "a.js", tail: 2 }],
    ["read_file", { path: "a.js", head: 2 }],
    ["read_multiple_files", { paths: [".env", "a.js"] }],
    ["edit_file", { path: "a.js", edits: [{ oldText: "one", newText: "two" }] }],
    ["grep", { pattern: "." }],
    ["run_command", { command: "cat a.js" }],
  ];
  for (const [name, input] of calls) {
    const text = await call(name, input);
    expect(text, name).toContain("[REDACTED:");
    expect(text, name).not.toMatch(new RegExp(`${inEnv}|${inCode}`));
  }
  await expect(call("read_media_file", { path: "a.svg" })).rejects.toThrow(/holds a secret/);
});

test("an accented name is found in either spelling, and not made a second time", async () => {
  const [composed, decomposed] = ["café/é.txt".normalize("NFC"), "café/é.txt".normalize("NFD")];
  const { ws, call, onDisk } = await setUp({ [decomposed]: "old" });
  expect(await call("read_text_file", { path: composed })).toBe("old");
  await call("write_file", { path: `${ws.root}/${composed}`, content: "new" });
  await call("write_file", { path: "café/a/b".normalize("NFC"), content: "deep" });
  expect([onDisk(decomposed), onDisk("café/a/b".normalize("NFD"))]).toEqual(["new", "deep"]);
  expect(fs.readdirSync(ws.root)).toHaveLength(1);
});

test("directory_tree says which folders it did not enter, and stays JSON", async () => {
  const { ws, call } = await setUp({ "big/deep/file": "", "small/file": "" });
  for (let i = 0; i < 1_500; i++) fs.linkSync(`${ws.root}/small/file`, `${ws.root}/big/${i}`);
  const [big, small] = JSON.parse(await call("directory_tree", { path: "." }));
  expect(big.children).toHaveLength(999);
  expect(big.children.at(-1).note).toMatch(/503 more entries/);
  expect(small).toEqual({
    name: "small",
    type: "directory",
    children: [],
    note: expect.stringMatching(/1000 entries/),
  });
});

test("directory_tree skips installed packages unless it starts in them, and is one request in the log", async () => {
  const { ws, call } = await setUp({
    "node_modules/p/index.js": "",
    "env/pyvenv.cfg": "",
    "src/a/b/c/deep.ts": "",
    ".ssh/known_hosts_of_mine": "",
  });
  const tree = await call("directory_tree", { path: "." });
  expect(tree).toContain("deep.ts");
  expect(tree).not.toMatch(/index\.js|pyvenv|of_mine/);
  expect(tree.match(/installed packages/g)).toHaveLength(2);
  expect(eventsIn(ws.auditFile).filter(({ type }) => type === "decision")).toHaveLength(1);
  expect(await call("directory_tree", { path: "node_modules" })).toContain("index.js");
});

test("read_text_file takes a line range, and names what is wrong with one", async () => {
  const { call } = await setUp({ file: "1\n2\n3\n4\n" });
  const read = (range: object) => call("read_text_file", { path: "file", ...range });
  expect([await read({ startLine: 2, endLine: 3 }), await read({ startLine: 4 })]).toEqual(["2\n3\n", "4\n"]);
  await expect(read({ startLine: 5 })).rejects.toThrow(/has 4 lines/);
  await expect(read({ startLine: 2, tail: 1 })).rejects.toThrow(/Choose one/);
});

test.each([
  ["many lines", Array.from({ length: 30_000 }, (_, i) => `line ${i}\r\n`).join("")],
  ["a very long line", `first\n${"a😀".repeat(90_000)}\nlast`],
])("a file of %s comes in pages that say how to go on, and add up to it", async (_name, content) => {
  const { call } = await setUp({ file: content });
  const pages: string[] = [];
  for (let range: object | undefined = {}; range; ) {
    const page = await call("read_text_file", { path: "file", ...range });
    const cut = /(?:\n\[Truncated inside|\[Truncated:).*startLine: (\d+)(?: and startColumn: (\d+))?\.\]$/.exec(page);
    pages.push(page.slice(0, cut?.index));
    expect(Buffer.from(page).toString()).toBe(page);
    range = cut ? { startLine: Number(cut[1]), startColumn: Number(cut[2] ?? 1) } : undefined;
  }
  expect(Math.max(...pages.map((page) => page.length))).toBeLessThanOrEqual(100_000);
  expect(pages.join("") === content).toBe(true);
});

test("read_multiple_files has one cap for all its files", async () => {
  const { call } = await setUp({ big: "a line of text\n".repeat(20_000) });
  const text = await call("read_multiple_files", { paths: ["big", "big", "big", "big"] });
  expect(text.length).toBeLessThan(201_000);
  expect(text).toMatch(/startLine: \d+.*Ask for it in another call/s);
});

test("the tail of a large file shows no part of a key that starts before it", async () => {
  const key = privateKey();
  const { call } = await setUp({ log: `${"an ordinary line\n".repeat(200_000)}${key.text}\ndone` });
  const tail = await call("read_text_file", { path: "log", tail: 3 });
  expect(tail).toMatch(/^\[REDACTED:.*\n.*\ndone$/);
  expect(tail).not.toContain(key.body.at(-1));
});

test("run_command keeps the start and the end of long output, and shows notes", async () => {
  const { call } = await setUp();
  const text = await call("run_command", { command: "echo begun; seq 200000; echo 'FAILED: 3 tests'; exit 1" });
  expect(text).toMatch(/^begun\n1\n.*bytes of output truncated.*200000\nFAILED: 3 tests\n\[exit code 1\]$/s);
  expect(text.length).toBeLessThan(100_200);
  expect(await call("run_command", { command: "sleep 200 &" })).toMatch(/^\[note: .*start_job.*\n\[exit code 0\]$/);
});

test("run_in_shell keeps the folder and the variables, and run_command does not", async () => {
  const { ws, call } = await setUp({ "sub/": "" });
  await call("run_in_shell", { command: "cd sub && export STAGE=test" });
  const command = 'echo "$PWD,$STAGE"';
  expect(await call("run_in_shell", { command })).toBe(`${ws.root}/sub,test\n[exit code 0]`);
  expect(await call("run_command", { command })).toBe(`${ws.root},\n[exit code 0]`);
});

test("a model can start a job, answer it and stop it", async () => {
  const { call } = await setUp({
    "ask.js": 'console.log("Name?"); process.stdin.on("data", (d) => console.log(`Hi ${d}`))',
  });
  const caller = new AbortController();
  const started = await call("start_job", { command: "node ask.js", waitFor: "Name?" }, caller.signal);
  const [, id] = /^Name\?\n\[job (\d+) is running\]$/.exec(started) ?? [];
  caller.abort();
  expect(await call("write_job", { id, text: "Ada\n", waitFor: "Hi" })).toBe(`Hi Ada\n[job ${id} is running]`);
  expect(await call("read_job", { id, waitFor: "Bye", waitMs: 60 })).toMatch(/has not printed/);
  await expect(call("read_job", { id: "0" })).rejects.toThrow(`Running jobs: ${id}`);
  expect(await call("stop_job", { id })).toBe("[ended by SIGTERM]");
  expect(await call("start_job", { command: "echo short; exit 4", waitFor: "never" })).toBe("short\n[exit code 4]");
});

test("a listing does not give the size of what a link leads to outside", async () => {
  const { call } = await setUp({ out: { link: `${makeTree({ decoy: "12345" })}/decoy` } });
  expect(await call("list_directory_with_sizes", { path: "." })).toMatch(/^\[FILE\] out +0 B$/m);
});

test("grep gives path, line and text, and says when it stops early", async () => {
  const { call } = await setUp({ "a.ts": "x\nA.b\n", "b.md": "a.b\naxb\n", many: "hit\n".repeat(600) });
  expect(await call("grep", { pattern: "a.b", ignoreCase: true, literal: true })).toBe("a.ts:2:A.b\nb.md:1:a.b");
  expect(await call("grep", { pattern: "x", glob: "*.md" })).toBe("b.md:2:axb");
  expect(await call("grep", { pattern: "absent", glob: "" })).toBe("No matches found");
  expect(await call("grep", { pattern: "hit", path: "many" })).toMatch(/many:500:hit\n.*truncated/);
});

test("run_command reports failure, a time-out and a cancellation", async () => {
  const { call } = await setUp({ "sub/file": "" });
  expect(await call("run_command", { command: "ls", cwd: "sub" })).toBe("file\n[exit code 0]");
  expect(await call("run_command", { command: "echo a; echo b >&2; exit 3" })).toBe("a\n[stderr]\nb\n[exit code 3]");
  expect(await call("run_command", { command: "sleep 60", timeoutMs: 50 })).toContain("[timed out]");
  await expect(call("run_command", { command: "sleep 60" }, AbortSignal.abort())).rejects.toThrow(/abort/i);
});

test("read-only folders are listed as such", async () => {
  const [docs, out] = [makeTree(), makeTree()];
  const { ws, call } = await setUp({}, { paths: { readRoots: [docs], writeRoots: [out] } });
  expect(await call("list_allowed_directories")).toBe(`Allowed directories:\n${ws.root}\n${out}\n${docs} (read-only)`);
});
