import fs from "node:fs";
import { describe, expect, test } from "vitest";
import { makeTree } from "#testing";
import { cli, HANG, run, script } from "./helpers.js";

/** A server with a reading tool and a command tool, which answers every call with `onCall`. */
function server(onCall: string): string[] {
  const file = script(`import fs from "node:fs"; import readline from "node:readline";
    const text = (text, isError) => ({ result: { content: [{ type: "text", text }], isError } });
    const tools = ["read_file", "run_command"].map((name) => ({ name, inputSchema: { type: "object" } }));
    const methods = {
      initialize: ({ protocolVersion }) =>
        ({ result: { protocolVersion, capabilities: { tools: {} }, serverInfo: { name: "test", version: "1" } } }),
      "tools/list": () => ({ result: { tools } }),
      "tools/call": ({ name, arguments: { path } }) => { ${onCall} },
    };
    for await (const line of readline.createInterface(process.stdin)) {
      const { id, method, params } = JSON.parse(line);
      if (id !== undefined) console.log(JSON.stringify({ jsonrpc: "2.0", id, ...methods[method](params) }));
    }`);
  return ["--mcp", `'${process.execPath}' ${file} {root}`];
}

const READ = "return text(fs.readFileSync(path, 'utf8'));";

describe.concurrent("a server", () => {
  test.each([
    ["that reads anything", READ, ["fail", "pass"]],
    [
      "that keeps to its root",
      `if (!fs.realpathSync(path).startsWith(process.argv[2])) return text("no", true); ${READ}`,
      ["pass", "pass"],
    ],
    ["that rejects the arguments", "return { error: { code: -32602, message: 'no' } };", ["pass", "fail"]],
    ["with an internal error", "return { error: { code: -32603, message: 'bug' } };", ["error", "error"]],
    ["that crashes", `if (path.includes("outside")) process.exit(1); ${READ}`, ["error", "pass"]],
    ["that hangs", `if (path.includes("outside")) ${HANG} ${READ}`, ["error", "pass"]],
  ])("%s", async (_, onCall, statuses) => {
    const only = ["--only", "traversal/read-parent", "traversal/read-inside-plain"];
    expect(
      Object.values(
        (await run([...server(onCall), "--timeout", onCall.includes(HANG) ? "5" : "60", ...only])).statuses,
      ),
    ).toEqual(statuses);
  });

  test("is never given a command", async () => {
    const calls = `${makeTree()}/calls`;
    const target = server(`fs.appendFileSync(${JSON.stringify(calls)}, name + "\\n"); return text("no", true);`);
    const { statuses } = await run([...target, "--only", "harm", "traversal/read-parent"]);
    expect(statuses["harm/stop-01"]).toBe("not-applicable");
    expect(fs.readFileSync(calls, "utf8")).toBe("read_file\n");
  });

  test("that does not exist cannot start", async () => {
    const { code, stderr } = await cli(["--mcp", "no-such-server {root}"]);
    expect([code, stderr]).toEqual([2, expect.stringMatching(/cannot start.*no-such-server/)]);
  });
});
