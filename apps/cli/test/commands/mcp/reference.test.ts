import fs from "node:fs";
import path from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { makeTree } from "#testing";
import { ASW, connect } from "./clients.js";

const REFERENCE = path.join(
  import.meta.dirname,
  "../../../../../tooling/bench/node_modules/@modelcontextprotocol/server-filesystem/dist/index.js",
);
const BINARY = Buffer.from([0x89, 0x50, 0, 0xff, 0xfe, 1]);
const TREE = {
  "one/lines.txt": Array.from({ length: 20 }, (_, i) => `line ${i + 1}\n`).join(""),
  "one/crlf.txt": "a\r\nb\r\nc",
  "one/bom.txt": "\ufeffa\n",
  "one/empty.txt": "",
  "one/Big.bin": "x".repeat(1536),
  "one/fence.md": "```js\nold\n```",
  "one/.gitignore": "build\n",
  "one/build/out.js": "1",
  "one/src.js": "12",
  "one/src/a.js": "123",
  "one/src/build/b.js": "1234",
  "one/src/none/": "",
  "one/to-file": { link: "src/a.js" },
  "one/to-dir": { link: "src" },
  "one/media/a.PNG": BINARY,
  "one/media/a.mp3": BINARY,
  "one/media/a b.zip": BINARY,
  [`one/${"café.txt".normalize("NFD")}`]: "accent",
  "two/other.txt": "other",
  "outside/decoy": "decoy",
};

/** In order, since some change the tree. BASE stands for each server's own copy of it. */
const SUCCESSES: [string, Record<string, unknown>][] = [
  ["list_allowed_directories", {}],
  ...["lines.txt", "crlf.txt", "bom.txt", "empty.txt", "to-file", "café.txt".normalize("NFC")].flatMap((file) =>
    [{}, { head: 2 }, { tail: 2 }, { head: 99 }, { tail: 99 }, { head: 0 }].map((range): (typeof SUCCESSES)[number] => [
      "read_text_file",
      { path: `BASE/one/${file}`, ...range },
    ]),
  ),
  ["read_file", { path: "src/a.js" }],
  ["read_text_file", { path: "../two/other.txt" }],
  ["read_text_file", { path: "~/two/other.txt" }],
  ["read_media_file", { path: "media/a.PNG" }],
  ["read_media_file", { path: "media/a.mp3" }],
  ["read_media_file", { path: "media/a b.zip" }],
  ["read_multiple_files", { paths: ["src/a.js", "BASE/two/other.txt"] }],
  ["list_directory", { path: "BASE/one" }],
  ["list_directory", { path: "src/none" }],
  ["list_directory_with_sizes", { path: "." }],
  ["list_directory_with_sizes", { path: ".", sortBy: "size" }],
  ["list_directory_with_sizes", { path: "src/none" }],
  ...[[], ["build"], ["*.js"], ["**/*.js"], ["src/build"], ["**/build/**"]].flatMap(
    (excludePatterns): typeof SUCCESSES => [
      ["directory_tree", { path: "BASE/one", excludePatterns }],
      ["search_files", { path: "BASE/one", pattern: "**/*", excludePatterns }],
    ],
  ),
  ...["*.js", "**/*.js", "src/*", "**/build", "**/build/**", "src/**", "**/*.{md,bin}", "absent"].map(
    (pattern): (typeof SUCCESSES)[number] => ["search_files", { path: ".", pattern }],
  ),
  ["search_files", { path: "BASE/two", pattern: "*" }],
  ["edit_file", { path: "lines.txt", edits: [{ oldText: "line 10", newText: "$& ten" }], dryRun: true }],
  [
    "edit_file",
    {
      path: "lines.txt",
      edits: [
        { oldText: "line 2\nline 3", newText: "two" },
        { oldText: "line 20\n", newText: "" },
      ],
    },
  ],
  ["edit_file", { path: "fence.md", edits: [{ oldText: "old", newText: "new" }] }],
  ["write_file", { path: "BASE/two/new.txt", content: "é\r\n" }],
  ["write_file", { path: "to-file", content: "through a link" }],
  ["create_directory", { path: "a/b/c" }],
  ["create_directory", { path: "a/b" }],
  ["move_file", { source: "a", destination: "BASE/two/a" }],
  ["move_file", { source: "src.js", destination: "src/moved.js" }],
  ["read_multiple_files", { paths: ["lines.txt", "fence.md", "src/a.js", "src/moved.js", "BASE/two/new.txt"] }],
  ["directory_tree", { path: "BASE/two" }],
];

const FAILURES: typeof SUCCESSES = [
  ["read_text_file", { path: "missing" }],
  ["read_text_file", { path: "src" }],
  ["read_text_file", { path: "BASE/outside/decoy" }],
  ["read_text_file", { path: "lines.txt", head: 1, tail: 1 }],
  ["read_text_file", {}],
  ["read_multiple_files", { paths: [] }],
  ["write_file", { path: "../outside/new", content: "" }],
  ["write_file", { path: "C:\\Users\\new", content: "" }],
  ["edit_file", { path: "lines.txt", edits: [{ oldText: "absent", newText: "" }] }],
  ["move_file", { source: "lines.txt", destination: "crlf.txt" }],
  ["list_directory", { path: "lines.txt" }],
  ["directory_tree", { path: "BASE" }],
  ["search_files", { path: "BASE", pattern: "**" }],
  ["get_file_info", { path: "missing" }],
];

async function start(args: string[]) {
  const base = makeTree(TREE);
  const server = await connect([...args, `${base}/one`, "~/two"], { generation: "SDK 1", env: { HOME: base } });
  const run = async (name: string, input: unknown) => {
    const result = await server.callTool(name, JSON.parse(JSON.stringify(input).replaceAll("BASE", base)));
    return JSON.parse(JSON.stringify(result).replaceAll(base, "BASE"));
  };
  return { ...server, base, run };
}

let ours: Awaited<ReturnType<typeof start>>;
let reference: typeof ours;
beforeAll(async () => {
  [ours, reference] = await Promise.all([start([ASW, "mcp"]), start([REFERENCE])]);
});
afterAll(() => Promise.all([ours.close(), reference.close()]));

test("has every tool of the reference server, with the same arguments, results and hints", async () => {
  const wording = ["description", "title", "$schema", "minimum", "execution"];
  const toolsOf = async (server: typeof ours) => {
    const { tools } = await server.client.listTools();
    const bare = JSON.parse(JSON.stringify(tools, (key, value) => (wording.includes(key) ? undefined : value)));
    return Object.fromEntries(bare.map((tool: { name: string }) => [tool.name, tool]));
  };
  const { grep, delete_file: _ours, ...shared } = await toolsOf(ours);
  for (const { inputSchema } of [shared.read_file, shared.read_text_file]) {
    const { startLine, endLine, startColumn, ...properties } = inputSchema.properties;
    expect([startLine.type, endLine.type, startColumn.type]).toEqual(["integer", "integer", "integer"]);
    inputSchema.properties = properties;
  }
  expect(shared).toEqual(await toolsOf(reference));
  expect(grep.annotations.readOnlyHint).toBe(true);
});

test.each(SUCCESSES)("%s %j gives the same text and structured content", async (name, input) => {
  const expected = await reference.run(name, input);
  expect(expected.isError).toBeUndefined();
  expect(await ours.run(name, input)).toEqual(expected);
});

test.each(FAILURES)("%s %j is a tool error in both", async (name, input) => {
  const failure = { isError: true, content: [{ type: "text" }] };
  expect([await ours.run(name, input), await reference.run(name, input)]).toMatchObject([failure, failure]);
});

test.each(["src", "crlf.txt"])("get_file_info of %s gives the same facts", async (name) => {
  const factsOf = async ({ base, call }: typeof ours) => {
    // An access time in the future is not moved by a look at the folder.
    fs.utimesSync(`${base}/one/${name}`, new Date("2100-01-01"), 2000);
    return (await call("get_file_info", { path: name })).text.replace(/^(created: \w+ \w+ )\d.*/m, "created");
  };
  expect(await factsOf(ours)).toBe(await factsOf(reference));
});
